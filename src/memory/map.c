#include "memory/map.h"

#include "base/error.h"
#include "base/settings.h"
#include "base/sleep.h"
#include "job/job.h"
#include "job/launcher.h"
#include "memory/exchange.h"
#include "memory/heap.h"
#include "memory/huge.h"
#include "memory/hugetlb.h"
#include "memory/memfd.h"
#include "memory/node_segment.h"
#include "memory/statics.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

struct tw_map tw_map;
_Atomic bool tw_map_pointer_given;
char *tw_heap_of[TW_PE_LIMIT], *tw_data_of[TW_PE_LIMIT];

static int heap_file;
static size_t accessible;      /* bytes at the start of each heap */
static unsigned address_fence; /* that published the sockets' addresses */

/* The descriptors that a PE passes to its neighbours. Only the first neighbour has the last of these. A file
 * of reserved huge pages may follow. */
enum { HEAP_FILE, STATICS_FILE, NODE_SEGMENT_FILE };

static size_t file_offset(unsigned index) { return tw_statics.file_offsets[index - TW_SEGMENT_DATA]; }

static char *map_heap(int file, size_t alignment)
{
    size_t bytes = tw_map.segments[TW_SEGMENT_HEAP].bytes;
    char *base = tw_memfd_map(file, 0, bytes, alignment);
    tw_huge_advise(base, bytes);
    return base;
}

static char *map_statics(int file)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        tw_fatal_system("map shared memory");
    size_t bytes = tw_statics.file_bytes;
    return tw_memfd_map(file, (size_t)status.st_size - bytes, bytes,
                        bytes < TW_STATICS_LARGE_BYTES ? 0 : TW_HEAP_UNIT);
}

static void map_neighbour(int pe, const int *files, int count)
{
    int huge_file = NODE_SEGMENT_FILE + (pe == tw_job.neighbours[0]);
    tw_heap_of[pe] = map_heap(files[HEAP_FILE], TW_HEAP_UNIT);
    tw_data_of[pe] = map_statics(files[STATICS_FILE]) + file_offset(TW_SEGMENT_DATA);
    if (huge_file < count)
        tw_hugetlb_add_neighbour(tw_heap_of[pe], files[HEAP_FILE], files[huge_file]);
    if (pe != tw_job.neighbours[0])
        return;
    int node_file = tw_memfd_keep(files[NODE_SEGMENT_FILE]);
    if (node_file < 0)
        tw_fatal_system("open the library's shared memory");
    tw_node_segment_start(node_file);
}

static int create(const char *name, size_t bytes)
{
    int file = tw_memfd_create(name, bytes);
    if (file < 0)
        tw_fatal_system("create shared memory");
    return file;
}

static bool may_have_neighbours(void) { return tw_job.pes > 1 && tw_settings.shared_pes != 1; }

void tw_map_prepare(void)
{
    if (!may_have_neighbours())
        return;
    struct tw_exchange_address address;
    tw_exchange_open(&address);
    address_fence = tw_launcher_put("exchange", &address, sizeof address);
}

static void share_with_neighbours(void)
{
    int files[TW_EXCHANGE_FILES] = { [HEAP_FILE] = heap_file, [STATICS_FILE] = tw_statics.file };
    int count = NODE_SEGMENT_FILE, huge_file = tw_hugetlb_start(tw_heap_of[tw_job.pe], heap_file);
    if (tw_job.neighbour_rank == 0) {
        files[count++] = create("twill-node", 0);
        tw_node_segment_start(files[NODE_SEGMENT_FILE]);
    }
    if (huge_file >= 0)
        files[count++] = huge_file;
    if (tw_job.neighbour_count > 1) {
        struct tw_exchange_address previous, next;
        tw_launcher_get(address_fence, tw_exchange_previous_pe(), "exchange", &previous, sizeof previous);
        tw_launcher_get(address_fence, tw_exchange_next_pe(), "exchange", &next, sizeof next);
        tw_exchange_run(&previous, &next, files, count, map_neighbour);
    } else if (may_have_neighbours()) {
        tw_exchange_close();
    }
}

void tw_map_start(void)
{
    struct tw_budget budget = tw_budget_decide();
    heap_file = create("twill-heap", budget.bytes);
    struct tw_segment *heap = &tw_map.segments[TW_SEGMENT_HEAP];
    *heap = (struct tw_segment){ .bytes = budget.bytes, .writable = true };
    heap->base = map_heap(heap_file, tw_budget_alignment(budget.bytes));
    tw_heap_start(heap->base, budget);
    tw_huge_start(heap->base, budget.bytes, heap_file);
    memcpy(&tw_map.segments[TW_SEGMENT_DATA], tw_statics.image.segments, sizeof tw_statics.image.segments);

    tw_heap_of[tw_job.pe] = heap->base;
    tw_data_of[tw_job.pe] = tw_map.segments[TW_SEGMENT_DATA].base;
    share_with_neighbours();
    accessible = budget.bytes;
    tw_map_limit_heap(0);
}

/* The margin covers what the transport registers ahead of the high-water mark. */
static size_t with_margin(size_t end)
{
    size_t heap_bytes = tw_map.segments[TW_SEGMENT_HEAP].bytes;
    end = TW_MIN(end, heap_bytes);
    end += 2 * TW_HEAP_UNIT + TW_MIN(end / 4, 256 * TW_HEAP_UNIT);
    return TW_MIN(TW_ROUND_UP(end, TW_HEAP_UNIT), heap_bytes);
}

static void set_accessible(size_t bytes)
{
    size_t low = TW_MIN(bytes, accessible), high = TW_MAX(bytes, accessible);
    int protection = bytes > accessible ? PROT_READ | PROT_WRITE : PROT_NONE;
    for (int i = 0; i < tw_job.neighbour_count && low < high; i++)
        if (mprotect(tw_heap_of[tw_job.neighbours[i]] + low, high - low, protection) != 0)
            tw_fatal_system("change the protection of the heap");
    accessible = bytes;
}

void tw_map_extend_heap(size_t end)
{
    if (with_margin(end) > accessible)
        set_accessible(with_margin(end));
}

void tw_map_limit_heap(size_t end) { set_accessible(TW_MIN(with_margin(end), accessible)); }

void tw_map_stop(bool keep_own_heap)
{
    for (int i = 0; i < tw_job.neighbour_count; i++) {
        int pe = tw_job.neighbours[i];
        if (i != tw_job.neighbour_rank)
            tw_memfd_unmap(tw_data_of[pe] - file_offset(TW_SEGMENT_DATA), tw_statics.file_bytes);
        if (i != tw_job.neighbour_rank || !keep_own_heap)
            tw_memfd_unmap(tw_heap_of[pe], tw_map.segments[TW_SEGMENT_HEAP].bytes);
        tw_heap_of[pe] = tw_data_of[pe] = NULL;
    }
    tw_node_segment_stop();
    tw_hugetlb_stop();
    tw_huge_stop();
    tw_heap_stop();
    close(heap_file);
    tw_map = (struct tw_map){ 0 };
}

static struct {
    struct tw_lock lock;
    unsigned count, pes, atomic_pes;
} suspension;

/* Other threads read the bounds meanwhile with plain loads, but either value is right for them. */
static __attribute__((noinline, no_sanitize("thread"))) void set_bounds(unsigned pes, unsigned atomic_pes)
{
    *(volatile unsigned *)&tw_map.direct_pes = pes;
    *(volatile unsigned *)&tw_map.direct_atomic_pes = atomic_pes;
}

void tw_map_suspend_direct(void)
{
    tw_lock(&suspension.lock);
    if (suspension.count++ == 0) {
        suspension.pes = tw_map.direct_pes;
        suspension.atomic_pes = tw_map.direct_atomic_pes;
        set_bounds(0, 0);
    }
    tw_unlock(&suspension.lock);
}

void tw_map_resume_direct(void)
{
    tw_lock(&suspension.lock);
    if (--suspension.count == 0)
        set_bounds(suspension.pes, suspension.atomic_pes);
    tw_unlock(&suspension.lock);
}

void *tw_map_reach(struct tw_symaddr symaddr, int pe)
{
    if (!tw_heap_of[pe])
        return NULL;
    if (symaddr.segment == TW_SEGMENT_HEAP)
        return tw_heap_of[pe] + symaddr.offset;
    if (pe == tw_job.pe || tw_map.segments[symaddr.segment].identical)
        return tw_map.segments[symaddr.segment].base + symaddr.offset;
    return tw_data_of[pe] - file_offset(TW_SEGMENT_DATA) + file_offset(symaddr.segment) + symaddr.offset;
}

void *tw_map_pointer(const void *address, int pe)
{
    struct tw_symaddr symaddr;
    if (tw_unlikely(!tw_map_pointer_given) && pe != tw_job.pe) {
        tw_map_pointer_given = true;
        TW_FULL_FENCE(); /* pairs with the pipeline's end_sample */
    }
    return pe >= 0 && pe < tw_job.pes && tw_map_find(address, 1, &symaddr) ? tw_map_reach(symaddr, pe) : NULL;
}

void tw_map_refuse(const void *address, size_t bytes)
{
    struct tw_symaddr symaddr;
    if (tw_map_find(address, bytes, &symaddr))
        tw_fatal("address %p%s is a constant and cannot be written. Use a variable that is not const.",
                 address, TW_NAME(address));
    if (tw_map_find(address, 1, &symaddr))
        tw_fatal("%zu bytes from address %p%s run past the end of symmetric memory. Check the count.", bytes,
                 address, TW_NAME(address));
    tw_fatal(
        "address %p is not symmetric. Use memory from shmem_malloc, or a global or static variable of the "
        "executable.",
        address);
}
