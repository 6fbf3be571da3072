/* For two PEs on a host with a pool of 64 reserved huge pages. */
#include "probe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BYTES (24 * MIB)
#define WHOLE_PAGES (BYTES - 2 * MIB)

static long pool_number(const char *name)
{
    char text[128];
    snprintf(text, sizeof text, "/sys/kernel/mm/hugepages/hugepages-2048kB/%s_hugepages", name);
    FILE *file = fopen(text, "re");
    REQUIRE(file && fgets(text, sizeof text, file));
    fclose(file);
    return strtol(text, NULL, 10);
}

static long pages_in_use(void) { return pool_number("nr") - pool_number("free"); }

static void check_puts_arrive(char *block, size_t bytes, char value)
{
    shmem_barrier_all();
    for (size_t offset = 0; offset < bytes; offset += MIB)
        shmem_char_p(&block[offset], value, next_pe);
    shmem_barrier_all();
    for (size_t offset = 0; offset < bytes; offset += MIB)
        CHECK_EQ(block[offset], value);
    shmem_barrier_all();
}

CASE(a_large_block_takes_them_as_it_is_touched)
{
    char *pad = shmem_malloc(100);
    CHECK_EQ(pages_in_use() + pool_number("resv"), 0);
    shmem_barrier_all();
    char *block = shmem_malloc(BYTES);
    REQUIRE(block);
    CHECK_EQ(pages_in_use(), 0);
    check_puts_arrive(block, BYTES, 1);
    CHECK_EQ(reserved_bytes(block, BYTES), WHOLE_PAGES);
    CHECK_EQ(reserved_bytes(shmem_ptr(block, next_pe), BYTES), WHOLE_PAGES);
    shmem_free(block);
    REQUIRE(shmem_calloc(BYTES, 1) == block);
    for (size_t offset = 0; offset < BYTES; offset += MIB)
        CHECK_EQ(block[offset], 0);
    shmem_free(block);
    shmem_free(pad);
}

/* The pool covers either PE, but not both. */
CASE(a_block_beyond_the_pool_takes_ordinary_pages)
{
    char *block = shmem_malloc(100 * MIB);
    REQUIRE(block);
    check_puts_arrive(block, 100 * MIB, 2);
    CHECK_EQ(reserved_bytes(block, 100 * MIB), 0);
    shmem_free(block);
}

CASE(realloc_keeps_the_contents_and_the_pool_gets_all_back)
{
    char *block = shmem_malloc(BYTES);
    REQUIRE(block);
    memset(block, 3, 8 * MIB);
    REQUIRE(shmem_realloc(block, 7 * MIB) == block);
    char *behind = shmem_malloc(2 * MIB); /* shares 2 MiB with the block's end */
    check_puts_arrive(behind, 2 * MIB, 4);
    block = shmem_realloc(block, BYTES);
    REQUIRE(block > behind);
    CHECK_EQ(count_other_than(3, block, 7 * MIB), 0);
    CHECK_EQ(behind[0] + shmem_char_g(behind, next_pe), 8);
    check_puts_arrive(block, BYTES, 5);
    CHECK(reserved_bytes(block, BYTES) >= WHOLE_PAGES);
    shmem_free(block);
    shmem_free(behind);
    EVENTUALLY(pages_in_use() + pool_number("resv") == 0);
}

/* On a provider that pins, with 80 MiB of locked memory. The static data takes 32. */
CASE(pinned_ones_stay_and_refused_ones_go_back)
{
    CHECK(shmem_malloc(56 * MIB) == NULL);
    char *block = shmem_calloc(BYTES, 1);
    REQUIRE(block);
    CHECK_EQ(reserved_bytes(block, BYTES), BYTES);
    CHECK_EQ(pages_in_use(), 2 * BYTES / (2 * MIB));
    check_puts_arrive(block, BYTES, 6);
    shmem_free(shmem_realloc(block, 3 * MIB));
    REQUIRE(shmem_malloc(BYTES) == block);
    check_puts_arrive(block, BYTES, 7);
    CHECK_EQ(reserved_bytes(block, BYTES), BYTES);
}
