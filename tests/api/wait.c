/* The rules of waiting and testing. */
#include "harness/case.h"

#include <limits.h>
#include <time.h>

static void let_the_others_block(void) { nanosleep(&(struct timespec){ .tv_nsec = 2000000 }, NULL); }

CASE(every_comparison_holds_exactly_when_it_should)
{
    static long word;
    const long values[] = { LONG_MIN, -1, 0, 1, 1L << 32, LONG_MAX };
    for (int i = 0; i < 6; i++) {
        for (int k = 0; k < 6; k++) {
            word = values[i];
            CHECK_EQ(shmem_long_test(&word, SHMEM_CMP_EQ, values[k]), i == k);
            CHECK_EQ(shmem_long_test(&word, SHMEM_CMP_NE, values[k]), i != k);
            CHECK_EQ(shmem_long_test(&word, SHMEM_CMP_LT, values[k]), i < k);
            CHECK_EQ(shmem_long_test(&word, SHMEM_CMP_LE, values[k]), i <= k);
            CHECK_EQ(shmem_long_test(&word, SHMEM_CMP_GT, values[k]), i > k);
            CHECK_EQ(shmem_long_test(&word, SHMEM_CMP_GE, values[k]), i >= k);
        }
    }
}

CASE(single_waits_block_until_a_put_arrives)
{
    static short narrow;
    static unsigned middle;
    static long wide[3];
    if (my_pe == 0) {
        shmem_short_wait_until(&narrow, SHMEM_CMP_LT, 0);
        CHECK_EQ(narrow, -1);
        shmem_uint_wait_until(&middle, SHMEM_CMP_GT, INT_MAX);
        CHECK_EQ(middle, UINT_MAX);
        shmem_wait(&wide[0], 0);
        CHECK_EQ(wide[0], 1);
        shmem_long_wait(&wide[1], 0);
        CHECK_EQ(wide[1], 1);
        (shmem_wait_until)(&wide[2], SHMEM_CMP_EQ, 1);
        CHECK_EQ(wide[2], 1);
    } else if (my_pe == 1) {
        let_the_others_block();
        shmem_short_p(&narrow, -1, 0);
        let_the_others_block();
        shmem_uint_p(&middle, UINT_MAX, 0);
        for (int i = 0; i < 3; i++) {
            let_the_others_block();
            shmem_long_p(&wide[i], 1, 0);
        }
    }
}

CASE(array_waits_block_until_their_goal_is_met)
{
    static int words[4];
    const int only_last[] = { 1, 1, 1, 0 }, not_first[] = { 1, 0, 0, 0 };
    size_t found[4];
    if (my_pe == 0) {
        CHECK_EQ(shmem_int_wait_until_any(words, 3, NULL, SHMEM_CMP_NE, 0), 2);
        CHECK_EQ(shmem_int_wait_until_some(words, 4, found, only_last, SHMEM_CMP_NE, 0), 1);
        CHECK_EQ(found[0], 3);
        CHECK_EQ(shmem_int_test(&words[1], SHMEM_CMP_EQ, 0), 1);
    } else if (my_pe == 1) {
        for (int i = 2; i < 4; i++) {
            let_the_others_block();
            shmem_int_atomic_set(&words[i], 1, 0);
        }
    }
    shmem_barrier_all();
    if (my_pe == 0) {
        shmem_int_wait_until_all(words, 4, not_first, SHMEM_CMP_EQ, 1);
        CHECK_EQ(words[1], 1);
    } else if (my_pe == 1) {
        let_the_others_block();
        shmem_int_atomic_set(&words[1], 1, 0);
    }
}

static void check_empty_set(int *words, size_t count, const int *status)
{
    shmem_int_wait_until_all(words, count, status, SHMEM_CMP_EQ, 1);
    shmem_int_wait_until_all_vector(words, count, status, SHMEM_CMP_NE, words);
    CHECK(shmem_int_wait_until_any(words, count, status, SHMEM_CMP_EQ, 1) == SIZE_MAX);
    CHECK(shmem_int_wait_until_any_vector(words, count, status, SHMEM_CMP_EQ, words) == SIZE_MAX);
    CHECK_EQ(shmem_int_wait_until_some(words, count, NULL, status, SHMEM_CMP_EQ, 1), 0);
    CHECK_EQ(shmem_int_wait_until_some_vector(words, count, NULL, status, SHMEM_CMP_EQ, words), 0);
    CHECK_EQ(shmem_int_test_all(words, count, status, SHMEM_CMP_EQ, 1), 1);
    CHECK_EQ(shmem_int_test_all_vector(words, count, status, SHMEM_CMP_NE, words), 1);
    CHECK(shmem_int_test_any(words, count, status, SHMEM_CMP_EQ, 0) == SIZE_MAX);
    CHECK_EQ(shmem_int_test_some(words, count, NULL, status, SHMEM_CMP_EQ, 0), 0);
}

CASE(empty_sets_return_at_once)
{
    static int words[2];
    check_empty_set(NULL, 0, NULL);
    check_empty_set(words, 2, (const int[]){ 1, -7 });
}

CASE(any_goes_round_the_satisfied_words)
{
    static long words[7];
    unsigned seen = 0;
    for (int call = 0; call < 7; call++)
        seen |= 1U << shmem_long_wait_until_any(words, 7, NULL, SHMEM_CMP_EQ, 0);
    CHECK_EQ(seen, 0x7f);
}

CASE(any_is_fair_whatever_is_searched_in_between)
{
    static long words[4], others[4];
    const int only_first[] = { 0, 1, 1, 1 };
    for (int same_array = 0; same_array < 2; same_array++) {
        unsigned seen = 0;
        for (int call = 0; call < 1000 && seen != 0xf; call++) {
            CHECK_EQ(shmem_long_test_any(same_array ? words : others, 4, only_first, SHMEM_CMP_EQ, 0), 0);
            seen |= 1U << shmem_long_test_any(words, 4, NULL, SHMEM_CMP_EQ, 0);
        }
        CHECK_EQ(seen, 0xf);
    }
}

CASE(some_lists_each_satisfied_word_once)
{
    static long words[] = { 1, 0, 1, 1, 0, 1 };
    const int status[] = { 0, 0, 0, 1, 0, 0 };
    size_t found[6];
    CHECK_EQ(shmem_long_wait_until_some(words, 6, found, status, SHMEM_CMP_EQ, 1), 3);
    CHECK(found[0] == 0 && found[1] == 2 && found[2] == 5);
}

CASE(volatile_words_need_no_cast)
{
    static volatile long flag, lock;
    static volatile unsigned short small;
    shmem_long_p((long *)&flag, 1, next_pe);
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
    shmem_wait_until(&flag, SHMEM_CMP_EQ, 1);
    shmem_wait(&flag, 0);
    shmem_set_lock(&lock);
    CHECK(shmem_test(&flag, SHMEM_CMP_EQ, 1) && shmem_test(&small, SHMEM_CMP_EQ, 0));
    shmem_clear_lock(&lock);
}
