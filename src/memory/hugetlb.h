/* Reserved huge pages (hugetlbfs) for large ranges of the heap, on hosts that have a pool of them.
 *
 * The pool may be far smaller than the heap, and a fault that finds it empty kills the process. So each PE
 * has a second memfd. Once every PE has reserved a range in its own, they all map those files over that range
 * of the heaps. The ranges are the same on every PE. tw_hugetlb_return_unused runs on one thread, and the
 * other calls on one thread at a time. */
#pragma once

#include "memory/allocator.h"

#include <stdint.h>

/* Smaller ranges are not worth a collective and a new mapping of every neighbour. */
enum { TW_HUGETLB_LEAST_BYTES = 16 << 20 };

/* The host's pages of 2 MiB. Needs no start. */
struct tw_hugetlb_pool {
    uint64_t pages; /* with those that the kernel may add on demand */
    uint64_t available;
};
struct tw_hugetlb_pool tw_hugetlb_pool(void);

/* Returns this PE's second file, or -1 if it can have no reserved pages. */
int tw_hugetlb_start(char *heap, int heap_file);

/* Keeps copies of the descriptors. */
void tw_hugetlb_add_neighbour(char *heap, int heap_file, int huge_file);
void tw_hugetlb_stop(void);

/* For whole units that hold nothing yet. False if the pool cannot cover them. Either way, tw_hugetlb_map
 * follows if it succeeded on every PE, and tw_hugetlb_cancel if not. After the first, no PE may use the range
 * before a barrier. */
bool tw_hugetlb_reserve(struct tw_extent units, bool zeroed);
void tw_hugetlb_map(struct tw_extent units);
void tw_hugetlb_cancel(struct tw_extent units);

/* Goes back to ordinary pages for a block, or the end of one. What lies before it is preserved. Every PE
 * calls it, between two barriers that enclose no use of the block. The pages are kept for a while. */
void tw_hugetlb_release(struct tw_extent freed);

/* Returns how long it can be left, in nanoseconds. */
uint64_t tw_hugetlb_return_unused(void);
