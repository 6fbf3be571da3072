#include "msg/match.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/list.h"

#include <stdlib.h>

enum { ANY_SOURCE_BIT = 1, ANY_TAG_BIT = 2, INDEXES = 4 };

/* Which fields a receive leaves out. Receives with one mask are hashed by the fields that remain. */
struct mask {
    uint64_t ignore;
    bool any_source;
    size_t receives;
};

static struct {
    struct tw_table posted, unexpected[INDEXES];
    struct mask *masks; /* those in use */
    size_t mask_count, mask_capacity;
    uint64_t sequence;
} state;

static struct mask mask_of(const struct tw_match *wanted)
{
    return (struct mask){ wanted->ignore, wanted->rank == TW_ANY_SOURCE, 0 };
}

static struct mask mask_of_index(unsigned index)
{
    return (struct mask){ index & ANY_TAG_BIT ? TW_ANY_TAG : 0, index & ANY_SOURCE_BIT, 0 };
}

static uint64_t digest(const struct tw_match *match, struct mask mask)
{
    uint64_t source = mask.any_source ? UINT32_MAX : (uint32_t)match->rank;
    return tw_hash(tw_hash(match->key + mask.ignore, source), match->tag & ~mask.ignore);
}

static bool fits(const struct tw_match *wanted, const struct tw_match *message)
{
    return wanted->key == message->key && ((wanted->tag ^ message->tag) & ~wanted->ignore) == 0 &&
           (wanted->rank == TW_ANY_SOURCE || wanted->rank == message->rank);
}

static struct mask *find_or_add_mask(struct mask wanted)
{
    for (struct mask *mask = state.masks; mask != state.masks + state.mask_count; mask++)
        if (mask->ignore == wanted.ignore && mask->any_source == wanted.any_source)
            return mask;
    if (state.mask_count == state.mask_capacity) {
        state.mask_capacity = 2 * state.mask_capacity + INDEXES;
        state.masks = tw_realloc(state.masks, state.mask_capacity * sizeof *state.masks);
    }
    state.masks[state.mask_count] = wanted;
    return &state.masks[state.mask_count++];
}

void tw_match_post(struct tw_posted *receive)
{
    struct mask *mask = find_or_add_mask(mask_of(&receive->match));
    mask->receives++;
    receive->sequence = state.sequence++;
    tw_table_add(&state.posted, &receive->entry, digest(&receive->match, *mask));
}

void tw_match_withdraw(struct tw_posted *receive)
{
    struct mask *mask = find_or_add_mask(mask_of(&receive->match));
    TW_ASSERT(mask->receives > 0);
    if (--mask->receives == 0)
        *mask = state.masks[--state.mask_count];
    tw_table_remove(&state.posted, &receive->entry);
}

static struct tw_posted *earliest_with_mask(const struct tw_match *message, struct mask mask)
{
    TW_TABLE_FOR_KEY (entry, &state.posted, digest(message, mask)) {
        struct tw_posted *receive = TW_CONTAINER(entry, struct tw_posted, entry);
        if (fits(&receive->match, message))
            return receive;
    }
    return NULL;
}

struct tw_posted *tw_match_take_posted(const struct tw_match *message)
{
    struct tw_posted *earliest = NULL;
    for (size_t i = 0; i < state.mask_count; i++) {
        struct tw_posted *receive = earliest_with_mask(message, state.masks[i]);
        if (receive && (!earliest || receive->sequence < earliest->sequence))
            earliest = receive;
    }
    if (earliest)
        tw_match_withdraw(earliest);
    return earliest;
}

static unsigned index_count(const struct tw_unexpected *message) { return message->exact_only ? 1 : INDEXES; }

void tw_match_add_unexpected(struct tw_unexpected *message)
{
    for (unsigned i = 0; i < index_count(message); i++)
        tw_table_add(&state.unexpected[i], &message->entries[i], digest(&message->match, mask_of_index(i)));
}

struct tw_unexpected *tw_match_find_unexpected(const struct tw_match *wanted)
{
    unsigned index =
        (wanted->rank == TW_ANY_SOURCE ? ANY_SOURCE_BIT : 0) | (wanted->ignore ? ANY_TAG_BIT : 0);
    if (!state.unexpected[index].key_count)
        return NULL;
    TW_TABLE_FOR_KEY (entry, &state.unexpected[index], digest(wanted, mask_of_index(index))) {
        struct tw_unexpected *message = TW_CONTAINER(entry - index, struct tw_unexpected, entries);
        if (fits(wanted, &message->match))
            return message;
    }
    return NULL;
}

struct tw_unexpected *tw_match_take_unexpected(const struct tw_match *wanted)
{
    struct tw_unexpected *message = tw_match_find_unexpected(wanted);
    for (unsigned i = 0; message && i < index_count(message); i++)
        tw_table_remove(&state.unexpected[i], &message->entries[i]);
    return message;
}

void tw_match_clear(void)
{
    tw_table_clear(&state.posted);
    for (unsigned i = 0; i < INDEXES; i++)
        tw_table_clear(&state.unexpected[i]);
    free(state.masks);
    state = (__typeof__(state)){ 0 };
}
