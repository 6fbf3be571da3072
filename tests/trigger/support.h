/* What the cases of the extensions share. */
#pragma once

#include "harness/case.h"

#include <shmemx.h>
#include <stdlib.h>
#include <string.h>

#define CTX SHMEM_CTX_DEFAULT
#define OK(call) CHECK_EQ(call, 0)
#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Gives the request that an _init call makes: NEW(put, CTX, dest, source, bytes, pe). */
#define NEW(kind, ...)                                           \
    __extension__({                                              \
        shmemx_request_t made_ = NULL;                           \
        REQUIRE(shmemx_##kind##_init(__VA_ARGS__, &made_) == 0); \
        made_;                                                   \
    })

shmemx_counter_t new_counter(void);

/* Waits for success, and frees. */
void finish(shmemx_request_t request);
void run_once(shmemx_request_t request);
bool is_done(shmemx_request_t request);

/* Bytes that depend on their position and on the seed. The first gives private memory. */
char *new_pattern(size_t bytes, uint64_t seed);
void fill(void *buffer, size_t bytes, uint64_t seed);
#define CHECK_PATTERN(buffer, bytes, seed) \
    CHECK_THAT(holds(buffer, bytes, seed), "%s differs in %zu bytes", #buffer, (size_t)(bytes))
bool holds(const void *buffer, size_t bytes, uint64_t seed);

/* Cuts a buffer into uneven pieces, the second of which is empty. */
enum { PIECES = 5 };
void cut(void *buffer, size_t bytes, struct iovec pieces[PIECES]);

/* Sleeps until the word is at least the value, making no library call. */
void idle_until(const volatile long *word, long value);
