/* Compiled, never run: what old and careful programs write must draw no warning, in C or C++. */
#define Complex 0
#define To 0
#include <mpp/shmem.h>
#include <mpp/shmemx.h>

#include <mpp/pshmem.h>

static shmem_team_t team = SHMEM_TEAM_SHARED;
static shmem_ctx_t context = SHMEM_CTX_DEFAULT;
static long psync[_SHMEM_BARRIER_SYNC_SIZE] = { _SHMEM_SYNC_VALUE };
static long word;

/* The prototypes are exactly the specification's. */
static void (*const waiter)(long *, int, long) = shmem_long_wait_until;

static void body(size_t index, void *argument) { *(long *)argument += (long)index; }

int main(void)
{
#ifndef __cplusplus
    int true = 1, bool = 0, complex = 0;
    word = true + bool + complex;
#endif
    int I = _my_pe();
    waiter(&word, _SHMEM_CMP_EQ, I);
    word = shmem_swap(&word, 1, 0);
    shmem_sync(0, 0, 1, psync);
    shmem_signal_add((uint64_t *)&word, 1, 0);
#if defined(__cplusplus) || __STDC_VERSION__ >= 201112L
    {
        static const int32_t constants[2] = { 1, 2 };
        static int32_t copies[2];
        shmem_put(copies, constants, 2, shmem_g(context, constants, 0));
        shmem_atomic_or(context, copies, 1, 0);
        shmemx_atomic_max(context, copies, 1, 0);
        shmem_sync(team);
    }
#endif
    shmemx_forall(2, body, &word);
    shmem_ctx_quiet(context);
    return shmem_team_my_pe(team);
}
