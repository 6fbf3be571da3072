/* Initialises and finalizes three times. Each life must start afresh, and static data must outlast them all.
 */
#include <shmem.h>
#include <stdio.h>

static long total, lock, sum, sync_words[SHMEM_SYNC_SIZE], work[SHMEM_REDUCE_MIN_WRKDATA_SIZE];

/* Leaves a block, a team and a context for shmem_finalize to release. */
static int live(long life)
{
    int pes = shmem_n_pes(), next = (shmem_my_pe() + 1) % pes;
    long *word = shmem_calloc(1, sizeof *word);
    shmem_team_t team;
    shmem_ctx_t context;
    if (!word || shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, pes, NULL, 0, &team) ||
        shmem_team_create_ctx(team, 0, &context))
        return 0;
    shmem_set_lock(&lock);
    shmem_long_atomic_add(word, life, next);
    shmem_clear_lock(&lock);
    shmem_barrier_all();
    shmem_long_sum_to_all(&sum, word, 1, 0, 0, pes, work, sync_words);
    shmem_ctx_long_atomic_add(context, &total, life, next);
    return sum == life * pes;
}

int main(void)
{
    for (long life = 1; life <= 3; life++) {
        int during, after;
        shmem_init();
        shmem_query_initialized(&during);
        int worked = live(life);
        shmem_finalize();
        shmem_query_initialized(&after);
        if (!during || !worked || after || total != life * (life + 1) / 2) {
            fprintf(stderr, "life %ld: initialised %d then %d, sum %ld, total %ld\n", life, during, after,
                    sum, total);
            return 1;
        }
    }
    puts("three lives");
    return 0;
}
