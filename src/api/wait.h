/* The cores of the waits and tests. Loads acquire, pairing with the writer's fence or atomic. */
#pragma once

#include "api/entry.h"
#include "api/handle.h"
#include "api/word.h"

enum tw_wait_mode { TW_WAIT_ALL, TW_WAIT_ANY, TW_WAIT_SOME };

/* The specification's wait set: an array of the entry's type, and the condition on it. */
struct tw_wait_set {
    const void *words;
    size_t count;
    const int *excluded; /* or NULL */
    int comparison;
    bool waits; /* or else it only tests */
    enum tw_wait_mode mode;
    uint64_t value;
    const void *values; /* one for each word; if NULL, `value` serves for all */
    size_t *found;      /* for TW_WAIT_SOME */
};

/* Every wait and test that leaves the fast path passes through here. Returns what the routine does. */
size_t tw_api_wait_or_test(const struct tw_entry *entry, const struct tw_wait_set *set);

/* For routines.txt, whose names for the arguments they use. */
#define TW_API_WAIT(...) \
    tw_api_wait_or_test(entry, &(struct tw_wait_set){ ivars, nelems, status, cmp, true, __VA_ARGS__ })
#define TW_API_TEST(...) \
    tw_api_wait_or_test(entry, &(struct tw_wait_set){ ivars, nelems, status, cmp, false, __VA_ARGS__ })

/* Returns the value that met the condition. */
uint64_t tw_slow_wait(const void *word, int comparison, uint64_t value, const struct tw_entry *entry);
int tw_slow_test(const void *word, int comparison, uint64_t value, const struct tw_entry *entry);
uint64_t tw_api_signal_fetch(const struct tw_entry *entry, const uint64_t *word);

TW_INLINE bool tw_is_comparison(int comparison)
{
    return comparison >= SHMEM_CMP_LT && comparison <= SHMEM_CMP_GE;
}

/* The operator has a bit for each outcome that satisfies it, so no branch depends on it. */
#define TW_COMPARES(type, left, comparison, right) \
    ((comparison) >> (((type)(left) >= (type)(right)) + ((type)(left) > (type)(right))) & 1)

TW_INLINE bool tw_compares(enum tw_type type, uint64_t left, int comparison, uint64_t right)
{
    switch (type) {
    case TW_INT16: return TW_COMPARES(int16_t, left, comparison, right);
    case TW_INT32: return TW_COMPARES(int32_t, left, comparison, right);
    case TW_INT64: return TW_COMPARES(int64_t, left, comparison, right);
    case TW_UINT16: return TW_COMPARES(uint16_t, left, comparison, right);
    case TW_UINT32: return TW_COMPARES(uint32_t, left, comparison, right);
    default: return TW_COMPARES(uint64_t, left, comparison, right);
    }
}

TW_INLINE bool tw_api_holds_already(const struct tw_entry *entry, const void *word, int comparison,
                                    uint64_t value, uint64_t *seen)
{
    if (tw_unlikely(tw_map.direct_pes == 0 || !tw_is_comparison(comparison)))
        return false;
    *seen = tw_word_load(word, entry->bytes, __ATOMIC_ACQUIRE);
    return tw_likely(tw_compares(entry->type, *seen, comparison, value));
}

TW_INLINE uint64_t tw_api_wait(const struct tw_entry *entry, const void *word, int comparison, uint64_t value)
{
    uint64_t seen;
    if (tw_api_holds_already(entry, word, comparison, value, &seen))
        return seen;
    return tw_slow_wait(word, comparison, value, entry);
}

TW_INLINE int tw_api_test(const struct tw_entry *entry, const void *word, int comparison, uint64_t value)
{
    uint64_t seen;
    if (tw_api_holds_already(entry, word, comparison, value, &seen))
        return 1;
    return tw_slow_test(word, comparison, value, entry);
}
