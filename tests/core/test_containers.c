#include "base/handles.h"
#include "base/hash.h"
#include "base/iov.h"
#include "base/quota.h"
#include "base/table.h"

#include <criterion/criterion.h>

Test(containers, a_list_keeps_its_order_while_members_leave)
{
    struct item {
        char letter;
        struct tw_link link;
    } items[] = { { .letter = 'a' }, { .letter = 'b' }, { .letter = 'c' }, { .letter = 'd' } };
    struct tw_list list = { 0 }, other = { 0 };
    char seen[8] = "";
    size_t count = 0;
    tw_list_append(&list, &items[1].link);
    tw_list_prepend(&list, &items[0].link);
    tw_list_append(&other, &items[2].link);
    tw_list_append(&other, &items[3].link);
    tw_list_splice(&list, &other);
    TW_LIST_FOR_EACH (item, &list, struct item, link) {
        seen[count++] = item->letter;
        if (item->letter != 'b')
            tw_list_remove(&list, &item->link);
    }
    cr_assert_str_eq(seen, "abcd");
    cr_assert_eq(tw_list_pop(&list), &items[1].link);
    cr_assert(!list.first && !list.last && !other.first);
}

Test(containers, a_table_keeps_each_key_in_order_as_it_grows)
{
    enum { KEYS = 1000, EACH = 3 };
    static struct tw_table_entry entries[EACH][KEYS];
    struct tw_table table = { 0 };
    for (size_t key = 0; key < KEYS; key++)
        for (size_t i = 0; i < EACH; i++)
            tw_table_add(&table, &entries[i][key], tw_hash(0, key));
    for (size_t key = 0; key < KEYS; key++)
        tw_table_remove(&table, &entries[key % EACH][key]);
    for (size_t key = 0; key < KEYS; key++) {
        for (size_t i = 0; i < EACH; i++) {
            if (i == key % EACH)
                continue;
            cr_assert_eq(tw_table_find(&table, tw_hash(0, key)), &entries[i][key]);
            tw_table_remove(&table, &entries[i][key]);
        }
        cr_assert_null(tw_table_find(&table, tw_hash(0, key)));
    }
    tw_table_clear(&table);
}

Test(containers, a_cursor_passes_over_empty_pieces)
{
    char first[] = "ab", second[] = "cde", packed[6] = "";
    struct iovec pieces[] = { { NULL, 0 }, { first, 2 }, { NULL, 0 }, { second, 3 } };
    struct tw_iov iov;
    cr_assert(tw_iov_measure(pieces, TW_COUNT(pieces), &iov));
    struct tw_iov_cursor cursor = tw_iov_start(&iov);
    tw_iov_gather(&cursor, packed, 3);
    cr_assert_str_eq(packed, "abc");
    struct iovec run = tw_iov_next(&cursor, 1);
    cr_assert(run.iov_base == second + 1 && run.iov_len == 1 && cursor.left == 1);
    cursor = tw_iov_start(&iov);
    tw_iov_scatter(&cursor, "vwxyz", 5);
    cr_assert_str_eq(first, "vw");
    cr_assert_str_eq(second, "xyz");
    cr_assert_not(tw_iov_measure(&(struct iovec){ NULL, 1 }, 1, &iov));
}

Test(containers, only_live_handles_count_against_the_limit)
{
    struct tw_handles pool = { .record_bytes = sizeof(struct tw_handle), .limit = 3 };
    struct tw_handle *taken[3];
    for (int round = 0; round < 100; round++) {
        for (int i = 0; i < 3; i++) {
            taken[i] = tw_handles_take(&pool);
            cr_assert(taken[i] && tw_handles_at(&pool, taken[i]->number) == taken[i]);
        }
        cr_assert_null(tw_handles_take(&pool));
        for (int i = 0; i < 3; i++)
            tw_handles_release(&pool, taken[i]);
    }
    tw_handles_clear(&pool);
}

Test(containers, stalled_peers_leave_a_healthy_one_its_turn)
{
    enum { LIMIT = 256, PEERS = 1000 };
    size_t total = 0;
    for (int peer = 0; peer < PEERS; peer++) {
        size_t held = 0;
        for (; tw_quota_allows(held, total, LIMIT); held++)
            total++;
        cr_assert(held >= 1 && held <= LIMIT / 2);
    }
    cr_assert_leq(total, LIMIT + PEERS);
}
