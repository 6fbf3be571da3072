/* The roster has a byte for each PE in the queue, stored plus 1, with the holder in the lowest. */
#include "coll/roster.h"

#include "coll/absence.h"
#include "memory/map.h"

enum { ENTRY_BITS = 8 };

static _Atomic uint64_t *roster_of(long *lock)
{
    return tw_map_reach(tw_map_symaddr(lock, sizeof *lock, true), 0);
}

static uint64_t own_entry(void) { return (uint64_t)tw_job.pe + 1; }
static int holder_of(uint64_t roster) { return (int)(uint8_t)roster - 1; }

/* The acquire pairs with the release of the last holder's unlock. */
static bool replace(_Atomic uint64_t *roster, uint64_t *expected, uint64_t desired)
{
    return atomic_compare_exchange_strong_explicit(roster, expected, desired, memory_order_acq_rel,
                                                   memory_order_relaxed);
}

struct census {
    unsigned length;
    int last;
    bool sound, has_self;
};

static struct census census_of(uint64_t roster)
{
    struct census census = { .sound = true };
    for (unsigned listed = 0; roster && census.sound; roster >>= ENTRY_BITS, census.length++) {
        census.last = holder_of(roster);
        census.sound = census.last >= 0 && census.last < tw_job.pes && !(listed >> census.last & 1);
        listed |= census.sound ? 1u << census.last : 0;
        census.has_self |= census.last == tw_job.pe;
    }
    return census;
}

bool tw_roster_lock(long *lock)
{
    _Atomic uint64_t *roster = roster_of(lock);
    /* A wrong guess fetches the line for writing, where a load would only share it. */
    uint64_t seen = 0;
    if (replace(roster, &seen, own_entry()))
        return true;
    struct census census;
    for (struct tw_waiter waiter = { 0 };;) {
        census = census_of(seen);
        if (!census.sound)
            return false;
        if (census.has_self) { /* a PE has one entry, so its threads take turns */
            tw_wait_pause(&waiter);
            seen = atomic_load_explicit(roster, memory_order_relaxed);
        } else if (replace(roster, &seen, seen | own_entry() << census.length * ENTRY_BITS)) {
            break;
        }
    }
    TW_WAIT_FOR_PE(census.last, false,
                   holder_of(atomic_load_explicit(roster, memory_order_acquire)) == tw_job.pe,
                   &tw_own_door->bell);
    return true;
}

bool tw_roster_try_lock(long *lock)
{
    _Atomic uint64_t *roster = roster_of(lock);
    return !atomic_load_explicit(roster, memory_order_relaxed) &&
           replace(roster, &(uint64_t){ 0 }, own_entry());
}

enum tw_unlocked tw_roster_unlock(long *lock)
{
    _Atomic uint64_t *roster = roster_of(lock);
    uint64_t seen = own_entry();
    while (!replace(roster, &seen, seen >> ENTRY_BITS))
        if (holder_of(seen) != tw_job.pe)
            return TW_NOT_HELD;
    int next = holder_of(seen >> ENTRY_BITS);
    if (next < 0 || next >= tw_job.pes)
        return TW_LEFT_FREE;
    tw_event_signal(&tw_door_of(next)->bell);
    return TW_HANDED_OVER;
}
