/* A histogram spread over all PEs, written the plain way: one remote atomic add for each sample.
 * Usage: oshrun -n N ./histogram [SAMPLES_PER_PE] */
#include <shmem.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { BINS_PER_PE = 1 << 16 };

/* Any PE can work out any sample, which lets each one check its own bins. */
static long bin_of_sample(long sample, int n_pes)
{
    uint64_t bits = (uint64_t)sample * UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 29) * UINT64_C(0xbf58476d1ce4e5b9);
    return (long)((bits >> 32) * ((uint64_t)n_pes * BINS_PER_PE) >> 32);
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* Takes every sample out of this PE's bins again, which must leave them empty. */
static long count_wrong_bins(long *bins, long all_samples, int me, int n_pes)
{
    for (long sample = 0; sample < all_samples; sample++) {
        long bin = bin_of_sample(sample, n_pes);
        if (bin / BINS_PER_PE == me)
            bins[bin % BINS_PER_PE]--;
    }
    long wrong = 0;
    for (long bin = 0; bin < BINS_PER_PE; bin++)
        wrong += bins[bin] != 0;
    return wrong;
}

int main(int argc, char **argv)
{
    shmem_init();
    int me = shmem_my_pe(), n_pes = shmem_n_pes();
    long samples = argc > 1 ? strtol(argv[1], NULL, 10) : 20000000 / n_pes;
    long *bins = shmem_calloc(BINS_PER_PE, sizeof *bins);
    if (samples <= 0 || !bins) {
        if (me == 0)
            fputs(bins ? "Give a positive number of samples.\n" : "Out of symmetric memory.\n", stderr);
        shmem_finalize();
        return 2;
    }

    double start = seconds_now();
    for (long sample = me * samples; sample < (me + 1) * samples; sample++) {
        long bin = bin_of_sample(sample, n_pes);
        shmem_atomic_add(&bins[bin % BINS_PER_PE], 1, (int)(bin / BINS_PER_PE));
    }
    shmem_barrier_all();
    double seconds = seconds_now() - start;

    static long wrong;
    wrong = count_wrong_bins(bins, samples * n_pes, me, n_pes);
    shmem_sum_reduce(SHMEM_TEAM_WORLD, &wrong, &wrong, 1);
    if (me == 0)
        printf("%ld updates on %d PEs in %.3f s: %.1f million a second, %ld wrong bins\n", samples * n_pes,
               n_pes, seconds, (double)samples * n_pes / seconds / 1e6, wrong);
    shmem_free(bins);
    shmem_finalize();
    return wrong != 0;
}
