/* The decoder of batches, against messages that no correct PE would send. */
#include "base/hash.h"
#include "comm/execute.h"
#include "comm/wire.h"

#include <criterion/criterion.h>
#include <string.h>

enum { BYTES = 256, WORDS = 24, MARK = 0x5a };

static struct {
    _Alignas(8) char before[BYTES], heap[BYTES], between[BYTES], constants[BYTES], reply[BYTES], after[BYTES];
} memory;

static bool dispatch(int origin, size_t id, const void *data, size_t bytes)
{
    return origin == 1 && id == 0 && data && bytes > 0;
}

static bool execute(const uint64_t *words, size_t bytes, size_t reply_bytes)
{
    struct tw_segment segments[TW_SEGMENTS] = { { memory.heap, BYTES, true, false },
                                                { memory.constants, BYTES, false, false } };
    char *exact = malloc(bytes + !bytes); /* so that a sanitizer sees a read past the end */
    memcpy(exact, words, bytes);
    bool good = tw_execute(
        (struct tw_execution){ segments, 1, dispatch, memory.reply + BYTES - reply_bytes, reply_bytes },
        exact, bytes);
    free(exact);
    return good;
}

static uint64_t record(enum tw_record_kind kind, size_t detail, unsigned segment, size_t offset)
{
    return tw_record(kind, detail, (struct tw_symaddr){ segment, offset }).bits;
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

Test(execute, refuses_what_is_out_of_range)
{
    const uint64_t bad[][4] = {
        { record(TW_RECORD_PUT, 24, 0, 233) },
        { record(TW_RECORD_PUT, 24, 1, 0) },
        { record(TW_RECORD_PUT, 24, 2, 0) },
        { record(TW_RECORD_PUT_BLOCKS, 4, 0, 0), 2, 253 },
        { record(TW_RECORD_PUT_BLOCKS, 4, 0, 0), 2, (uint64_t)-4 },
        { record(TW_RECORD_PUT_BLOCKS, 1, 0, 0), 5, UINT64_C(1) << 62 },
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
    default: return record(dice & 7, (dice >> 12) % 20 | flags, (dice >> 20) % 3, (dice >> 24) % 36 * 8);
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
