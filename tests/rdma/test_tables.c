/* The chunks of the largest heap, and the keys of the largest job. */
#include "memory/budget.h"
#include "transport/chunks.h"
#include "transport/keys.h"

#include <criterion/criterion.h>

Test(chunks, tile_the_largest_heap_within_the_promised_slack)
{
    size_t chunk = 0;
    for (size_t start = 0, end; start < TW_HEAP_LIMIT; start = end) {
        end = tw_chunk_start(chunk + 1);
        size_t slack = TW_MAX((size_t)2 << 20, TW_MIN(start / 8, (size_t)256 << 20));
        if (end <= start || end - start > slack || tw_chunk_at(start) != chunk ||
            tw_chunk_at(end - 1) != chunk)
            cr_assert_fail("chunk %zu is %zu to %zu", chunk, start, end);
        chunk++;
    }
    cr_expect_eq(chunk, 16440);
}

Test(keys, the_oldest_known_ones_go_and_awaited_ones_stay)
{
    enum { KEYS = 3 * TW_KEY_LIMIT, PEERS = 1000 };
    tw_keys_open();
    tw_keys_add(PEERS, 0);
    for (unsigned i = 0; i < KEYS; i++) {
        struct tw_key *key = tw_keys_add((int)(i % PEERS), i / PEERS);
        key->key = i;
        key->known = true;
    }
    unsigned wrong = 0;
    for (unsigned i = 0; i < KEYS; i++) {
        const struct tw_key *key = tw_keys_find((int)(i % PEERS), i / PEERS);
        wrong += i > KEYS - TW_KEY_LIMIT ? !key || key->key != i : key != NULL;
    }
    cr_expect_eq(wrong, 0);
    cr_expect(tw_keys_find(PEERS, 0) && !tw_keys_find(PEERS, 0)->known);
    tw_keys_close();
}
