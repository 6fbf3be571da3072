#include "memory/hugetlb.h"

#include "base/error.h"
#include "base/files.h"
#include "base/settings.h"
#include "job/job.h"
#include "memory/budget.h"
#include "memory/huge.h"
#include "memory/memfd.h"
#include "memory/numa.h"
#include "memory/reclaim.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define UNIT TW_HEAP_UNIT
#define POOL "/sys/kernel/mm/hugepages/hugepages-2048kB/"

/* Each range takes two entries of vm.max_map_count for each neighbour. */
enum { RANGE_LIMIT = 128, NODE_RANGE_LIMIT = 8192 };

/* This PE's first. None if it can have no reserved pages. */
static struct heap {
    char *base;
    struct tw_memfd ordinary, huge;
} * heaps;
static int heap_count;

/* The lock guards changes to these against the thread that returns pages. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct tw_extent ranges[RANGE_LIMIT]; /* ascending */
static size_t range_count;
static uint64_t return_ns; /* when the pages outside the ranges are due, or 0 if there are none */

static uint64_t pool_number(const char *path)
{
    uint64_t number = tw_number_in_file(path);
    return number == UINT64_MAX ? 0 : number;
}

static uint64_t pool_pages(void)
{
    return pool_number(POOL "nr_hugepages") + pool_number(POOL "nr_overcommit_hugepages");
}

struct tw_hugetlb_pool tw_hugetlb_pool(void)
{
    uint64_t unused = pool_number(POOL "free_hugepages"), promised = pool_number(POOL "resv_hugepages");
    return (struct tw_hugetlb_pool){ pool_pages(), unused - TW_MIN(unused, promised) };
}

static void add_heap(char *base, int heap_file, int huge_file)
{
    int ordinary = tw_memfd_keep(heap_file), huge = ordinary < 0 ? -1 : tw_memfd_keep(huge_file);
    if (huge >= 0)
        heaps[heap_count++] = (struct heap){ base, tw_memfd_identify(ordinary), tw_memfd_identify(huge) };
    else if (ordinary >= 0)
        close(ordinary);
}

int tw_hugetlb_start(char *heap, int heap_file)
{
    range_count = return_ns = 0;
    if (!tw_settings.huge_pages || !pool_pages())
        return -1;
    tw_allow_open_files(1024 + 2L * tw_job.neighbour_count);
    /* The two descriptors for each neighbour must leave the program and the fabric more than half. */
    int file = sysconf(_SC_OPEN_MAX) < 64 + 4L * tw_job.neighbour_count
                   ? -1
                   : tw_memfd_create_huge("twill-heap-huge");
    if (file < 0)
        return -1;
    heaps = tw_calloc((size_t)tw_job.neighbour_count, sizeof *heaps);
    add_heap(heap, heap_file, file);
    close(file);
    return heap_count ? heaps->huge.file : -1;
}

void tw_hugetlb_add_neighbour(char *heap, int heap_file, int huge_file)
{
    if (heap_count)
        add_heap(heap, heap_file, huge_file);
}

void tw_hugetlb_stop(void)
{
    while (heap_count) {
        tw_memfd_close(heaps[--heap_count].ordinary);
        tw_memfd_close(heaps[heap_count].huge);
    }
    free(heaps);
    heaps = NULL;
}

static bool has_every_file(void)
{
    for (int i = 0; i < heap_count; i++)
        if (!tw_memfd_is_open(heaps[i].ordinary) || !tw_memfd_is_open(heaps[i].huge))
            return false;
    return heap_count == tw_job.neighbour_count;
}

static size_t end_of(struct tw_extent range) { return range.offset + range.bytes; }

static bool punch(struct tw_memfd memfd, size_t start, size_t end)
{
    return start == end ||
           TEMP_FAILURE_RETRY(fallocate(memfd.file, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, (off_t)start,
                                        (off_t)(end - start))) == 0;
}

/* A hole gives back pages. Only truncation also gives back the reservations of pages never touched. */
static void return_unused(void)
{
    size_t start = 0;
    return_ns = 0;
    if (!tw_memfd_is_open(heaps->huge))
        return;
    for (size_t i = 0; i < range_count; start = end_of(ranges[i++]))
        punch(heaps->huge, start, ranges[i].offset);
    if (ftruncate(heaps->huge.file, (off_t)start) != 0)
        tw_debug("memory: cannot return reserved huge pages");
}

uint64_t tw_hugetlb_return_unused(void)
{
    if (pthread_mutex_trylock(&lock) == 0) { /* the watchdog must not block */
        if (return_ns && tw_now_ns() >= return_ns)
            return_unused();
        pthread_mutex_unlock(&lock);
    }
    return TW_RECLAIM_DELAY_NS / 4;
}

/* The first range that ends after an offset. */
static size_t range_from(size_t offset)
{
    size_t index = 0;
    while (index < range_count && end_of(ranges[index]) <= offset)
        index++;
    return index;
}

static void insert_range(struct tw_extent range)
{
    size_t index = range_from(range.offset);
    TW_ASSERT(index == range_count || ranges[index].offset >= end_of(range));
    memmove(&ranges[index + 1], &ranges[index], (range_count++ - index) * sizeof *ranges);
    ranges[index] = range;
}

static void remove_range(size_t index)
{
    memmove(&ranges[index], &ranges[index + 1], (--range_count - index) * sizeof *ranges);
}

/* A shared mapping reserves its pages in the file, for longer than it lasts. */
static bool reserve(struct tw_extent units)
{
    void *trial = mmap(NULL, units.bytes, PROT_NONE, MAP_SHARED, heaps->huge.file, (off_t)units.offset);
    if (trial == MAP_FAILED)
        return false;
    munmap(trial, units.bytes);
    /* A reservation knows nothing of these limits, so under them only a page in hand is safe. */
    return (!tw_budget_limits_hugetlb() && !tw_numa_is_confined()) ||
           TEMP_FAILURE_RETRY(fallocate(heaps->huge.file, 0, (off_t)units.offset, (off_t)units.bytes)) == 0;
}

bool tw_hugetlb_reserve(struct tw_extent units, bool zeroed)
{
    if (range_count == RANGE_LIMIT || range_count * (size_t)heap_count >= NODE_RANGE_LIMIT ||
        !has_every_file())
        return false;
    pthread_mutex_lock(&lock);
    insert_range(units);
    return_unused(); /* the pool may need them, and this also extends the file */
    pthread_mutex_unlock(&lock);
    return (!zeroed || punch(heaps->huge, units.offset, end_of(units))) && reserve(units);
}

void tw_hugetlb_cancel(struct tw_extent units)
{
    size_t index = range_from(units.offset);
    if (index == range_count || ranges[index].offset != units.offset)
        return;
    pthread_mutex_lock(&lock);
    remove_range(index);
    return_unused();
    pthread_mutex_unlock(&lock);
    tw_debug("memory: some PE cannot reserve huge pages for %zu bytes", units.bytes);
}

void tw_hugetlb_map(struct tw_extent units)
{
    tw_huge_drop_units(units);
    for (struct heap *heap = heaps; heap < heaps + heap_count; heap++) {
        char *start = heap->base + units.offset;
        struct tw_numa_policy owners = tw_numa_policy_at(start);
        if (mmap(start, units.bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, heap->huge.file,
                 (off_t)units.offset) == MAP_FAILED)
            tw_fatal_system("map reserved huge pages");
        tw_numa_apply(&owners, start, units.bytes);
        if (heap != heaps)
            madvise(start, units.bytes, MADV_DONTDUMP);
    }
    punch(heaps->ordinary, units.offset, end_of(units));
    tw_huge_forget(units);
    tw_debug("memory: bytes %zu to %zu of the heap are on reserved huge pages", units.offset, end_of(units));
}

static void copy_to_ordinary(size_t start, size_t end)
{
    while (start < end) {
        ssize_t copied =
            TEMP_FAILURE_RETRY(pwrite(heaps->ordinary.file, heaps->base + start, end - start, (off_t)start));
        if (copied <= 0)
            tw_fatal_system("move the end of a block to ordinary pages");
        start += (size_t)copied;
    }
}

static void map_ordinary(size_t start, size_t end)
{
    for (struct heap *heap = heaps; heap < heaps + heap_count; heap++)
        tw_memfd_map_over(heap->base + start, heap->ordinary.file, start, end - start);
    madvise(heaps->base + start, end - start, MADV_DODUMP);
}

void tw_hugetlb_release(struct tw_extent freed)
{
    for (size_t index;
         (index = range_from(freed.offset)) < range_count && ranges[index].offset < end_of(freed);) {
        struct tw_extent *range = &ranges[index];
        size_t cut = TW_MAX(range->offset, freed.offset / UNIT * UNIT);
        if (!has_every_file())
            tw_fatal("the program has closed a descriptor of the heap's. Close only those that it opened, or "
                     "set SHMEM_HUGE_PAGES=0.");
        copy_to_ordinary(cut, freed.offset);
        map_ordinary(cut, end_of(*range));
        pthread_mutex_lock(&lock);
        range->bytes = cut - range->offset;
        if (!range->bytes)
            remove_range(index);
        if (!return_ns)
            return_ns = tw_now_ns() + TW_RECLAIM_DELAY_NS;
        pthread_mutex_unlock(&lock);
    }
}
