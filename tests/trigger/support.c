#include "support.h"

#include <unistd.h>

shmemx_counter_t new_counter(void)
{
    shmemx_counter_t counter = NULL;
    REQUIRE(shmemx_counter_create(&counter) == 0);
    return counter;
}

void finish(shmemx_request_t request)
{
    OK(shmemx_request_wait(request, NULL));
    OK(shmemx_request_free(request));
}

void run_once(shmemx_request_t request)
{
    OK(shmemx_request_start(request));
    finish(request);
}

bool is_done(shmemx_request_t request)
{
    int done = -1;
    shmemx_request_test(request, &done, NULL);
    return done == 1;
}

static unsigned char byte_at(size_t index, uint64_t seed)
{
    return (unsigned char)(((index + 1) * (2 * seed + 40503) >> 5) + seed);
}

void fill(void *buffer, size_t bytes, uint64_t seed)
{
    for (size_t i = 0; i < bytes; i++)
        ((unsigned char *)buffer)[i] = byte_at(i, seed);
}

char *new_pattern(size_t bytes, uint64_t seed)
{
    char *buffer = malloc(bytes + 1);
    REQUIRE(buffer);
    fill(buffer, bytes, seed);
    return buffer;
}

bool holds(const void *buffer, size_t bytes, uint64_t seed)
{
    for (size_t i = 0; i < bytes; i++)
        if (((const unsigned char *)buffer)[i] != byte_at(i, seed))
            return false;
    return true;
}

void cut(void *buffer, size_t bytes, struct iovec pieces[PIECES])
{
    const size_t ends[PIECES] = { bytes / 7, bytes / 7, bytes / 3, bytes - bytes / 50, bytes };
    for (size_t i = 0, start = 0; i < PIECES; start = ends[i++])
        pieces[i] = (struct iovec){ i == 1 ? NULL : (char *)buffer + start, ends[i] - start };
}

void idle_until(const volatile long *word, long value)
{
    while (__atomic_load_n(word, __ATOMIC_ACQUIRE) < value)
        usleep(200);
}
