/* What the programs share. */
#pragma once

#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

#define REQUIRE(condition) require(condition, #condition)

static inline void require(bool held, const char *text)
{
    if (held)
        return;
    fprintf(stderr, "failed: %s\n", text);
    _exit(3);
}

/* For a program that does not link to Twill: LOADED(library, shmem_my_pe)(). */
#define LOADED(library, name) ((__typeof__(&(name)))dlsym(library, #name))

static inline void *load_twill(int flags)
{
    void *library = dlopen(TWILL_BUILD "/src/libtwill.so", RTLD_NOW | flags);
    REQUIRE(library);
    return library;
}
