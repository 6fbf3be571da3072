#include "memory/huge.h"

#include "base/error.h"
#include "base/files.h"
#include "base/settings.h"
#include "base/sleep.h"
#include "memory/budget.h"
#include "memory/memfd.h"
#include "memory/numa.h"
#include "memory/statics.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifndef MADV_POPULATE_READ
#define MADV_POPULATE_READ 22
#endif
#ifndef MADV_COLLAPSE
#define MADV_COLLAPSE 25
#endif

#define UNIT TW_HEAP_UNIT
#define FILLED_BYTES (UNIT / 4) /* a unit with this much resident is collapsed */
#define SLICE_NS (2 * TW_MILLISECOND)
#define SHORTEST_REST_NS TW_MILLISECOND
#define LONGEST_REST_NS (250 * TW_MILLISECOND)
#define REST_PER_UNIT_NS (100 * TW_MICROSECOND) /* 20 times what it takes to find a unit not filled */

enum {
    BATCH_UNITS = 4,  /* to a call, since each call interrupts the host's other CPUs */
    AHEAD_UNITS = 16, /* the most that are collapsed ahead of a fill */
};

/* A unit's state. */
enum {
    FAILURES = 0x0f,  /* counts attempts to collapse it; when full, there are no more */
    CONTINUES = 0x10, /* it lies within a block that began in an earlier unit */
    COLLAPSED = 0x20,
};

static struct area {
    char *base;
    struct tw_memfd memfd;
    size_t file_offset, units;
    uint8_t *states;
    size_t scanned_bytes; /* what the file held when the last scan began */
    bool needs_scan;      /* even if that is unchanged */
    struct scan {
        bool active;
        size_t next;   /* unit */
        size_t filled; /* consecutive units before it */
        size_t ahead;  /* how many more may be collapsed though they are not filled */
        size_t sparse; /* units found not filled */
    } scan;
    uint64_t not_before_ns;
} heap, statics;

/* Guards all of the above and below. It is held while a batch is collapsed. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static bool enabled, pinned;
static uint64_t rest_ns, shortage_rest_ns;
static atomic_bool should_wake;

static bool kernel_collapses(void)
{
    /* An empty range only tests whether the kernel knows the advice. */
    return syscall(SYS_madvise, NULL, 0L, (long)MADV_COLLAPSE) == 0;
}

static bool huge_page_is_a_unit(void)
{
    /* Without sysfs, small pages of 4 KiB imply it on x86-64 and aarch64. */
    uint64_t bytes = tw_number_in_file("/sys/kernel/mm/transparent_hugepage/hpage_pmd_size");
    return bytes == UNIT || (bytes == UINT64_MAX && getpagesize() == 4096);
}

/* The kernel refuses a unit that has no page at all. */
static void seed(char *unit) { madvise(unit, (size_t)getpagesize(), MADV_POPULATE_READ); }

const char *tw_huge_obstacle(void)
{
    if (!kernel_collapses())
        return "the kernel has no MADV_COLLAPSE, which needs Linux 6.1";
    if (!huge_page_is_a_unit())
        return "the kernel's huge pages are not of 2 MiB";
    int file = tw_memfd_create("twill-trial", UNIT);
    if (file < 0)
        return "shared memory cannot be created";
    char *unit = tw_memfd_map(file, 0, UNIT, UNIT);
    seed(unit);
    int error = madvise(unit, UNIT, MADV_COLLAPSE) == 0 ? 0 : errno;
    tw_memfd_unmap(unit, UNIT);
    close(file);
    if (error == EINVAL)
        return "they are denied by transparent_hugepage/shmem_enabled, or disabled for this process";
    return error ? "none is free now" : NULL;
}

void tw_huge_advise(void *base, size_t bytes)
{
    /* Where MADV_HUGEPAGE has an effect, one touch costs a whole unit. So it is only the fallback. */
    if (!tw_settings.huge_pages)
        madvise(base, bytes, MADV_NOHUGEPAGE);
    else if (!kernel_collapses() || getpagesize() != 4096)
        madvise(base, bytes, MADV_HUGEPAGE);
}

static void find_statics(void)
{
    const struct tw_segment *data = &tw_statics.image.segments[0];
    size_t skipped = -(uintptr_t)data->base % UNIT;
    if (!tw_statics_are_shared() || data->bytes < TW_STATICS_LARGE_BYTES)
        return;
    tw_huge_advise(data->base, data->bytes);
    statics = (struct area){ .base = data->base + skipped,
                             .memfd = tw_memfd_identify(tw_statics.file),
                             .file_offset = tw_statics.file_start + skipped,
                             .units = (data->bytes - skipped) / UNIT,
                             .needs_scan = true };
    TW_ASSERT(statics.file_offset % UNIT == 0);
    statics.states = memset(tw_malloc(statics.units), CONTINUES, statics.units);
}

void tw_huge_start(char *base, size_t bytes, int file)
{
    enabled = tw_settings.huge_pages && kernel_collapses() && huge_page_is_a_unit();
    pinned = false;
    should_wake = false;
    shortage_rest_ns = 0;
    heap = (struct area){ .base = base, .memfd = tw_memfd_identify(file) };
    heap.states = tw_calloc(bytes / UNIT, 1);
    find_statics();
    rest_ns = statics.units ? SHORTEST_REST_NS : LONGEST_REST_NS;
}

void tw_huge_stop(void)
{
    free(heap.states);
    free(statics.states);
    heap = statics = (struct area){ 0 };
}

void tw_huge_set_reach(size_t bytes)
{
    pthread_mutex_lock(&lock);
    heap.units = bytes > UNIT ? bytes / UNIT : 0; /* a small program costs no huge page and no scan */
    pthread_mutex_unlock(&lock);
}

void tw_huge_add_block(struct tw_extent block)
{
    pthread_mutex_lock(&lock);
    for (size_t unit = block.offset / UNIT + 1; unit < (block.offset + block.bytes) / UNIT; unit++)
        heap.states[unit] = (heap.states[unit] & COLLAPSED) | CONTINUES;
    if (enabled && !pinned && rest_ns > 16 * SHORTEST_REST_NS) {
        rest_ns = SHORTEST_REST_NS;
        should_wake = true;
    }
    pthread_mutex_unlock(&lock);
}

static void clear_states(struct tw_extent units, uint8_t bits)
{
    for (size_t unit = units.offset / UNIT; unit < (units.offset + units.bytes) / UNIT; unit++)
        heap.states[unit] &= (uint8_t)~bits;
}

void tw_huge_drop_units(struct tw_extent units)
{
    pthread_mutex_lock(&lock);
    clear_states(units, CONTINUES);
    pthread_mutex_unlock(&lock);
}

void tw_huge_forget(struct tw_extent units)
{
    pthread_mutex_lock(&lock);
    clear_states(units, COLLAPSED | FAILURES);
    heap.scanned_bytes = 0; /* or new pages in place of these would pass for no change */
    pthread_mutex_unlock(&lock);
}

bool tw_huge_should_wake(void)
{
    return atomic_load_explicit(&should_wake, memory_order_relaxed) && atomic_exchange(&should_wake, false);
}

static bool is_shortage(int error) { return error == ENOMEM || error == EBUSY; }

/* False if the host or the cgroup has no huge page to give. The kernel refuses, with EAGAIN, a unit in which
 * any page is in use for a fault or pinned by the program. */
static bool collapse(struct area *area, size_t first, size_t count)
{
    if (madvise(area->base + first * UNIT, count * UNIT, MADV_COLLAPSE) == 0) {
        for (size_t unit = first; unit < first + count; unit++)
            area->states[unit] |= COLLAPSED;
        return true;
    }
    if (is_shortage(errno))
        return false;
    if (count == 1) {
        area->states[first]++;
        area->needs_scan = true;
        return true;
    }
    for (size_t unit = first; unit < first + count; unit++)
        if (!collapse(area, unit, 1))
            return false;
    return true;
}

static size_t next_unit_with_pages(const struct area *area, size_t unit)
{
    off_t data = lseek(area->memfd.file, (off_t)(area->file_offset + unit * UNIT), SEEK_DATA);
    return data < 0 ? area->units : ((size_t)data - area->file_offset) / UNIT;
}

/* Moves the scan past one unit or more, and says whether the first is to be collapsed. Behind a unit that has
 * just been filled come some that are likely to be next, and cost far less to collapse while they are empty.
 */
static bool advance(struct area *area)
{
    struct scan *scan = &area->scan;
    size_t unit = scan->next++;
    uint8_t state = area->states[unit];
    if (!(state & CONTINUES))
        scan->filled = scan->ahead = 0;
    if ((state & COLLAPSED) || (state & FAILURES) == FAILURES) {
        scan->filled++;
        scan->ahead = 0;
        return false;
    }
    size_t with_pages = next_unit_with_pages(area, unit);
    if (with_pages == unit && tw_memfd_resident_bytes(area->base + unit * UNIT) >= FILLED_BYTES) {
        scan->filled++;
        scan->ahead = TW_MIN(scan->filled / 2, (size_t)AHEAD_UNITS);
        return true;
    }
    scan->filled = 0;
    if (scan->ahead) {
        scan->ahead--;
        seed(area->base + unit * UNIT);
        return true;
    }
    scan->sparse++;
    scan->next = TW_MAX(scan->next, with_pages);
    return false;
}

static void end_scan(struct area *area, uint64_t pause_ns)
{
    area->scan.active = false;
    area->not_before_ns = tw_now_ns() + pause_ns;
}

static void continue_scan(struct area *area)
{
    size_t first = area->scan.next, count = 0;
    while (count < BATCH_UNITS && area->scan.next < area->units && advance(area))
        count++;
    if (count && !collapse(area, first, count)) {
        /* Each attempt makes the kernel compact memory, which is slow. */
        shortage_rest_ns = TW_MIN(2 * shortage_rest_ns + TW_SECOND, 60 * TW_SECOND);
        tw_debug("memory: no huge page is free");
        area->needs_scan = true;
        end_scan(area, shortage_rest_ns);
        return;
    }
    if (count && (area->states[first] & COLLAPSED))
        rest_ns = SHORTEST_REST_NS; /* a fill may be in progress */
    if (area->scan.next >= area->units)
        end_scan(area, area->scan.sparse * REST_PER_UNIT_NS);
}

/* The file's size tells in one call whether any unit can have been filled since the last scan. */
static bool has_work(struct area *area)
{
    size_t bytes;
    if (!area->units || !tw_memfd_measure(area->memfd, &bytes))
        return false;
    if (area->scan.active)
        return true;
    if ((!area->needs_scan && bytes < area->scanned_bytes + FILLED_BYTES) ||
        tw_now_ns() < area->not_before_ns)
        return false;
    area->scanned_bytes = bytes;
    area->needs_scan = false;
    area->scan = (struct scan){ .active = true };
    return true;
}

/* True if work remains. */
static bool work_on(struct area *area)
{
    uint64_t deadline_ns = tw_now_ns() + SLICE_NS;
    if (!has_work(area))
        return false;
    while (area->scan.active && tw_now_ns() < deadline_ns)
        continue_scan(area);
    return area->scan.active;
}

/* A huge page lies on one node, which would undo an interleaving. */
static bool may_collapse(void) { return enabled && !tw_numa_interleaves(); }

uint64_t tw_huge_collapse_filled(void)
{
    static uint64_t due_ns;
    if (pthread_mutex_trylock(&lock) != 0) /* the watchdog must not block */
        return SHORTEST_REST_NS;
    uint64_t now = tw_now_ns(), wait_ns = LONGEST_REST_NS;
    if (now < due_ns && due_ns - now <= rest_ns) {
        wait_ns = due_ns - now;
    } else if (may_collapse() && !pinned) {
        bool busy = work_on(&heap);
        if (statics.units && tw_statics_try_hold()) {
            busy |= work_on(&statics);
            tw_statics_release();
        }
        wait_ns = busy ? 0 : rest_ns;
        due_ns = tw_now_ns() + wait_ns;
        rest_ns = busy ? rest_ns : TW_MIN(rest_ns + rest_ns / 2, LONGEST_REST_NS);
    }
    pthread_mutex_unlock(&lock);
    return wait_ns;
}

static void collapse_all(char *base, size_t bytes)
{
    enum { ATTEMPTS = 3 };
    if (!may_collapse() || !bytes)
        return;
    for (size_t offset = 0; offset < bytes; offset += UNIT)
        seed(base + offset);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++)
        if (madvise(base, bytes, MADV_COLLAPSE) == 0 || errno != EAGAIN)
            return;
}

void tw_huge_before_pinning_statics(void)
{
    pthread_mutex_lock(&lock);
    pinned = true;
    if (statics.units && tw_statics_try_hold()) {
        collapse_all(statics.base, statics.units * UNIT);
        tw_statics_release();
    }
    pthread_mutex_unlock(&lock);
}

void tw_huge_before_pinning_heap(struct tw_extent units)
{
    collapse_all(heap.base + units.offset, units.bytes);
}
