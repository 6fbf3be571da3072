#include "memory/reclaim.h"

#include "base/error.h"
#include "memory/budget.h"
#include "memory/huge.h"
#include "memory/memfd.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define UNIT TW_HEAP_UNIT

/* A kept unit's age counts down, once a tick. */
enum { NOT_KEPT, EXPIRED, TICKS = 4, JUST_FREED = EXPIRED + TICKS };
#define TICK_NS (TW_RECLAIM_DELAY_NS / TICKS)

enum { BATCH_UNITS = 16 };

static char *heap;
static size_t unit_limit; /* the most that are kept; 0 until first needed */

/* Guards the rest. It is held while pages are removed, so that their units cannot be allocated meanwhile. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static uint8_t *ages;
static size_t end_unit; /* none from here on is kept */
static bool allowed;    /* false while none is kept */
static uint64_t next_tick_ns;
atomic_size_t tw_reclaim_kept_units;

void tw_reclaim_start(char *base, size_t bytes)
{
    heap = base;
    ages = tw_calloc(bytes / UNIT, 1);
    tw_reclaim_kept_units = end_unit = unit_limit = 0;
    allowed = false;
}

void tw_reclaim_stop(void)
{
    free(ages);
    ages = NULL;
}

void tw_reclaim_keep(struct tw_extent units)
{
    size_t end = (units.offset + units.bytes) / UNIT, added = 0;
    tw_huge_drop_units(units);
    pthread_mutex_lock(&lock);
    for (size_t unit = units.offset / UNIT; unit < end; unit++) {
        added += ages[unit] == NOT_KEPT;
        ages[unit] = JUST_FREED;
    }
    end_unit = TW_MAX(end_unit, end);
    tw_reclaim_kept_units += added;
    pthread_mutex_unlock(&lock);
}

static void stop_keeping(size_t first, size_t end)
{
    size_t removed = 0;
    for (size_t unit = first; unit < TW_MIN(end, end_unit); unit++) {
        removed += ages[unit] != NOT_KEPT;
        ages[unit] = NOT_KEPT;
    }
    if (atomic_fetch_sub(&tw_reclaim_kept_units, removed) == removed) {
        allowed = false;
        end_unit = 0;
    }
}

void tw_reclaim_cancel(struct tw_extent block)
{
    pthread_mutex_lock(&lock);
    stop_keeping(block.offset / UNIT, TW_ROUND_UP(block.offset + block.bytes, UNIT) / UNIT);
    pthread_mutex_unlock(&lock);
}

/* Fails on pages that the program has locked. */
static bool remove_pages(size_t first, size_t end)
{
    struct tw_extent units = { first * UNIT, (end - first) * UNIT };
    bool removed = madvise(heap + units.offset, units.bytes, MADV_REMOVE) == 0;
    tw_huge_forget(units);
    return removed;
}

/* Returns the unit behind those it gave back, or 0 if none had expired. */
static size_t give_back(size_t from, size_t most)
{
    const uint8_t *found = from < end_unit ? memchr(ages + from, EXPIRED, end_unit - from) : NULL;
    if (!found)
        return 0;
    size_t first = (size_t)(found - ages), end = first;
    while (end < end_unit && end - first < most && ages[end] == EXPIRED)
        end++;
    remove_pages(first, end);
    stop_keeping(first, end);
    return end;
}

static void age_by(uint8_t ticks)
{
    for (size_t unit = 0; unit < end_unit; unit++)
        if (ages[unit] != NOT_KEPT)
            ages[unit] = ages[unit] > EXPIRED + ticks ? ages[unit] - ticks : EXPIRED;
}

void tw_reclaim_allow(void)
{
    /* The program may need the memory for something else at once, and the system cannot take it back. */
    if (!unit_limit)
        unit_limit = tw_budget_share() / 4 / UNIT + 1;
    pthread_mutex_lock(&lock);
    if (tw_reclaim_kept_units > unit_limit) {
        age_by(TICKS);
        for (size_t from = 0; (from = give_back(from, SIZE_MAX));)
            continue;
    } else if (tw_reclaim_kept_units && !allowed) {
        allowed = true;
        next_tick_ns = tw_now_ns() + TICK_NS;
    }
    pthread_mutex_unlock(&lock);
}

uint64_t tw_reclaim_expired(void)
{
    if (tw_reclaim_is_idle() || pthread_mutex_trylock(&lock) != 0) /* the watchdog must not block */
        return TICK_NS;
    if (allowed && tw_now_ns() >= next_tick_ns) {
        age_by(1);
        next_tick_ns = tw_now_ns() + TICK_NS;
    }
    bool busy = allowed && give_back(0, BATCH_UNITS);
    pthread_mutex_unlock(&lock);
    return busy ? 0 : TICK_NS;
}

static bool is_kept_and_resident(size_t unit)
{
    pthread_mutex_lock(&lock);
    bool kept = ages[unit] != NOT_KEPT;
    pthread_mutex_unlock(&lock);
    return kept && tw_memfd_resident_bytes(heap + unit * UNIT) == UNIT;
}

static void zero_by_removing(size_t first, size_t end)
{
    if (first == end)
        return;
    /* qemu-user reports that it has removed the pages and keeps them, which this byte shows. */
    volatile char *marker = heap + first * UNIT;
    *marker = 1;
    if (!remove_pages(first, end) || *marker)
        memset(heap + first * UNIT, 0, (end - first) * UNIT);
}

void tw_reclaim_zero(struct tw_extent units)
{
    size_t first = units.offset / UNIT, end = first + units.bytes / UNIT;
    for (size_t unit = first; unit < end; unit++) {
        if (!is_kept_and_resident(unit))
            continue;
        zero_by_removing(first, unit);
        memset(heap + unit * UNIT, 0, UNIT);
        first = unit + 1;
    }
    zero_by_removing(first, end);
}
