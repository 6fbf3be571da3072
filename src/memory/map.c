#include "memory/map.h"

#include "base/error.h"
#include "job/job.h"
#include "job/launcher.h"
#include "memory/commons.h"
#include "memory/heap.h"
#include "memory/memfd.h"
#include "memory/statics.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

struct tw_map tw_map;
_Atomic bool tw_map_pointer_given;
char *tw_heap_of[TW_PE_LIMIT], *tw_data_of[TW_PE_LIMIT];

static int heap_file;
static size_t accessible; /* bytes at the start of each heap */

/* What a PE tells its neighbours, so that they can open its memory. */
struct card {
    struct tw_budget budget;
    int32_t pid; /* of the calling thread, since the main one may have ended */
    int32_t heap_file, statics_file, commons_file;
};

static size_t file_offset(unsigned space) { return tw_statics.file_offsets[space - TW_SPACE_DATA]; }

static char *map_heap(int file, size_t alignment)
{
    size_t bytes = tw_map.spaces[TW_SPACE_HEAP].bytes;
    char *base = tw_memfd_map(file, 0, bytes, alignment);
    madvise(base, bytes, MADV_HUGEPAGE);
    return base;
}

static void map_neighbour(int pe, const struct card *card)
{
    int file = tw_memfd_open(pe, card->pid, card->heap_file);
    tw_heap_of[pe] = map_heap(file, TW_HEAP_UNIT);
    close(file);
    file = tw_memfd_open(pe, card->pid, card->statics_file);
    tw_data_of[pe] = tw_memfd_map(file, 0, tw_statics.file_bytes, 0) + file_offset(TW_SPACE_DATA);
    close(file);
}

static int create(const char *name, size_t bytes)
{
    int file = tw_memfd_create(name, bytes);
    if (file < 0)
        tw_fatal_system("create shared memory");
    return file;
}

void tw_map_start(void)
{
    int leader = tw_job.neighbours[0];
    struct card mine = { .budget = tw_budget_measure(), .pid = gettid(), .statics_file = tw_statics.file };
    mine.heap_file = heap_file = create("twill-heap", mine.budget.bytes);
    mine.commons_file = tw_job.pe == leader ? create("twill-commons", 0) : -1;
    struct card *cards = tw_calloc((size_t)tw_job.pes, sizeof *cards);
    tw_launcher_allgather(&mine, sizeof mine, cards);

    struct tw_budget budget = cards[0].budget;
    for (int pe = 1; pe < tw_job.pes; pe++)
        budget = cards[pe].budget.bytes < budget.bytes ? cards[pe].budget : budget;
    struct tw_space *heap = &tw_map.spaces[TW_SPACE_HEAP];
    *heap = (struct tw_space){ .bytes = budget.bytes, .writable = true };
    heap->base = map_heap(heap_file, tw_budget_alignment(budget.bytes));
    tw_heap_start(heap->base, budget);
    memcpy(&tw_map.spaces[TW_SPACE_DATA], tw_statics.image.spaces, sizeof tw_statics.image.spaces);

    tw_heap_of[tw_job.pe] = heap->base;
    tw_data_of[tw_job.pe] = tw_map.spaces[TW_SPACE_DATA].base;
    for (int i = 0; i < tw_job.neighbour_count; i++)
        if (i != tw_job.neighbour_rank)
            map_neighbour(tw_job.neighbours[i], &cards[tw_job.neighbours[i]]);
    accessible = budget.bytes;
    tw_map_limit_heap(0);
    tw_commons_start(tw_job.pe == leader
                         ? mine.commons_file
                         : tw_memfd_open(leader, cards[leader].pid, cards[leader].commons_file));
    free(cards);
}

/* The margin covers what the transport registers ahead of the high-water mark. */
static size_t with_margin(size_t end)
{
    size_t heap_bytes = tw_map.spaces[TW_SPACE_HEAP].bytes;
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

void tw_map_extend_heap(size_t end) { set_accessible(TW_MAX(with_margin(end), accessible)); }
void tw_map_limit_heap(size_t end) { set_accessible(TW_MIN(with_margin(end), accessible)); }

void tw_map_stop(bool keep_own_heap)
{
    for (int i = 0; i < tw_job.neighbour_count; i++) {
        int pe = tw_job.neighbours[i];
        if (i != tw_job.neighbour_rank)
            tw_memfd_unmap(tw_data_of[pe] - file_offset(TW_SPACE_DATA), tw_statics.file_bytes);
        if (i != tw_job.neighbour_rank || !keep_own_heap)
            tw_memfd_unmap(tw_heap_of[pe], tw_map.spaces[TW_SPACE_HEAP].bytes);
        tw_heap_of[pe] = tw_data_of[pe] = NULL;
    }
    tw_commons_stop();
    tw_heap_stop();
    close(heap_file);
    tw_map = (struct tw_map){ 0 };
}

void *tw_map_reach(struct tw_place place, int pe)
{
    if (!tw_heap_of[pe])
        return NULL;
    if (place.space == TW_SPACE_HEAP)
        return tw_heap_of[pe] + place.offset;
    if (pe == tw_job.pe || tw_map.spaces[place.space].identical)
        return tw_map.spaces[place.space].base + place.offset;
    return tw_data_of[pe] - file_offset(TW_SPACE_DATA) + file_offset(place.space) + place.offset;
}

void *tw_map_pointer(const void *address, int pe)
{
    struct tw_place place;
    if (tw_unlikely(!tw_map_pointer_given) && pe != tw_job.pe)
        tw_map_pointer_given = true;
    return pe >= 0 && pe < tw_job.pes && tw_map_find(address, 1, &place) ? tw_map_reach(place, pe) : NULL;
}

void tw_map_refuse(const void *address, size_t bytes)
{
    struct tw_place place;
    if (tw_map_find(address, bytes, &place))
        tw_fatal("address %p is a constant and cannot be written. Use a variable that is not const.",
                 address);
    if (tw_map_find(address, 1, &place))
        tw_fatal("%zu bytes from address %p run past the end of symmetric memory. Check the count.", bytes,
                 address);
    tw_fatal(
        "address %p is not symmetric. Use memory from shmem_malloc, or a global or static variable of the "
        "executable.",
        address);
}
