/* Address translation, between pointers and symmetric addresses. Constant while initialised, but for the
 * bounds of the fast paths. */
#pragma once

#include "base/compiler.h"
#include "job/job.h"
#include "memory/segment.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Where this PE has mapped each PE's heap and main data segment, or NULL if it is no neighbour. A fixed
 * address saves the fast path a load, and only the entries in use cost memory. */
extern char *tw_heap_of[TW_PE_LIMIT] TW_HIDDEN, *tw_data_of[TW_PE_LIMIT] TW_HIDDEN;

struct tw_map {
    /* PEs below these bounds may take the fast path. 0 sends every call down the slow one: before
     * initialisation, under checking, and for atomics that the fabric executes. */
    unsigned direct_pes, direct_atomic_pes;
    /* The same, for non-fetching atomics other than a set, and for non-blocking gets of one word. */
    unsigned direct_update_pes, direct_get_nbi_pes;
    struct tw_segment segments[TW_SEGMENTS];
};
extern struct tw_map tw_map TW_HIDDEN;

/* The fast path: gives the address of PE pe's copy, if pe < bound and a load or store can reach it. */
TW_INLINE bool tw_map_direct(const void *address, size_t bytes, int pe, unsigned bound, void **direct)
{
    if (tw_unlikely((unsigned)pe >= bound))
        return false;
    char *base = tw_heap_of[(unsigned)pe];
    size_t offset = (uintptr_t)address - (uintptr_t)tw_map.segments[TW_SEGMENT_HEAP].base;
    if (tw_unlikely(!tw_segment_holds(&tw_map.segments[TW_SEGMENT_HEAP], offset, bytes))) {
        base = tw_data_of[(unsigned)pe];
        offset = (uintptr_t)address - (uintptr_t)tw_map.segments[TW_SEGMENT_DATA].base;
        if (tw_unlikely(!tw_segment_holds(&tw_map.segments[TW_SEGMENT_DATA], offset, bytes)))
            return false;
    }
    if (tw_unlikely(!base))
        return false;
    *direct = base + offset;
    return true;
}

/* Finds an aligned word of 8 bytes in one of those two segments, both of which are writable. */
TW_INLINE bool tw_map_find_word(const void *address, struct tw_symaddr *symaddr)
{
    const struct tw_segment *heap = &tw_map.segments[TW_SEGMENT_HEAP],
                            *data = &tw_map.segments[TW_SEGMENT_DATA];
    if (tw_unlikely((uintptr_t)address % sizeof(uint64_t)))
        return false;
    *symaddr = (struct tw_symaddr){ TW_SEGMENT_HEAP, (uintptr_t)address - (uintptr_t)heap->base };
    if (tw_likely(tw_segment_holds(heap, symaddr->offset, sizeof(uint64_t))))
        return true;
    *symaddr = (struct tw_symaddr){ TW_SEGMENT_DATA, (uintptr_t)address - (uintptr_t)data->base };
    return tw_segment_holds(data, symaddr->offset, sizeof(uint64_t));
}

/* While any suspension lasts, direct_pes and direct_atomic_pes are 0. From any thread. */
void tw_map_suspend_direct(void);
void tw_map_resume_direct(void);

/* False if the range is not symmetric. */
static inline bool tw_map_find(const void *address, size_t bytes, struct tw_symaddr *symaddr)
{
    for (unsigned index = 0; index < TW_SEGMENTS; index++) {
        size_t offset = (uintptr_t)address - (uintptr_t)tw_map.segments[index].base;
        if (offset < tw_map.segments[index].bytes && bytes <= tw_map.segments[index].bytes - offset) {
            *symaddr = (struct tw_symaddr){ index, offset };
            return true;
        }
    }
    return false;
}

_Noreturn void tw_map_refuse(const void *address, size_t bytes);

/* Like tw_map_find, but a range that is not symmetric, or is constant and to be written, ends the job. */
TW_INLINE struct tw_symaddr tw_map_symaddr(const void *address, size_t bytes, bool writing)
{
    struct tw_symaddr symaddr;
    if (tw_unlikely(!tw_map_find(address, bytes, &symaddr) ||
                    (writing && !tw_map.segments[symaddr.segment].writable)))
        tw_map_refuse(address, bytes);
    return symaddr;
}

/* Where a load or store reaches PE pe's copy of an address, or NULL if it is no neighbour. */
void *tw_map_reach(struct tw_symaddr symaddr, int pe);

/* shmem_ptr: NULL for any address or PE that a load cannot reach. Safe at any time. */
void *tw_map_pointer(const void *address, int pe);

/* Set once the program has a pointer into another PE's memory. */
extern _Atomic bool tw_map_pointer_given TW_HIDDEN;

/* Between the two fences of job/start.h. */
void tw_map_prepare(void);

/* Collective: creates the heap and maps the neighbours' memory. */
void tw_map_start(void);

/* The heaps are accessible only up to an offset and a margin, so that mlockall does not make the unused rest
 * resident. These raise and lower that offset in this process. One thread at a time. */
void tw_map_extend_heap(size_t end);
void tw_map_limit_heap(size_t end);

/* At exit the heap stays mapped, since later exit handlers may still read it. */
void tw_map_stop(bool keep_own_heap);
