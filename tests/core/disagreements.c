/* Wrong programs, for jobs in which a node has a tree or several leaders. The argument names the case. */
#include "harness/case.h"

#include <stdlib.h>

static bool is_last(void) { return my_pe == n_pes - 1; }
static bool is_on_last_node(void) { return my_pe >= n_pes - shmem_team_n_pes(SHMEM_TEAM_SHARED); }

CASE(last_pe_reduces_in_a_barrier)
{
    static long word;
    if (is_last())
        shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &word, &word, 1);
    else
        shmem_barrier_all();
}

/* Each group of the tree agrees within itself. */
CASE(halves_allocate_different_sizes) { shmem_malloc(my_pe < n_pes / 2 ? 64 : 128); }

/* No vertex with both of them is ever complete. */
CASE(two_pes_differ_and_the_rest_never_come)
{
    static long never;
    if (my_pe == 0)
        shmem_barrier_all();
    else if (is_last())
        shmem_malloc(8);
    shmem_long_wait_until(&never, SHMEM_CMP_NE, 0);
}

CASE(last_pe_leaves_a_team_waiting)
{
    shmem_team_t team;
    shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, n_pes, NULL, 0, &team);
    if (is_last()) {
        shmem_finalize();
        exit(0);
    }
    shmem_team_sync(team);
}

static void broadcast(bool is_long)
{
    char *data = shmem_malloc(1 << 20);
    shmem_broadcastmem(SHMEM_TEAM_WORLD, data, data, is_long ? 1 << 20 : 8, 0);
}

CASE(last_pe_broadcasts_more) { broadcast(is_last()); }
CASE(last_node_broadcasts_less) { broadcast(!is_on_last_node()); }

CASE(last_node_exchanges_more)
{
    size_t bytes = 64 << 10;
    char *dest = shmem_malloc(bytes * (size_t)n_pes), *source = shmem_malloc(bytes * (size_t)n_pes);
    shmem_alltoallmem(SHMEM_TEAM_WORLD, dest, source, is_on_last_node() ? bytes : 8);
}
