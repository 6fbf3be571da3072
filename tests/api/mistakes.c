/* Makes the mistake that its argument names. It has a main of its own, since some come before shmem_init. */
#include <shmem.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static long word, words[8], sync_words[SHMEM_SYNC_SIZE];
static const long constant = 1;
static uint64_t signal_word;

enum { HALF = 1 << 20 };
static char bulk[2 * HALF];

static shmem_team_t first_pe_alone(void)
{
    shmem_team_t team;
    shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, 1, NULL, 0, &team);
    return team;
}

static shmem_ctx_t context_of(shmem_team_t team)
{
    shmem_ctx_t context;
    shmem_team_create_ctx(team, 0, &context);
    return context;
}

static void take_overwritten_lock(int peer, long value)
{
    word = value;
    shmem_barrier_all();
    if (peer)
        shmem_set_lock(&word);
}

/* PE 1 goes on to finalize with the lock in hand. */
static void take_lock_in_turn(int peer)
{
    if (!peer)
        shmem_set_lock(&word);
    shmem_barrier_all();
    if (peer)
        shmem_set_lock(&word);
}

static shmem_ctx_t destroyed_context(void)
{
    shmem_ctx_t context = context_of(SHMEM_TEAM_WORLD);
    shmem_ctx_destroy(context);
    return context;
}

static shmem_team_t destroyed_team(void)
{
    shmem_team_t team;
    shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, shmem_n_pes(), NULL, 0, &team);
    shmem_team_destroy(team);
    return team;
}

#define MISTAKE(name, call)        \
    if (strcmp(chosen, name) == 0) \
    (void)(call)

static void make(const char *chosen, int peer)
{
    long local = 0;
    shmem_team_t world = SHMEM_TEAM_WORLD, team;
    MISTAKE("put", shmem_long_p(&word, 1, peer));
    MISTAKE("atomic", shmem_long_fadd(&word, 1, peer));
    MISTAKE("quiet", shmem_quiet());
    MISTAKE("satisfied_wait", shmem_long_wait_until(&word, SHMEM_CMP_EQ, 0));
    MISTAKE("barrier", shmem_barrier_all());
    MISTAKE("malloc", shmem_malloc(8));
    MISTAKE("my_pe", _my_pe());

    MISTAKE("pe_too_high", shmem_long_p(&word, 1, 2));
    MISTAKE("pe_negative", shmem_getmem_nbi(&local, &word, 8, -1));
    MISTAKE("atomic_pe", shmem_long_atomic_inc(&word, 2));
    MISTAKE("strided_pe", shmem_iput64(words, words, 1, 1, 2, 2));
    MISTAKE("quiet_pe", shmem_pe_quiet((const int[]){ 0, 7 }, 2));
    MISTAKE("team_pe", (team = first_pe_alone()) ? shmem_ctx_long_g(context_of(team), &word, 1) : 0);

    MISTAKE("stack_dest", shmem_long_put(&local, words, 1, peer));
    MISTAKE("null_source", shmem_int_g(NULL, peer));
    MISTAKE("stack_atomic", shmem_long_atomic_add(&local, 1, peer));
    MISTAKE("stack_signal",
            shmem_long_put_signal(words, &local, 1, (uint64_t *)&local, 1, SHMEM_SIGNAL_SET, peer));
    MISTAKE("stack_wait", shmem_long_wait_until(&local, SHMEM_CMP_EQ, 1));
    MISTAKE("stack_lock", shmem_set_lock(&local));
    MISTAKE("stack_reduction", shmem_long_sum_reduce(world, &local, &word, 1));
    MISTAKE("past_the_end", shmem_putmem(words, words, (size_t)1 << 30, peer));
    MISTAKE("strided_past_the_end", shmem_long_iget(words, words, 1, 1L << 40, 2, peer));
    MISTAKE("constant_dest", shmem_long_p((long *)&constant, 2, peer));

    MISTAKE("count_overflow", shmem_long_put(words, words, SIZE_MAX / 8 + 2, peer));
    MISTAKE("stride_overflow", shmem_long_iput(words, words, 1L << 61, 1, 2, peer));
    MISTAKE("negative_count", shmem_long_sum_to_all(words, words, -1, 0, 0, 2, words, sync_words));
    MISTAKE("zero_stride", shmem_long_iput(words, words, 0, 1, 2, peer));
    MISTAKE("short_stride", shmem_long_ibget(words, words, 2, 1, 2, 2, peer));
    MISTAKE("alltoalls_stride", shmem_long_alltoalls(world, words, &words[4], -1, 1, 1));
    MISTAKE("comparison", shmem_long_test(&word, 7, 0));
    MISTAKE("signal_operator", shmem_putmem_signal(words, &local, 8, &signal_word, 1, 0, peer));
    MISTAKE("root", shmem_long_broadcast(world, words, &word, 1, 2));
    MISTAKE("larger_root", shmem_broadcastmem(world, bulk, bulk, peer ? HALF : 8, 0));
    MISTAKE("smaller_root", shmem_broadcastmem(world, bulk, bulk, peer ? 8 : HALF, 0));
    MISTAKE("two_roots", shmem_broadcastmem(world, bulk, bulk, HALF, 1 - peer));
    MISTAKE("larger_block", shmem_fcollectmem(world, bulk, bulk + HALF, peer ? HALF / 2 : 8));
    MISTAKE("overlapping_collect", shmem_collectmem(world, bulk, bulk, HALF));
    MISTAKE("active_set", shmem_barrier(0, 0, 3, sync_words));
    MISTAKE("alignment", shmem_align(24, 8));
    MISTAKE("null_config", shmem_team_get_config(world, SHMEM_TEAM_NUM_CONTEXTS, NULL));

    MISTAKE("invalid_context", shmem_ctx_long_p(SHMEM_CTX_INVALID, &word, 1, peer));
    MISTAKE("invalid_team", shmem_team_sync(SHMEM_TEAM_INVALID));
    MISTAKE("destroyed_context", shmem_ctx_destroy(destroyed_context()));
    MISTAKE("destroyed_team", shmem_team_sync(destroyed_team()));
    MISTAKE("destroy_default", shmem_ctx_destroy(SHMEM_CTX_DEFAULT));
    MISTAKE("destroy_world", shmem_team_destroy(world));
    MISTAKE("overwritten_lock", take_overwritten_lock(peer, 1000));
    MISTAKE("uninitialised_lock", take_overwritten_lock(peer, -1));
    MISTAKE("abandoned_lock", take_lock_in_turn(peer));
    MISTAKE("lock_not_held", peer ? shmem_clear_lock(&word) : shmem_barrier_all());
    MISTAKE("global_exit", printf("unflushed ") && peer == 0 ? shmem_global_exit(7) : shmem_barrier_all());
}

static void ask_what_is_always_allowed(void)
{
    int initialized = -1, major, minor;
    shmem_query_initialized(&initialized);
    shmem_info_get_version(&major, &minor);
    shmem_putmem(NULL, NULL, 0, 0);
    if (initialized || minor != 6 || shmem_pe_accessible(0) || shmem_addr_accessible(&word, 0) ||
        shmem_ptr(&word, 0) || shmem_team_ptr(SHMEM_TEAM_WORLD, &word, 0))
        abort();
}

/* Usage: before|during|after MISTAKE */
int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    ask_what_is_always_allowed();
    if (strcmp(argv[1], "before") == 0)
        make(argv[2], 0);
    shmem_init();
    if (strcmp(argv[1], "during") == 0)
        make(argv[2], (shmem_my_pe() + 1) % shmem_n_pes());
    shmem_finalize();
    ask_what_is_always_allowed();
    if (strcmp(argv[1], "after") == 0)
        make(argv[2], 0);
    return 0;
}
