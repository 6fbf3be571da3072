/* Transparent huge pages. The host must allow them, and have no reserved ones. */
#include "probe.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define BYTES (24 * MIB)
#define WHOLE_PAGES (BYTES - 2 * MIB)

static char static_table[BYTES];
static long initialised = 7;

static bool is_huge(const char *table)
{
    map_pages(table, BYTES);
    return transparent_bytes(table, BYTES) >= WHOLE_PAGES;
}

static void check_becomes_huge(char *table)
{
    memset(table, my_pe + 1, BYTES);
    shmem_barrier_all();
    EVENTUALLY(is_huge(table));
    const char *neighbours = shmem_ptr(table, next_pe);
    if (neighbours) {
        EVENTUALLY(is_huge(neighbours));
        CHECK_EQ(count_other_than((char)(next_pe + 1), neighbours, BYTES), 0);
    }
    CHECK_EQ(count_other_than((char)(my_pe + 1), table, BYTES), 0);
}

/* The filled block lies last, so the scan that finds it has seen the other. */
CASE(a_filled_block_becomes_huge_and_a_sparse_one_stays_small)
{
    char *sparse = shmem_align(2 * MIB, 128 * MIB), *filled = shmem_malloc(BYTES);
    REQUIRE(sparse && filled);
    for (size_t offset = 0; offset < 128 * MIB; offset += MIB / 2)
        shmem_char_p(&sparse[offset], 1, next_pe);
    shmem_barrier_all();
    check_becomes_huge(filled);
    CHECK(resident_bytes(sparse, 128 * MIB) <= 2 * MIB);
    shmem_free(filled);
    shmem_free(sparse);
}

CASE(filling_the_start_of_a_block_costs_half_as_much_again_at_most)
{
    char *below = shmem_align(2 * MIB, 256 * MIB), *block = shmem_align(2 * MIB, 256 * MIB);
    REQUIRE(below && block);
    check_becomes_huge(block);
    CHECK(resident_bytes(block, 256 * MIB) <= BYTES + BYTES / 2);
    shmem_free(block);
    shmem_free(below);
}

CASE(large_static_data_becomes_huge_and_survives_a_fork)
{
    int status;
    check_becomes_huge(static_table);
    CHECK_EQ(shmem_long_g(&initialised, next_pe), 7);
    pid_t child = fork();
    if (child == 0)
        _exit(initialised != 7 || count_other_than((char)(my_pe + 1), static_table, BYTES));
    CHECK(waitpid(child, &status, 0) == child && status == 0);
}

/* The pages are replaced under the adds. */
CASE(no_update_is_lost_meanwhile)
{
    enum { WORDS = BYTES / sizeof(long), STEP = 509 };
    static long rounds;
    char *below = shmem_malloc(768 * MIB); /* puts the table on pages never used */
    long *table = shmem_calloc(WORDS, sizeof *table), wrong = 0;
    REQUIRE(below && table);
    double limit = seconds_now() + 20;
    do {
        for (size_t word = 0; word < WORDS; word += STEP)
            shmem_long_atomic_inc(&table[word], next_pe);
        rounds++;
    } while (transparent_bytes(table, BYTES) < WHOLE_PAGES && seconds_now() < limit);
    shmem_barrier_all();
    long expected = shmem_long_g(&rounds, previous_pe);
    for (size_t word = 0; word < WORDS; word++)
        wrong += table[word] != (word % STEP ? 0 : expected);
    CHECK_EQ(wrong, 0);
    EVENTUALLY(is_huge((char *)table));
    shmem_free(table);
    shmem_free(below);
}

/* Each of the rest is the only case of its job. */

/* The return of the freed block shows that the library has had time to act. */
CASE(off_means_none)
{
    char *block = shmem_malloc(BYTES), *freed = shmem_align(2 * MIB, 4 * MIB);
    REQUIRE(block && freed);
    memset(block, 1, BYTES);
    memset(static_table, 1, BYTES);
    memset(freed, 1, 4 * MIB);
    shmem_free(freed);
    EVENTUALLY(resident_bytes(freed, 4 * MIB) == 0);
    CHECK_EQ(transparent_bytes(block, BYTES) + transparent_bytes(static_table, BYTES), 0);
    CHECK_EQ(reserved_bytes(block, BYTES), 0);
}

CASE(pinned_memory_is_huge_from_the_start_and_stays)
{
    char *block = shmem_malloc(BYTES);
    REQUIRE(block);
    CHECK(is_huge(block));
    CHECK(is_huge(static_table));
    shmem_free(block);
    sleep(3);
    CHECK(resident_bytes(block, BYTES) >= BYTES);
}
