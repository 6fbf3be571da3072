#include "coll/active_set.h"

#include "base/error.h"
#include "job/job.h"

#include <stdlib.h>

/* The most recently used comes first. The list is short, so it is searched in that order. */
static struct tw_lock lock;
static struct tw_list sets;
static size_t set_count;

static struct tw_communicator *create_communicator(int start, int log_stride, int size, const void *psync)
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
    struct tw_symaddr address = tw_map_symaddr(psync, 1, false);
    uint64_t key =
        tw_hash(tw_hash(tw_hash(address.segment, address.offset), (uint64_t)start << 32 | (uint64_t)size),
                (uint64_t)group.stride);
    return tw_communicator_create(&group, key);
}

static bool is_in_use(const struct tw_active_set *set)
{
    return atomic_load_explicit(&set->in_use, memory_order_acquire);
}

static void drop(struct tw_active_set *set)
{
    tw_list_remove(&sets, &set->link);
    set_count--;
    tw_communicator_destroy(set->comm);
    free(set);
}

static __attribute__((noinline)) struct tw_active_set *add(int start, int log_stride, int size,
                                                           const void *psync)
{
    struct tw_active_set *set = tw_malloc(sizeof *set);
    *set = (struct tw_active_set){ .comm = create_communicator(start, log_stride, size, psync),
                                   .psync = psync,
                                   .start = start,
                                   .log_stride = log_stride,
                                   .size = size };
    for (struct tw_link *link = sets.last, *newer; link && set_count >= TW_ACTIVE_SETS_KEPT; link = newer) {
        newer = link->previous;
        if (!is_in_use(TW_CONTAINER(link, struct tw_active_set, link)))
            drop(TW_CONTAINER(link, struct tw_active_set, link));
    }
    tw_list_prepend(&sets, &set->link);
    set_count++;
    return set;
}

TW_INLINE struct tw_active_set *find(int start, int log_stride, int size, const void *psync)
{
    TW_LIST_FOR_EACH (set, &sets, struct tw_active_set, link)
        if (set->psync == psync && set->start == start && set->log_stride == log_stride && set->size == size)
            return set;
    return add(start, log_stride, size, psync);
}

struct tw_active_set *tw_active_set_acquire(int start, int log_stride, int size, const void *psync)
{
    tw_lock(&lock);
    struct tw_active_set *set = find(start, log_stride, size, psync);
    if (tw_unlikely(is_in_use(set)))
        tw_fatal("another thread of this PE is in a collective with the same active set and pSync. Give each "
                 "thread its own pSync.");
    atomic_store_explicit(&set->in_use, true, memory_order_relaxed);
    if (sets.first != &set->link) {
        tw_list_remove(&sets, &set->link);
        tw_list_prepend(&sets, &set->link);
    }
    tw_unlock(&lock);
    return set;
}

void tw_active_sets_stop(void)
{
    TW_LIST_FOR_EACH (set, &sets, struct tw_active_set, link)
        drop(set);
}
