#include "api/wait.h"

#include "comm/wait.h"

#include <pthread.h>

/* A wait on the program's memory holds nothing between pauses, so it is the one cancellation point. */
TW_INLINE void pause_cancellably(struct tw_waiter *waiter)
{
    if (waiter->waited_ns)
        pthread_testcancel();
    tw_wait_pause(waiter);
}

#define WAIT_UNTIL(condition)                            \
    for (struct tw_waiter waiter = { 0 }; !(condition);) \
    pause_cancellably(&waiter)

/* Where this thread's next search for any word starts. */
static TW_THREAD_LOCAL struct {
    const void *words;
    size_t next, searches_left;
    uint64_t random;
} turn;

/* Repeated searches of one array go round it. Each round starts at random, so that no pattern of other
 * searches in between can keep a word from being reported. */
static size_t first_to_search(const struct tw_watch *watch)
{
    if (turn.words != watch->words || turn.searches_left == 0) {
        turn.random = turn.random * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
        turn.words = watch->words;
        turn.next = (size_t)((unsigned __int128)turn.random * watch->count >> 64);
        turn.searches_left = watch->count;
    }
    turn.searches_left--;
    return turn.next < watch->count ? turn.next : 0;
}

/* The functions from here to watch_typed are compiled once for each type, so their loops have no switch. */
struct element {
    enum tw_type type;
    unsigned bytes;
};

TW_INLINE bool is_watched(const struct tw_watch *watch, size_t i)
{
    return !watch->excluded || !watch->excluded[i];
}

TW_INLINE uint64_t load(const void *array, size_t i, struct element element)
{
    return tw_word_load((const char *)array + i * element.bytes, element.bytes, __ATOMIC_ACQUIRE);
}

TW_INLINE uint64_t wanted(const struct tw_watch *watch, size_t i, struct element element)
{
    return watch->values ? load(watch->values, i, element) : watch->value;
}

TW_INLINE bool holds(const struct tw_watch *watch, size_t i, struct element element)
{
    return tw_compares(element.type, load(watch->words, i, element), watch->comparison,
                       wanted(watch, i, element));
}

/* Returns the last value seen, which for a single word is what shmem_signal_wait_until must return. */
TW_INLINE uint64_t wait_for_all(const struct tw_watch *watch, struct element element)
{
    uint64_t seen = 0;
    for (size_t i = 0; i < watch->count; i++) {
        if (!is_watched(watch, i))
            continue;
        const void *words = watch->words;
        int comparison = watch->comparison;
        uint64_t value = wanted(watch, i, element);
        WAIT_UNTIL(tw_compares(element.type, seen = load(words, i, element), comparison, value));
    }
    return seen;
}

/* One look at the words. True if they meet the goal. Either way, result is what a test would return. */
TW_INLINE bool search(const struct tw_watch *watch, size_t first, struct element element, size_t *result)
{
    size_t count = watch->count;
    *result = 0;
    switch (watch->goal) {
    case TW_WATCH_ALL:
        for (size_t i = 0; i < count; i++)
            if (is_watched(watch, i) && !holds(watch, i, element))
                return false;
        *result = 1;
        return true;
    case TW_WATCH_ANY:
        for (size_t step = 0, i = first; step < count; step++, i = i + 1 < count ? i + 1 : 0) {
            if (is_watched(watch, i) && holds(watch, i, element)) {
                *result = i;
                turn.next = i + 1;
                return true;
            }
        }
        *result = SIZE_MAX;
        return false;
    default:
        for (size_t i = 0; i < count; i++)
            if (is_watched(watch, i) && holds(watch, i, element))
                watch->found[(*result)++] = i;
        return *result > 0;
    }
}

static bool watches_nothing(const struct tw_watch *watch)
{
    for (size_t i = 0; i < watch->count; i++)
        if (is_watched(watch, i))
            return false;
    return true;
}

TW_INLINE size_t watch_typed(const struct tw_watch *watch, struct element element)
{
    if (watch->waits && watch->goal == TW_WATCH_ALL)
        return wait_for_all(watch, element);
    size_t result, first = watch->goal == TW_WATCH_ANY && watch->count > 0 ? first_to_search(watch) : 0;
    if (watch->waits && !watches_nothing(watch))
        WAIT_UNTIL(search(watch, first, element, &result));
    else if (!search(watch, first, element, &result))
        tw_wait_poll();
    return result;
}

static size_t watch_any_type(const struct tw_entry *entry, const struct tw_watch *watch)
{
    switch (entry->type) {
    case TW_INT16: return watch_typed(watch, (struct element){ TW_INT16, 2 });
    case TW_INT32: return watch_typed(watch, (struct element){ TW_INT32, 4 });
    case TW_INT64: return watch_typed(watch, (struct element){ TW_INT64, 8 });
    case TW_UINT16: return watch_typed(watch, (struct element){ TW_UINT16, 2 });
    case TW_UINT32: return watch_typed(watch, (struct element){ TW_UINT32, 4 });
    default: return watch_typed(watch, (struct element){ TW_UINT64, 8 });
    }
}

static void leave_check(void *unused)
{
    (void)unused;
    tw_check_leave();
}

static size_t watch_checked(const struct tw_entry *entry, const struct tw_watch *watch)
{
    size_t result;
    tw_check_wait(&(struct tw_checked_wait){ watch->words, watch->count, entry->type, watch->comparison,
                                             watch->value, watch->values != NULL });
    pthread_cleanup_push(leave_check, NULL);
    result = watch_any_type(entry, watch);
    pthread_cleanup_pop(true);
    return result;
}

size_t tw_api_watch(const struct tw_entry *entry, const struct tw_watch *watch)
{
    bool watched = tw_api_enter_watched(entry);
    if (tw_unlikely(!tw_is_comparison(watch->comparison)))
        tw_fatal("%d is not a comparison. Give SHMEM_CMP_EQ, _NE, _GT, _GE, _LT or _LE.", watch->comparison);
    /* No PE could change a word that is not symmetric, so the wait would never end. */
    if (watch->count > 0)
        tw_map_symaddr(watch->words, tw_api_bytes(watch->count, entry->bytes), false);
    return tw_likely(!watched) ? watch_any_type(entry, watch) : watch_checked(entry, watch);
}

static size_t watch_word(const void *word, int comparison, uint64_t value, const struct tw_entry *entry,
                         bool waits)
{
    struct tw_watch watch = { word, 1, NULL, comparison, waits, TW_WATCH_ALL, .value = value };
    return tw_api_watch(entry, &watch);
}

uint64_t tw_slow_wait(const void *word, int comparison, uint64_t value, const struct tw_entry *entry)
{
    return watch_word(word, comparison, value, entry, true);
}

int tw_slow_test(const void *word, int comparison, uint64_t value, const struct tw_entry *entry)
{
    return (int)watch_word(word, comparison, value, entry, false);
}

uint64_t tw_api_signal_fetch(const struct tw_entry *entry, const uint64_t *word)
{
    /* Programs spin on this, so where there is a fabric to drive it first makes a test that cannot succeed.
     */
    if (tw_unlikely(tw_map.direct_pes == 0 || tw_context_defers(&tw_default_context)))
        tw_slow_test(word, SHMEM_CMP_LT, 0, entry);
    return __atomic_load_n(word, __ATOMIC_ACQUIRE);
}
