/* The collectives at the sizes where their algorithms change, on teams whose order differs from the hosts'.
 */
#include "harness/case.h"

#include <math.h>
#include <unistd.h>

/* In longs: around a slot (54), a block (1,024), a message, and the eager limit (16,384). */
static const size_t counts[] = { 0, 1, 6, 7, 54, 55, 1025, 8200, 16384, 16385, 150001 };
enum { COUNTS = sizeof counts / sizeof *counts, MOST = 150001, UNTOUCHED = -7 };

static long value(int rank, size_t index) { return (long)(rank + 1) * 1000003 + (long)index * 7; }

struct setting {
    shmem_team_t team;
    int rank, size;
    long *source, *dest;
    size_t count, room;
};

static void fill(long *words, size_t count, int rank)
{
    for (size_t i = 0; i < count; i++)
        words[i] = value(rank, i);
}

/* Checks that dest[at...] holds a rank's words from `first` on. */
static void expect_words(const struct setting *s, size_t at, size_t count, int rank, size_t first)
{
    for (size_t i = 0; i < count; i++)
        if (!CHECK_THAT(s->dest[at + i] == value(rank, first + i), "count %zu, %d members: word %zu is %ld",
                        s->count, s->size, at + i, s->dest[at + i]))
            return;
}

static void expect_sums(const struct setting *s, const long *words, int ranks)
{
    for (size_t i = 0; i < s->count; i++) {
        long sum = 1000003L * ranks * (ranks + 1) / 2 + (long)i * 7 * ranks;
        if (!CHECK_THAT(words[i] == sum, "count %zu, %d members: word %zu is %ld", s->count, s->size, i,
                        words[i]))
            return;
    }
}

/* Nothing synchronises between calls but the calls themselves. */
static void at_every_size(void (*step)(const struct setting *), size_t blocks)
{
    struct setting s = { .room = MOST * blocks + 1 };
    s.source = shmem_malloc(s.room * sizeof(long));
    s.dest = shmem_malloc(s.room * sizeof(long));
    REQUIRE(s.source && s.dest);
    const int shapes[][3] = { { 0, 1, n_pes }, { n_pes - 1, -1, n_pes - 1 }, { 0, 2, (n_pes + 1) / 2 } };
    for (size_t shape = 0; shape < 3; shape++) {
        REQUIRE(!shmem_team_split_strided(SHMEM_TEAM_WORLD, shapes[shape][0], shapes[shape][1],
                                          shapes[shape][2], NULL, 0, &s.team));
        s.rank = shmem_team_my_pe(s.team);
        s.size = shmem_team_n_pes(s.team);
        for (size_t i = 0; i < COUNTS && s.team != SHMEM_TEAM_INVALID; i++) {
            s.count = counts[i];
            fill(s.source, s.count * blocks, s.rank);
            step(&s);
        }
        shmem_team_destroy(s.team);
    }
    shmem_free(s.source);
    shmem_free(s.dest);
}

static void reduce(const struct setting *s)
{
    s->dest[s->count] = UNTOUCHED;
    shmem_long_sum_reduce(s->team, s->dest, s->source, s->count);
    expect_sums(s, s->dest, s->size);
    CHECK_EQ(s->dest[s->count], UNTOUCHED);
    shmem_long_sum_reduce(s->team, s->source, s->source, s->count);
    expect_sums(s, s->source, s->size);
}
CASE(reductions_work_at_every_size_and_in_place) { at_every_size(reduce, 1); }

static void scan(const struct setting *s)
{
    shmem_long_sum_inscan(s->team, s->dest, s->source, s->count);
    expect_sums(s, s->dest, s->rank + 1);
    shmem_long_sum_exscan(s->team, s->source, s->source, s->count);
    expect_sums(s, s->source, s->rank);
}
CASE(scans_work_at_every_size_and_in_place) { at_every_size(scan, 1); }

static void broadcast(const struct setting *s)
{
    for (int root = 0; root < s->size; root++) {
        s->dest[s->count] = UNTOUCHED;
        shmem_long_broadcast(s->team, s->dest, s->source, s->count, root);
        expect_words(s, 0, s->count, root, 0);
        CHECK_EQ(s->dest[s->count], UNTOUCHED);
    }
}
CASE(broadcasts_work_at_every_size_from_every_root) { at_every_size(broadcast, 1); }

static size_t uneven(size_t count, int rank) { return count * (size_t)((rank + 1) % 3) / 2; }

static void collect(const struct setting *s)
{
    shmem_long_fcollect(s->team, s->dest, s->source, s->count);
    for (int rank = 0; rank < s->size; rank++)
        expect_words(s, (size_t)rank * s->count, s->count, rank, 0);
    size_t mine = uneven(s->count, s->rank), at = 0;
    shmem_long_collect(s->team, s->dest, mine ? s->source : NULL, mine);
    for (int rank = 0; rank < s->size; at += uneven(s->count, rank++))
        expect_words(s, at, uneven(s->count, rank), rank, 0);
}
CASE(collects_work_at_every_size_and_with_empty_shares) { at_every_size(collect, (size_t)n_pes); }

static void alltoall(const struct setting *s)
{
    shmem_long_alltoall(s->team, s->dest, s->source, s->count);
    for (int rank = 0; rank < s->size; rank++)
        expect_words(s, (size_t)rank * s->count, s->count, rank, (size_t)s->rank * s->count);
    size_t count = s->count / 3, wrong = 0;
    shmem_long_alltoalls(s->team, s->dest, s->source, 2, 3, count);
    for (size_t i = 0; i < count * (size_t)s->size; i++)
        wrong += s->dest[2 * i] != value((int)(i / count), 3 * ((size_t)s->rank * count + i % count));
    CHECK_EQ(wrong, 0);
}
CASE(alltoalls_work_at_every_size_and_with_strides) { at_every_size(alltoall, (size_t)n_pes); }

static void same_bits(const struct setting *s)
{
    double *numbers = (double *)s->source;
    for (size_t i = 0; i < s->count; i++)
        numbers[i] = (s->rank % 2 ? -1e15 : 1e15) / (double)(i + 3) + 0.1 * s->rank;
    shmem_double_sum_reduce(s->team, numbers, numbers, s->count);
    shmem_long_broadcast(s->team, s->dest, s->source, s->count, s->size - 1);
    CHECK_BYTES(s->source, s->dest, s->count * sizeof(long));
    static long first;
    if (s->count == 1)
        first = s->source[0];
    else if (s->count)
        CHECK_EQ(s->source[0], first);
}
CASE(a_floating_sum_has_the_same_bits_everywhere_and_at_every_size) { at_every_size(same_bits, 1); }

/* The two zeros compare equal, so the result shows which operand came first. */
static void first_of_equals(const struct setting *s)
{
    double *numbers = (double *)s->source;
    size_t positive = 0;
    for (size_t i = 0; i < s->count; i++)
        numbers[i] = s->rank == 0 ? -0.0 : 0.0;
    shmem_double_min_reduce(s->team, numbers, numbers, s->count);
    for (size_t i = 0; i < s->count; i++)
        positive += !signbit(numbers[i]);
    CHECK_EQ(positive, 0);
}
CASE(a_tied_minimum_is_the_same_at_every_size) { at_every_size(first_of_equals, 1); }

CASE(an_old_broadcasts_root_may_name_its_source_as_dest)
{
    static long psync[SHMEM_SYNC_SIZE];
    struct setting s = { .size = n_pes,
                         .count = MOST,
                         .source = shmem_malloc(MOST * sizeof(long)),
                         .dest = shmem_calloc(MOST, sizeof(long)) };
    fill(s.source, MOST, my_pe);
    shmem_broadcast64(my_pe == 0 ? s.source : s.dest, s.source, MOST, 0, 0, 0, n_pes, psync);
    if (my_pe != 0)
        expect_words(&s, 0, MOST, 0, 0);
    CHECK_EQ(s.source[MOST - 1], value(my_pe, MOST - 1));
    shmem_free(s.source);
    shmem_free(s.dest);
}

CASE(an_old_broadcast_leaves_the_roots_dest_alone)
{
    static long psync[2][SHMEM_SYNC_SIZE];
    struct setting s = { .size = n_pes,
                         .source = shmem_malloc(MOST * sizeof(long)),
                         .dest = shmem_malloc(MOST * sizeof(long)) };
    fill(s.source, MOST, my_pe);
    for (size_t i = 0; i < COUNTS; i++) {
        int root = (int)i % n_pes;
        s.count = counts[i];
        fill(s.dest, s.count, UNTOUCHED);
        shmem_broadcast64(s.dest, s.source, s.count, root, 0, 0, n_pes, psync[i % 2]);
        expect_words(&s, 0, s.count, my_pe == root ? UNTOUCHED : root, 0);
    }
    shmem_free(s.source);
    shmem_free(s.dest);
}

static void sum_all(const struct setting *s) { shmem_long_sum_reduce(s->team, s->dest, s->source, s->count); }
static void broadcast_first(const struct setting *s)
{
    shmem_long_broadcast(s->team, s->dest, s->source, s->count, 0);
}
static void fcollect_all(const struct setting *s)
{
    shmem_long_fcollect(s->team, s->dest, s->source, s->count);
}
static void collect_all(const struct setting *s)
{
    shmem_long_collect(s->team, s->dest, s->source, s->count);
}

static void alltoall_a_little(const struct setting *s)
{
    shmem_long_alltoall(s->team, s->dest, s->source, 100);
}
static void scan_all(const struct setting *s)
{
    shmem_long_sum_inscan(s->team, s->dest, s->source, s->count);
}

CASE(a_latecomers_dest_is_its_own_until_it_enters)
{
    void (*const calls[])(const struct setting *) = { sum_all,     broadcast_first,   fcollect_all,
                                                      collect_all, alltoall_a_little, scan_all };
    struct setting s = { .team = SHMEM_TEAM_WORLD, .size = n_pes, .count = 20000 };
    s.room = s.count * (size_t)n_pes;
    s.source = shmem_calloc(s.count, sizeof(long));
    s.dest = shmem_malloc(s.room * sizeof(long));
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        fill(s.dest, s.room, UNTOUCHED);
        shmem_barrier_all();
        if (my_pe == n_pes - 1) {
            usleep(20000);
            expect_words(&s, 0, s.room, UNTOUCHED, 0);
        }
        calls[i](&s);
        CHECK_EQ(s.dest[calls[i] == alltoall_a_little ? 100 * (size_t)n_pes - 1 : s.count - 1], 0);
    }
    shmem_free(s.source);
    shmem_free(s.dest);
}

CASE(back_to_back_broadcasts_keep_their_order)
{
    static long source, dest;
    for (long round = 0; round < 600; round++) {
        source = round;
        shmem_long_broadcast(SHMEM_TEAM_WORLD, &dest, &source, 1, 0);
        REQUIRE(dest == round);
    }
}

CASE(alltoall_may_work_in_place)
{
    for (size_t each = 1; each <= 4096; each *= 64) {
        long *data = shmem_malloc(each * (size_t)n_pes * sizeof *data), wrong = 0;
        for (size_t i = 0; i < each * (size_t)n_pes; i++)
            data[i] = (long)i * n_pes + my_pe;
        shmem_sync_all();
        shmem_long_alltoall(SHMEM_TEAM_WORLD, data, data, each);
        for (size_t i = 0; i < each * (size_t)n_pes; i++)
            wrong += data[i] != (long)((size_t)my_pe * each + i % each) * n_pes + (long)(i / each);
        CHECK_EQ(wrong, 0);
        shmem_free(data);
    }
}

CASE(alltoall_takes_small_blocks_from_private_memory)
{
    if (n_pes > 32) /* on one node they must fit a slot */
        return;
    long source[32], *dest = shmem_calloc((size_t)n_pes, sizeof *dest);
    for (int pe = 0; pe < n_pes; pe++)
        source[pe] = my_pe * 100 + pe;
    shmem_long_alltoall(SHMEM_TEAM_WORLD, dest, source, 1);
    for (int pe = 0; pe < n_pes; pe++)
        CHECK_EQ(dest[pe], pe * 100 + my_pe);
    shmem_free(dest);
}
