/* An active set gets a circle on first use, and keeps it until finalize. Its pSync is never touched, but is
 * part of its name: threads may work on one set at once, if their pSyncs differ. */
#include "base/error.h"
#include "coll/circle.h"
#include "coll/coll.h"
#include "coll/team.h"
#include "job/job.h"

#include <stdlib.h>

enum { SET_LIMIT = TW_BOARDS_PER_PE - TW_TEAM_LIMIT, BUCKETS = 1024 };

/* Entries are only added, at the head, so a reader needs no lock. */
static struct entry {
    struct entry *next;
    const void *psync;
    int start, log_stride, size;
    struct tw_circle *circle;
} * _Atomic buckets[BUCKETS];
static struct tw_lock adding_lock;
static int set_count;

static struct tw_circle *create(int start, int log_stride, int size, const void *psync)
{
    struct tw_group world = tw_group_world(), group;
    bool stride_is_valid = size == 1 || (log_stride >= 0 && log_stride <= 30);
    if (!stride_is_valid || !tw_group_subset(&world, start, size == 1 ? 1 : 1 << log_stride, size, &group))
        tw_fatal("the active set with PE_start %d, logPE_stride %d and PE_size %d is out of range. Keep it "
                 "within PEs 0 to %d.",
                 start, log_stride, size, tw_job.pes - 1);
    if (group.rank < 0)
        tw_fatal(
            "this PE is not in the active set with PE_start %d, logPE_stride %d and PE_size %d. Only its "
            "members may call.",
            start, log_stride, size);
    if (set_count++ == SET_LIMIT)
        tw_fatal("this PE has used %d different pairs of active set and pSync, which is the limit. Reuse the "
                 "pSync arrays, or use teams.",
                 SET_LIMIT);
    struct tw_symaddr place = tw_map_symaddr(psync, 1, false);
    uint64_t key =
        tw_hash(tw_hash(tw_hash(place.segment, place.offset), (uint64_t)start << 32 | (uint64_t)size),
                (uint64_t)group.stride);
    return tw_circle_create(&group, key);
}

struct tw_circle *tw_active_set(int start, int log_stride, int size, const void *psync)
{
    size_t bucket =
        ((uintptr_t)psync / 8 + (size_t)start * 61 + (size_t)size * 7 + (size_t)log_stride) % BUCKETS;
    struct entry *entry = atomic_load_explicit(&buckets[bucket], memory_order_acquire);
    for (; entry; entry = entry->next)
        if (entry->psync == psync && entry->start == start && entry->log_stride == log_stride &&
            entry->size == size)
            return entry->circle;

    entry = tw_malloc(sizeof *entry);
    tw_lock(&adding_lock);
    *entry = (struct entry){ buckets[bucket], psync, start,
                             log_stride,      size,  create(start, log_stride, size, psync) };
    atomic_store_explicit(&buckets[bucket], entry, memory_order_release);
    tw_unlock(&adding_lock);
    return entry->circle;
}

void tw_active_sets_stop(void)
{
    for (size_t i = 0; i < BUCKETS; i++) {
        for (struct entry *entry = atomic_exchange(&buckets[i], NULL), *next; entry; entry = next) {
            next = entry->next;
            tw_circle_destroy(entry->circle);
            free(entry);
        }
    }
    set_count = 0;
}
