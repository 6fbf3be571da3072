#include "harness/random.h"
#include "support.h"

#include <unistd.h>

CASE(sync_waits_for_every_member)
{
    static long started;
    shmemx_request_t sync = NEW(sync, SHMEM_TEAM_WORLD);
    for (int last = 0; last < n_pes; last++) {
        if (my_pe != last) {
            OK(shmemx_request_start(sync));
            usleep(2000);
            CHECK(!is_done(sync));
            CHECK_EQ(shmemx_request_cancel(sync), SHMEMX_ERR_BUSY);
        }
        shmem_barrier_all();
        if (my_pe == last) {
            started = 1;
            OK(shmemx_request_start(sync));
        }
        OK(shmemx_request_wait(sync, NULL));
        CHECK_EQ(shmem_long_g(&started, last), 1);
    }
    finish(sync);
}

/* They all run at once, beside a blocking collective. */
CASE(broadcasts_from_every_root)
{
    static const size_t sizes[] = { 0, 5, 20000, 250001 };
    shmemx_request_t *requests = malloc(n_pes * sizeof *requests);
    for (size_t i = 0; i < COUNT(sizes); i++) {
        size_t bytes = sizes[i];
        char *source = shmem_malloc(bytes + 1), *dests = shmem_calloc(n_pes + 1, bytes + 1);
        for (int root = 0; root < n_pes; root++)
            requests[root] =
                NEW(broadcast, SHMEM_TEAM_WORLD, dests + root * (bytes + 1), source, bytes, root);
        for (int run = 0; run < 2; run++) {
            fill(source, bytes, my_pe + run);
            for (int root = 0; root < n_pes; root++)
                OK(shmemx_request_start(requests[root]));
            shmem_broadcastmem(SHMEM_TEAM_WORLD, dests + n_pes * (bytes + 1), source, bytes, 0);
            for (int root = n_pes - 1; root >= 0; root--) {
                OK(shmemx_request_wait(requests[root], NULL));
                CHECK_PATTERN(dests + root * (bytes + 1), bytes, root + run);
                CHECK_EQ(dests[root * (bytes + 1) + bytes], 0);
            }
            CHECK_BYTES(dests, dests + n_pes * (bytes + 1), bytes);
            shmem_sync_all();
        }
        for (int root = 0; root < n_pes; root++)
            finish(requests[root]);
        shmem_free(source);
        shmem_free(dests);
    }
    free(requests);
}

/* The same bits as the blocking form, out of place and then in place. */
#define COMPARE(team, name, type, constant, verb, op, count)                                     \
    do {                                                                                         \
        type *source = arrays, *background = source + (count), *blocking = background + (count); \
        for (size_t i = 0; i < (count); i++)                                                     \
            source[i] = (type)((int64_t)random_below(&state, 2000001) - 1000000) / (type)7;      \
        shmemx_request_t apart = NEW(reduce, team, background, source, count, constant, op);     \
        OK(shmemx_request_start(apart));                                                         \
        shmem_team_sync(team);                                                                   \
        shmem_##name##_##verb##_reduce(team, blocking, source, count);                           \
        finish(apart);                                                                           \
        CHECK_BYTES(background, blocking, (count) * sizeof(type));                               \
        run_once(NEW(reduce, team, source, source, count, constant, op));                        \
        CHECK_BYTES(source, blocking, (count) * sizeof(type));                                   \
    } while (0)

enum { MOST_ELEMENTS = 40001 };

static void compare_reductions(shmem_team_t team, void *arrays)
{
    uint64_t state = test_seed + my_pe;
    COMPARE(team, int32, int32_t, SHMEMX_INT32, min, SHMEMX_MIN, 9);
    COMPARE(team, uint32, uint32_t, SHMEMX_UINT32, max, SHMEMX_MAX, 9);
    COMPARE(team, int64, int64_t, SHMEMX_INT64, sum, SHMEMX_ADD, 1);
    COMPARE(team, int64, int64_t, SHMEMX_INT64, max, SHMEMX_MAX, 9);
    COMPARE(team, uint64, uint64_t, SHMEMX_UINT64, min, SHMEMX_MIN, 9);
    COMPARE(team, uint64, uint64_t, SHMEMX_UINT64, and, SHMEMX_AND, 9);
    COMPARE(team, uint32, uint32_t, SHMEMX_UINT32, or, SHMEMX_OR, 9);
    COMPARE(team, int32, int32_t, SHMEMX_INT32, xor, SHMEMX_XOR, 9);
    COMPARE(team, float, float, SHMEMX_FLOAT, sum, SHMEMX_ADD, 20);
    COMPARE(team, float, float, SHMEMX_FLOAT, min, SHMEMX_MIN, 3000);
    COMPARE(team, double, double, SHMEMX_DOUBLE, sum, SHMEMX_ADD, 3000);
    COMPARE(team, double, double, SHMEMX_DOUBLE, sum, SHMEMX_ADD, MOST_ELEMENTS);
}

CASE(reductions_equal_the_blocking_ones)
{
    void *arrays = shmem_malloc(3 * MOST_ELEMENTS * sizeof(double));
    shmem_team_t row, column;
    REQUIRE(!shmem_team_split_2d(SHMEM_TEAM_WORLD, n_pes - 1, NULL, 0, &row, NULL, 0, &column));
    const shmem_team_t teams[] = { SHMEM_TEAM_WORLD, SHMEM_TEAM_SHARED, row, column };
    for (size_t i = 0; i < COUNT(teams); i++) {
        compare_reductions(teams[i], arrays);
        shmem_barrier_all();
    }
    shmem_team_destroy(row);
    shmem_team_destroy(column);
    shmem_free(arrays);
}

CASE(a_program_cannot_receive_their_messages)
{
    static long word;
    long stolen;
    shmemx_request_t thief = NEW(recv, CTX, &stolen, sizeof stolen, 0, SHMEMX_IGNORE_TAG, SHMEMX_ANY_PE);
    OK(shmemx_request_start(thief));
    word = my_pe + 1;
    run_once(NEW(broadcast, SHMEM_TEAM_WORLD, &word, &word, sizeof word, n_pes - 1));
    CHECK_EQ(word, n_pes);
    CHECK(!shmemx_request_cancel(thief) && !shmemx_request_free(thief));
}
