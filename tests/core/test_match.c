#include "base/hash.h"
#include "msg/match.h"

#include <criterion/criterion.h>

static bool fits(const struct tw_match *wanted, const struct tw_match *message)
{
    return wanted->key == message->key && !((wanted->tag ^ message->tag) & ~wanted->ignore) &&
           (wanted->rank == TW_ANY_SOURCE || wanted->rank == message->rank);
}

static struct tw_match random_match(uint64_t dice, bool wild)
{
    static const uint64_t masks[] = { 0, 0, TW_ANY_TAG, 1, 6 };
    return (struct tw_match){ dice & 1, dice >> 1 & 7, wild ? masks[(dice >> 8) % 5] : 0,
                              wild && (dice >> 20) % 3 == 0 ? TW_ANY_SOURCE : (int)((dice >> 30) % 3) };
}

/* The model is two arrays, searched from the start. */
Test(match, agrees_with_a_linear_search)
{
    enum { EVENTS = 6000 };
    static struct tw_posted receives[EVENTS];
    static struct tw_unexpected messages[EVENTS];
    static bool posted[EVENTS], unexpected[EVENTS];
    for (size_t now = 0; now < EVENTS; now++) {
        uint64_t dice = tw_hash(1, now);
        size_t found = 0, victim = (dice >> 44) % (now + 1);
        if (posted[victim]) {
            tw_match_withdraw(&receives[victim]);
            posted[victim] = false;
        }
        if ((dice >> 40) % 8 < (now / 500 % 2 ? 6 : 2)) {
            receives[now].match = random_match(dice, true);
            while (found < now && !(unexpected[found] && fits(&receives[now].match, &messages[found].match)))
                found++;
            cr_assert_eq(tw_match_take_unexpected(&receives[now].match),
                         found < now ? &messages[found] : NULL);
            unexpected[found] = false;
            if ((posted[now] = found == now))
                tw_match_post(&receives[now]);
        } else {
            messages[now].match = random_match(dice, false);
            while (found < now && !(posted[found] && fits(&receives[found].match, &messages[now].match)))
                found++;
            cr_assert_eq(tw_match_take_posted(&messages[now].match), found < now ? &receives[found] : NULL);
            posted[found] = false;
            if ((unexpected[now] = found == now))
                tw_match_add_unexpected(&messages[now]);
        }
    }
    tw_match_clear();
}

/* A linear search would take 10^11 steps, and pass the time limit. */
Test(match, exact_matches_need_no_search, .timeout = 60)
{
    enum { COUNT = 300000 };
    static struct tw_posted receives[COUNT], wildcard = { .match = { 1, 0, TW_ANY_TAG, TW_ANY_SOURCE } };
    static struct tw_unexpected messages[COUNT];
    size_t right = 0;
    tw_match_post(&wildcard);
    for (size_t i = 0; i < COUNT; i++) {
        receives[i].match = messages[i].match = (struct tw_match){ 0, i % 1000, 0, (int)(i / 1000) };
        tw_match_post(&receives[i]);
    }
    for (size_t i = COUNT; i--;)
        right += tw_match_take_posted(&messages[i].match) == &receives[i];
    for (size_t i = 0; i < COUNT; i++)
        tw_match_add_unexpected(&messages[i]);
    for (size_t i = COUNT; i--;)
        right += tw_match_take_unexpected(&receives[i].match) == &messages[i];
    cr_assert_eq(right, 2 * COUNT);
    tw_match_clear();
}
