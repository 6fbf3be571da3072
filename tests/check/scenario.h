/* Small programs, most of them wrong, that share one main. Its argument names the one to run, between a
 * barrier and finalize. Unlike a CASE, a scenario runs with no alarm set, which would rule out some
 * deadlocks. */
#pragma once

#include <shmem.h>
#include <stdio.h>

#define SCENARIO(name)                                                                                 \
    static void name(void);                                                                            \
    __attribute__((constructor)) static void register_##name(void) { scenario_register(#name, name); } \
    static void name(void)

/* Prints "@file:line", which is the location that a report must give. */
#define ANNOUNCE() dprintf(1, "@%s:%d\n", __builtin_strrchr("/" __FILE__, '/') + 1, __LINE__)

#define BLAMED(call)                                                                          \
    do {                                                                                      \
        ANNOUNCE();                                                                           \
        call;                                                                                 \
        __asm__ volatile("" : : "i"(__LINE__)); /* so that it is neither a jump nor merged */ \
    } while (0)

extern int me, pes;

void scenario_register(const char *name, void (*body)(void));
