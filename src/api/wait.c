#include "api/wait.h"

#include "comm/forall.h"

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
} cursor;

/* Repeated searches of one array go round it. Each round starts at random, so that no pattern of other
 * searches in between can keep a word from being reported. */
static size_t first_to_search(const struct tw_wait_set *set)
{
    if (cursor.words != set->words || cursor.searches_left == 0) {
        cursor.random = cursor.random * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
        cursor.words = set->words;
        cursor.next = (size_t)((unsigned __int128)cursor.random * set->count >> 64);
        cursor.searches_left = set->count;
    }
    cursor.searches_left--;
    return cursor.next < set->count ? cursor.next : 0;
}

/* The functions from here to evaluate_typed are compiled once for each type, so their loops have no switch.
 */
struct element {
    enum tw_type type;
    unsigned bytes;
};

TW_INLINE bool is_included(const struct tw_wait_set *set, size_t i)
{
    return !set->excluded || !set->excluded[i];
}

TW_INLINE uint64_t load(const void *array, size_t i, struct element element)
{
    return tw_word_load((const char *)array + i * element.bytes, element.bytes, __ATOMIC_ACQUIRE);
}

TW_INLINE uint64_t wanted(const struct tw_wait_set *set, size_t i, struct element element)
{
    return set->values ? load(set->values, i, element) : set->value;
}

TW_INLINE bool holds(const struct tw_wait_set *set, size_t i, struct element element)
{
    return tw_compares(element.type, load(set->words, i, element), set->comparison, wanted(set, i, element));
}

/* Returns the last value seen, which for a single word is what shmem_signal_wait_until must return. */
TW_INLINE uint64_t wait_for_all(const struct tw_wait_set *set, struct element element)
{
    uint64_t seen = 0;
    for (size_t i = 0; i < set->count; i++) {
        if (!is_included(set, i))
            continue;
        const void *words = set->words;
        int comparison = set->comparison;
        uint64_t value = wanted(set, i, element);
        WAIT_UNTIL(tw_compares(element.type, seen = load(words, i, element), comparison, value));
    }
    return seen;
}

/* Reads each word once. True if they satisfy the condition. Either way, result is what a test would return.
 */
TW_INLINE bool search(const struct tw_wait_set *set, size_t first, struct element element, size_t *result)
{
    size_t count = set->count;
    *result = 0;
    switch (set->mode) {
    case TW_WAIT_ALL:
        for (size_t i = 0; i < count; i++)
            if (is_included(set, i) && !holds(set, i, element))
                return false;
        *result = 1;
        return true;
    case TW_WAIT_ANY:
        for (size_t step = 0, i = first; step < count; step++, i = i + 1 < count ? i + 1 : 0) {
            if (is_included(set, i) && holds(set, i, element)) {
                *result = i;
                cursor.next = i + 1;
                return true;
            }
        }
        *result = SIZE_MAX;
        return false;
    default:
        for (size_t i = 0; i < count; i++)
            if (is_included(set, i) && holds(set, i, element))
                set->found[(*result)++] = i;
        return *result > 0;
    }
}

static bool is_empty(const struct tw_wait_set *set)
{
    for (size_t i = 0; i < set->count; i++)
        if (is_included(set, i))
            return false;
    return true;
}

TW_INLINE size_t evaluate_typed(const struct tw_wait_set *set, struct element element)
{
    if (set->waits && set->mode == TW_WAIT_ALL)
        return wait_for_all(set, element);
    size_t result, first = set->mode == TW_WAIT_ANY && set->count > 0 ? first_to_search(set) : 0;
    if (set->waits && !is_empty(set))
        WAIT_UNTIL(search(set, first, element, &result));
    else if (!search(set, first, element, &result))
        tw_wait_poll();
    return result;
}

static size_t evaluate(const struct tw_entry *entry, const struct tw_wait_set *set)
{
    switch (entry->type) {
    case TW_INT16: return evaluate_typed(set, (struct element){ TW_INT16, 2 });
    case TW_INT32: return evaluate_typed(set, (struct element){ TW_INT32, 4 });
    case TW_INT64: return evaluate_typed(set, (struct element){ TW_INT64, 8 });
    case TW_UINT16: return evaluate_typed(set, (struct element){ TW_UINT16, 2 });
    case TW_UINT32: return evaluate_typed(set, (struct element){ TW_UINT32, 4 });
    default: return evaluate_typed(set, (struct element){ TW_UINT64, 8 });
    }
}

static __attribute__((noinline)) size_t evaluate_in_loop(const struct tw_entry *entry,
                                                         const struct tw_wait_set *set)
{
    tw_forall_begin_wait(set->words);
    size_t result = evaluate(entry, set);
    tw_forall_end_wait();
    return result;
}

static void leave_check(void *unused)
{
    (void)unused;
    tw_check_leave();
}

static size_t evaluate_checked(const struct tw_entry *entry, const struct tw_wait_set *set)
{
    size_t result;
    tw_check_wait(&(struct tw_checked_wait){ set->words, set->count, entry->type, set->comparison, set->value,
                                             set->values != NULL });
    if (tw_loop) { /* it is not cancelled, and a thread's cleanup handlers must nest */
        result = evaluate_in_loop(entry, set);
        tw_check_leave();
        return result;
    }
    pthread_cleanup_push(leave_check, NULL);
    result = evaluate(entry, set);
    pthread_cleanup_pop(true);
    return result;
}

size_t tw_api_wait_or_test(const struct tw_entry *entry, const struct tw_wait_set *set)
{
    bool checked = tw_api_enter_checked(entry);
    if (tw_unlikely(!tw_is_comparison(set->comparison)))
        tw_fatal("%d is not a comparison. Give SHMEM_CMP_EQ, _NE, _GT, _GE, _LT or _LE.", set->comparison);
    /* No PE could change a word that is not symmetric, so the wait would never end. */
    if (set->count > 0)
        tw_map_symaddr(set->words, tw_api_bytes(set->count, entry->bytes), false);
    if (tw_unlikely(checked))
        return evaluate_checked(entry, set);
    return tw_unlikely(tw_loop) ? evaluate_in_loop(entry, set) : evaluate(entry, set);
}

static size_t evaluate_word(const void *word, int comparison, uint64_t value, const struct tw_entry *entry,
                            bool waits)
{
    struct tw_wait_set set = { word, 1, NULL, comparison, waits, TW_WAIT_ALL, .value = value };
    return tw_api_wait_or_test(entry, &set);
}

uint64_t tw_slow_wait(const void *word, int comparison, uint64_t value, const struct tw_entry *entry)
{
    return evaluate_word(word, comparison, value, entry, true);
}

int tw_slow_test(const void *word, int comparison, uint64_t value, const struct tw_entry *entry)
{
    return (int)evaluate_word(word, comparison, value, entry, false);
}

uint64_t tw_api_signal_fetch(const struct tw_entry *entry, const uint64_t *word)
{
    /* Programs spin on this, so where there is a fabric to drive it first makes a test that cannot succeed.
     */
    if (tw_unlikely(tw_map.direct_pes == 0 || tw_context_defers(&tw_default_context)))
        tw_slow_test(word, SHMEM_CMP_LT, 0, entry);
    return __atomic_load_n(word, __ATOMIC_ACQUIRE);
}
