/* Freed pages. The host must have no reserved huge pages. */
#include "probe.h"

#include <string.h>

#define BYTES (16 * MIB)

static char *filled_block(size_t bytes, char value)
{
    char *block = shmem_align(2 * MIB, bytes);
    REQUIRE(block);
    return memset(block, value, bytes);
}

/* One case, because each wait takes two seconds. */
CASE(pages_are_kept_and_then_returned_unless_used_again)
{
    enum { PIECES = 64 };
    char *first = filled_block(2 * MIB, 1), *reused = filled_block(BYTES, 2),
         *shrunk = filled_block(BYTES, 3);
    char *pieces[PIECES];
    for (int i = 0; i < PIECES; i++)
        pieces[i] = memset(shmem_malloc(BYTES / PIECES), 4, BYTES / PIECES);
    char *freed = filled_block(BYTES, 5), *last = filled_block(64, 6);

    double started = seconds_now();
    shmem_free(reused);
    CHECK(resident_bytes(reused, BYTES) == BYTES || seconds_now() - started > 1);
    REQUIRE(shmem_malloc(3 * MIB) == reused);
    shmem_char_p(&reused[3 * MIB - 1], 7, next_pe);
    REQUIRE(shmem_realloc(shrunk, 3 * MIB) == shrunk);
    for (int i = 0; i < PIECES; i++)
        shmem_free(pieces[i * 7 % PIECES]);
    shmem_free(freed);

    EVENTUALLY(resident_bytes(freed, BYTES) == 0);
    EVENTUALLY(resident_bytes(pieces[0], BYTES) == 0);
    EVENTUALLY(resident_bytes(shrunk + 4 * MIB, BYTES - 4 * MIB) == 0);
    EVENTUALLY(resident_bytes(reused + 4 * MIB, BYTES - 4 * MIB) == 0);
    CHECK_EQ(count_other_than(1, first, 2 * MIB), 0);
    CHECK_EQ(count_other_than(3, shrunk, 3 * MIB), 0);
    CHECK_EQ(count_other_than(6, last, 64), 0);
    CHECK_EQ(reused[3 * MIB - 1], 7);
    shmem_free(first);
    shmem_free(reused);
    shmem_free(shrunk);
    shmem_free(last);
}

CASE(calloc_zeroes_kept_pages_and_adds_none)
{
    char *pad = shmem_malloc(100), *block = shmem_malloc(8 * BYTES);
    REQUIRE(block);
    memset(block, 1, 5 * MIB);
    for (size_t offset = 0; offset < 8 * BYTES; offset += 3 * MIB)
        block[offset] = 1;
    block[8 * BYTES - 1] = 1;
    shmem_free(block);
    REQUIRE(shmem_calloc(8, BYTES) == block);
    CHECK(resident_bytes(block, 8 * BYTES) <= BYTES);
    CHECK_EQ(count_other_than(0, block, 6 * MIB), 0);
    for (size_t offset = 0; offset < 8 * BYTES; offset += 3 * MIB)
        CHECK_EQ(block[offset], 0);
    CHECK_EQ(block[8 * BYTES - 1], 0);
    shmem_free(block);
    shmem_free(pad);
}
