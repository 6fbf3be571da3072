#include "check/site.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/sleep.h"
#include "check/stack_text.h"

#include <stdlib.h>
#include <string.h>

/* With libtwill.a a site has all of TW_SITE_FRAMES, since the first are Twill's own. */
enum { PROGRAM_FRAMES = 5, MOST_SLOTS = 12, MOST_CACHED = 65536, LARGEST_FRAME = 16 << 20, FIRST_CALLS = 16 };

/* A stack that was unwound, and the slots in it that held its return addresses. */
struct cached_stack {
    struct tw_table_entry entry;
    struct tw_link link;
    const struct tw_site *site;
    uintptr_t frame;
    size_t slot_count;
    struct slot {
        const uintptr_t *address;
        uintptr_t value;
    } slots[MOST_SLOTS];
};

struct known_site {
    struct tw_table_entry entry;
    struct tw_site site;
};

static const struct tw_site *intern(const struct tw_stack *stack)
{
    static struct tw_lock lock;
    static struct tw_table sites;
    struct tw_site site;
    memcpy(site.frames, stack->frames, sizeof site.frames);
    uint64_t key = tw_hash_bytes(0, &site, sizeof site);
    struct known_site *known = NULL;
    tw_lock(&lock);
    TW_TABLE_FOR_KEY (each, &sites, key)
        if (memcmp(&TW_CONTAINER(each, struct known_site, entry)->site, &site, sizeof site) == 0)
            known = TW_CONTAINER(each, struct known_site, entry);
    if (!known) {
        known = tw_malloc(sizeof *known);
        known->site = site;
        tw_table_add(&sites, &known->entry, key);
    }
    tw_unlock(&lock);
    return &known->site;
}

#define READS_THE_STACK __attribute__((no_sanitize("address", "thread")))

/* On x86-64 it is the first word tried. On aarch64 it is anywhere in the frame, and its top bits may hold a
 * signature. */
READS_THE_STACK static const uintptr_t *find_slot(struct tw_unwound frame, uintptr_t bottom)
{
    if (frame.interrupted || frame.stack_pointer - bottom > LARGEST_FRAME) /* it is on another stack */
        return NULL;
    for (const uintptr_t *slot = (const uintptr_t *)frame.stack_pointer - 1; (uintptr_t)slot >= bottom;
         slot--)
        if ((*slot ^ frame.address) << 16 == 0)
            return slot;
    return NULL;
}

struct unwinding {
    struct cached_stack *cached;
    struct tw_stack stack;
    uintptr_t bottom; /* of the frame that returns to the next one visited */
};

READS_THE_STACK static bool keep(struct tw_unwound frame, void *argument)
{
    struct unwinding *unwinding = argument;
    struct cached_stack *cached = unwinding->cached;
    uintptr_t bottom = unwinding->bottom;
    unwinding->bottom = frame.stack_pointer;
    if (!cached->slot_count && frame.stack_pointer <= cached->frame) /* below tw_site_current's caller */
        return true;
    const uintptr_t *slot = find_slot(frame, bottom);
    if (!slot)
        return false;
    cached->slots[cached->slot_count++] = (struct slot){ slot, *slot };
    tw_stack_add(&unwinding->stack, frame);
    return cached->slot_count < MOST_SLOTS &&
           unwinding->stack.count < (tw_stack_omits_twill() ? PROGRAM_FRAMES : TW_SITE_FRAMES);
}

static __attribute__((noinline)) const struct tw_site *unwind(struct tw_site_cache *cache, uintptr_t frame,
                                                              uint64_t key)
{
    if (cache->count == MOST_CACHED)
        tw_site_cache_clear(cache);
    struct unwinding unwinding = { .cached = tw_calloc(1, sizeof *unwinding.cached) };
    unwinding.cached->frame = frame;
    tw_stack_unwind(keep, &unwinding);
    tw_table_add(&cache->table, &unwinding.cached->entry, key);
    tw_list_append(&cache->entries, &unwinding.cached->link);
    cache->count++;
    return unwinding.cached->site = intern(&unwinding.stack);
}

/* A slot is read only if those below it match, so the same functions are running, and it is in the stack. */
READS_THE_STACK __attribute__((noinline)) const struct tw_site *tw_site_current(struct tw_site_cache *cache)
{
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    uint64_t key = tw_hash(frame, (uintptr_t)tw_routine);
    TW_TABLE_FOR_KEY (each, &cache->table, key) {
        const struct cached_stack *cached = TW_CONTAINER(each, struct cached_stack, entry);
        size_t same = 0;
        while (cached->frame == frame && same < cached->slot_count &&
               *cached->slots[same].address == cached->slots[same].value)
            same++;
        if (same == cached->slot_count)
            return cached->site;
    }
    const struct tw_site *site = unwind(cache, frame, key);
    __asm__ volatile(""); /* a jump to that function would give up this frame */
    return site;
}

void tw_site_cache_clear(struct tw_site_cache *cache)
{
    TW_LIST_FOR_EACH (cached, &cache->entries, struct cached_stack, link)
        free(cached);
    tw_table_clear(&cache->table);
    *cache = (struct tw_site_cache){ 0 };
}

void tw_site_format(const struct tw_site *site, char *text, size_t capacity)
{
    struct tw_stack stack = { 0 };
    for (; stack.count < TW_SITE_FRAMES && site->frames[stack.count].address; stack.count++)
        stack.frames[stack.count] = site->frames[stack.count];
    tw_stack_callers(&stack, text, capacity);
}

bool tw_site_sample(const void *return_address)
{
    /* Sites that collide share a count, and racing threads may lose an increment. Both only change which
     * calls are sampled. */
    static atomic_uint counts[4093];
    atomic_uint *count = &counts[(uint32_t)(uintptr_t)return_address % TW_COUNT(counts)];
    unsigned calls = atomic_load_explicit(count, memory_order_relaxed);
    atomic_store_explicit(count, calls + 1, memory_order_relaxed);
    return calls < FIRST_CALLS || (calls & (calls - 1)) == 0;
}
