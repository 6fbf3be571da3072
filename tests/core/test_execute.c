/* The decoder of batches, against messages that no correct PE would send. */
#include "base/hash.h"
#include "comm/execute.h"
#include "comm/wire.h"

#include <criterion/criterion.h>
#include <string.h>

enum { BYTES = 256, RANKS = 2, WORDS = 24, MARK = 0x5a };

static struct {
    _Alignas(8) char before[BYTES], heap[BYTES], neighbour[BYTES], between[BYTES], constants[BYTES],
        reply[BYTES], after[BYTES];
} memory;

static bool written[RANKS];

static bool dispatch(const struct tw_execution *execution, unsigned rank, size_t id, const void *data,
                     size_t bytes)
{
    return execution->origin == 1 && rank < RANKS && id == 0 && data && bytes > 0;
}

static bool execute(const uint64_t *words, size_t bytes, size_t reply_bytes)
{
    struct tw_segment segments[RANKS * TW_SEGMENTS] = { { memory.heap, BYTES, true, false },
                                                        { memory.constants, BYTES, false, false },
                                                        [TW_SEGMENTS] = { memory.neighbour, BYTES, true,
                                                                          false } };
    char *exact = malloc(bytes + !bytes); /* so that a sanitizer sees a read past the end */
    memcpy(exact, words, bytes);
    bool good = tw_execute(&(struct tw_execution){ segments, RANKS, written, 1, 0, dispatch,
                                                   memory.reply + BYTES - reply_bytes, reply_bytes },
                           exact, bytes);
    free(exact);
    return good;
}

static uint64_t record_for(unsigned rank, enum tw_record_kind kind, size_t detail, unsigned segment,
                           size_t offset)
{
    return tw_record(kind, detail, rank, (struct tw_symaddr){ segment, offset }).bits;
}

static uint64_t record(enum tw_record_kind kind, size_t detail, unsigned segment, size_t offset)
{
    return record_for(0, kind, detail, segment, offset);
}

static uint64_t shape(uint32_t bytes, uint32_t count)
{
    uint64_t word;
    memcpy(&word, &(struct tw_wire_blocks){ bytes, count, 0 }, sizeof word);
    return word;
}

Test(execute, runs_records_in_order)
{
    uint64_t words[] = { record(TW_RECORD_PUT, 8, 0, 248), 40,
                         record(TW_RECORD_ATOMIC, TW_ATOMIC_ADD | TW_DETAIL_WIDE, 0, 248), 2,
                         record(TW_RECORD_GET, 8, 0, 248) };
    cr_assert(execute(words, sizeof words, 8));
    cr_assert_arr_eq(memory.reply + BYTES - 8, &(uint64_t){ 42 }, 8);
    for (size_t bytes = 0; bytes < sizeof words; bytes++)
        cr_expect_not(execute(words, bytes, 8), "cut to %zu bytes", bytes);
}

/* A run of like records ends wherever another kind follows. */
Test(execute, keeps_long_records_in_their_place_among_short_ones)
{
    for (uint64_t adds = 0; adds < 100; adds++) {
        uint64_t words[256], *at = words;
        *at++ = record(TW_RECORD_PUT, 0, 0, 0);
        *at++ = 8;
        *at++ = 1000;
        for (uint64_t i = 0; i < adds; i++) {
            *at++ = record(TW_RECORD_ATOMIC, TW_ATOMIC_ADD | TW_DETAIL_WIDE, 0, 0);
            *at++ = 1;
        }
        *at++ = record(TW_RECORD_GET, 0, 0, 0);
        *at++ = 8;
        *at++ = record(TW_RECORD_PUT, 8, 0, 0);
        *at++ = 0;
        cr_assert(execute(words, (size_t)(at - words) * sizeof *at, 8));
        cr_assert_arr_eq(memory.reply + BYTES - 8, &(uint64_t){ 1000 + adds }, 8);
    }
}

Test(execute, a_record_reaches_the_rank_that_it_names)
{
    uint64_t words[] = { record_for(1, TW_RECORD_PUT, 8, 0, 16), 7, record_for(0, TW_RECORD_GET, 8, 0, 16) };
    cr_assert(execute(words, sizeof words, 8));
    cr_assert_arr_eq(memory.neighbour + 16, &(uint64_t){ 7 }, 8);
    cr_assert_arr_eq(memory.reply + BYTES - 8, &(uint64_t){ 0 }, 8);
    cr_assert(written[1] && !written[0]);
}

Test(execute, refuses_what_is_out_of_range)
{
    const uint64_t bad[][4] = {
        { record(TW_RECORD_PUT, 24, 0, 233) },
        { record(TW_RECORD_PUT, 24, 1, 0) },
        { record(TW_RECORD_PUT, 24, 2, 0) },
        { record_for(RANKS, TW_RECORD_PUT, 24, 0, 0) },
        { record(TW_RECORD_PUT, 0, 0, 241), 16 },
        { record(TW_RECORD_PUT, 0, 0, 0), UINT64_MAX },
        { tw_am_record(RANKS, 0, 24).bits },
        { record(TW_RECORD_PUT_BLOCKS, 0, 0, 0), shape(4, 2), 253 },
        { record(TW_RECORD_PUT_BLOCKS, 0, 0, 0), shape(4, 2), (uint64_t)-4 },
        { record(TW_RECORD_PUT_BLOCKS, 0, 0, 0), shape(1, 5), UINT64_C(1) << 62 },
    };
    for (size_t i = 0; i < TW_COUNT(bad); i++)
        cr_expect_not(execute(bad[i], sizeof bad[i], 0), "message %zu", i);
}

static uint64_t plausible_word(uint64_t dice)
{
    size_t flags = dice >> 50 & 1 ? dice & (TW_DETAIL_WIDE | TW_DETAIL_FETCH) : 0;
    switch (dice >> 60 & 7) {
    case 0: return dice;
    case 1: return (dice >> 8) % 9;
    case 2: return (dice >> 8) % 128 - 64;
    case 3: return shape((dice >> 8) % 9, (dice >> 16) % 4);
    default:
        return record_for((dice >> 40) % 7 / 3, dice & 7, dice >> 49 & 1 ? 0 : (dice >> 12) % 20 | flags,
                          (dice >> 20) % 3, (dice >> 24) % 36 * 8);
    }
}

Test(execute, random_messages_never_write_outside_symmetric_memory)
{
    const char *text = getenv("TWILL_TEST_SEED");
    uint64_t dice = text ? strtoull(text, NULL, 10) : 1, accepted = 0;
    char marks[BYTES];
    memset(&memory, MARK, sizeof memory);
    memset(marks, MARK, sizeof marks);
    for (uint64_t round = 0; round < 300000; round++) {
        uint64_t words[WORDS];
        for (size_t i = 0; i < WORDS; i++)
            words[i] = plausible_word(dice = tw_hash(dice, round));
        accepted += execute(words, round % 2 ? 8 + dice % 4 * 8 : dice % sizeof words,
                            round % 3 ? 0 : (dice >> 32) % 64);
    }
    cr_assert_gt(accepted, 1000);
    cr_assert_arr_eq(memory.before, marks, BYTES);
    cr_assert_arr_eq(memory.between, marks, BYTES);
    cr_assert_arr_eq(memory.constants, marks, BYTES);
    cr_assert_arr_eq(memory.after, marks, BYTES);
}
