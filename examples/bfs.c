/* A breadth-first search of a random graph that is spread over all PEs. Visiting an edge takes up to two
 * round trips, and shmemx_forall overlaps those of many vertices.
 * Usage: oshrun -n N ./bfs [VERTICES_PER_PE] */
#include <shmemx.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { DEGREE = 8, UNSEEN = -1 };

/* Vertex v is number v / n_pes of PE v % n_pes. The arrays are symmetric. */
static long vertices, *levels, *queue, queue_length;
static int me, n_pes;

/* Any PE can work out any edge, so the graph needs no memory. */
static long edge_from(long vertex, int edge)
{
    uint64_t bits = (uint64_t)(vertex * DEGREE + edge + 1) * UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 29) * UINT64_C(0xbf58476d1ce4e5b9);
    return (long)((bits ^ bits >> 32) % (uint64_t)vertices);
}

struct frontier {
    const long *vertices;
    long level;
};

/* Whoever first sets a vertex's level adds it to its owner's queue. */
static void expand(size_t index, void *argument)
{
    const struct frontier *frontier = argument;
    for (int edge = 0; edge < DEGREE; edge++) {
        long next = edge_from(frontier->vertices[index], edge);
        int owner = (int)(next % n_pes);
        if (shmem_atomic_compare_swap(&levels[next / n_pes], UNSEEN, frontier->level + 1, owner) == UNSEEN)
            shmem_p(&queue[shmem_atomic_fetch_inc(&queue_length, owner)], next, owner);
    }
}

/* From vertex 0. Returns the number of levels. */
static long search(void)
{
    static long size, total;
    if (me == 0)
        levels[0] = queue[queue_length++] = 0;
    for (long level = 0, first = 0;; level++, first += size) {
        size = queue_length - first;
        /* No PE leaves the reduction, and adds to a queue, before all have read their lengths. */
        shmem_sum_reduce(SHMEM_TEAM_WORLD, &total, &size, 1);
        if (total == 0)
            return level;
        shmemx_forall((size_t)size, expand, &(struct frontier){ queue + first, level });
        shmem_barrier_all();
    }
}

/* The levels are the distances if no edge skips a level, and every vertex but the root has an edge from the
 * level before its own. This marks the vertices that have one. */
static long *has_parent, wrong;

static void check_edges(size_t index, void *unused)
{
    (void)unused;
    long level = levels[index];
    for (int edge = 0; edge < DEGREE && level != UNSEEN; edge++) {
        long next = edge_from((long)index * n_pes + me, edge);
        long next_level = shmem_g(&levels[next / n_pes], (int)(next % n_pes));
        wrong += next_level == UNSEEN || next_level > level + 1;
        if (next_level == level + 1)
            shmem_atomic_set(&has_parent[next / n_pes], 1, (int)(next % n_pes));
    }
}

static void check(long own)
{
    shmemx_forall((size_t)own, check_edges, NULL);
    shmem_barrier_all();
    for (long i = 0; i < own; i++)
        wrong += me == 0 && i == 0 ? levels[i] != 0 : levels[i] != UNSEEN && !has_parent[i];
    shmem_sum_reduce(SHMEM_TEAM_WORLD, &wrong, &wrong, 1);
}

int main(int argc, char **argv)
{
    shmem_init();
    me = shmem_my_pe();
    n_pes = shmem_n_pes();
    long own = argc > 1 ? strtol(argv[1], NULL, 10) : 1000000 / n_pes + 1;
    levels = own > 0 ? shmem_calloc((size_t)own, 3 * sizeof *levels) : NULL;
    if (!levels) {
        if (me == 0)
            fputs(own > 0 ? "Out of symmetric memory.\n" : "Give a positive number of vertices.\n", stderr);
        shmem_finalize();
        return 2;
    }
    vertices = own * n_pes;
    queue = levels + own;
    has_parent = queue + own;
    for (long i = 0; i < own; i++)
        levels[i] = UNSEEN;
    shmem_barrier_all();

    double start = shmemx_wtime();
    long depth = search();
    double seconds = shmemx_wtime() - start;

    check(own);
    shmem_sum_reduce(SHMEM_TEAM_WORLD, &queue_length, &queue_length, 1);
    if (me == 0)
        printf("Reached %ld of %ld vertices in %ld levels and %.3f s: %.1f million edges a second, %s\n",
               queue_length, vertices, depth, seconds, (double)queue_length * DEGREE / seconds / 1e6,
               wrong ? "WRONG" : "correct");
    shmem_free(levels);
    shmem_finalize();
    return wrong != 0;
}
