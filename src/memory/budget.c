#include "memory/budget.h"

#include "base/error.h"
#include "base/files.h"
#include "base/settings.h"
#include "memory/memfd.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* The lowest limit from a cgroup up to the root. */
static uint64_t limit_along(const char *mount, char *group, const char *name)
{
    uint64_t lowest = UINT64_MAX;
    for (char *cut = group + strcspn(group, "\n"); cut; cut = strrchr(group, '/')) {
        char path[PATH_MAX + 64];
        *cut = '\0';
        snprintf(path, sizeof path, "%s%s/%s", mount, group, name);
        uint64_t limit = tw_number_in_file(path);
        lowest = TW_MIN(lowest, limit);
    }
    return lowest;
}

/* A controller's limit, from its file in version 1 or 2 of cgroups. */
static uint64_t controller_limit(const char *controller, const char *file_1, const char *file_2)
{
    char field[32], mount[64];
    snprintf(field, sizeof field, ":%s:", controller);
    snprintf(mount, sizeof mount, "/sys/fs/cgroup/%s", controller);
    uint64_t lowest = UINT64_MAX;
    FILE *groups = fopen("/proc/self/cgroup", "re");
    if (!groups)
        return lowest;
    for (char line[PATH_MAX]; fgets(line, sizeof line, groups);) {
        char *version_1 = strstr(line, field);
        uint64_t limit = UINT64_MAX;
        if (strncmp(line, "0::", 3) == 0)
            limit = limit_along("/sys/fs/cgroup", line + 3, file_2);
        else if (version_1)
            limit = limit_along(mount, version_1 + strlen(field), file_1);
        lowest = TW_MIN(lowest, limit);
    }
    fclose(groups);
    return lowest;
}

static uint64_t cgroup_limit(void)
{
    return controller_limit("memory", "memory.limit_in_bytes", "memory.max");
}

bool tw_budget_limits_hugetlb(void)
{
    /* Version 1 shows the lack of a limit as a number just under 2^63. */
    return controller_limit("hugetlb", "hugetlb.2MB.limit_in_bytes", "hugetlb.2MB.max") < UINT64_C(1) << 62;
}

uint64_t tw_budget_alignment(uint64_t bytes)
{
    uint64_t alignment = TW_HEAP_UNIT;
    while (alignment < bytes && alignment < UINT64_C(1) << 30)
        alignment *= 2;
    return alignment;
}

/* The address space for a node's heaps, with as much again left for the program and the fabric if `spare`. */
static uint64_t space_for(uint64_t bytes, int pes, bool spare)
{
    return ((spare ? 2 * bytes : bytes) + TW_HEAP_UNIT) * (uint64_t)pes + tw_budget_alignment(bytes);
}

static bool can_reserve(uint64_t bytes)
{
    void *area = tw_memfd_reserve(bytes);
    return area && munmap(area, bytes) == 0;
}

/* The nodes are not known yet, so this tries what the largest could need of this PE. */
static uint64_t address_space(uint64_t memory)
{
    int pes = TW_MIN(tw_job.pes, TW_NODE_SIZE_LIMIT);
    uint64_t asked = tw_settings.symmetric_size, low = 0;
    uint64_t high = asked == TW_UNSET ? space_for(memory, 1, true) + TW_HEAP_UNIT * (uint64_t)pes
                                      : space_for(TW_MIN(asked, TW_HEAP_LIMIT) + TW_HEAP_UNIT, pes, false);
    if (can_reserve(high))
        return UINT64_MAX;
    while (high - low > TW_HEAP_UNIT / 8) {
        uint64_t middle = low + (high - low) / 2;
        *(can_reserve(middle) ? &low : &high) = middle;
    }
    return low;
}

struct tw_resources tw_budget_resources(void)
{
    uint64_t memory = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    return (struct tw_resources){ memory, cgroup_limit(), tw_memfd_limit(), address_space(memory) };
}

static bool can_map(uint64_t bytes, bool spare)
{
    return space_for(bytes, tw_job.placement.largest_node, spare) <= tw_job.least.address_space;
}

static void lower(struct tw_budget *budget, uint64_t bytes, enum tw_bound bound)
{
    if (bytes < budget->bytes)
        *budget = (struct tw_budget){ .bytes = bytes / TW_HEAP_UNIT * TW_HEAP_UNIT, .bound = bound };
}

static struct tw_budget share_of_memory(void)
{
    struct tw_budget share = { .bytes = UINT64_MAX };
    lower(&share, tw_job.least.machine_memory, TW_BOUND_MACHINE);
    lower(&share, tw_job.least.cgroup_memory, TW_BOUND_CGROUP);
    return share;
}

static struct tw_budget within_limits(struct tw_budget budget)
{
    lower(&budget, TW_HEAP_LIMIT, TW_BOUND_TWILL);
    lower(&budget, tw_job.least.file_bytes, TW_BOUND_FILE_SIZE);
    return budget;
}

static struct tw_budget grant(uint64_t asked)
{
    struct tw_budget budget = within_limits(
        (struct tw_budget){ .bytes = (asked / TW_HEAP_UNIT + 1) * TW_HEAP_UNIT, .bound = TW_BOUND_SETTING });
    if (budget.bytes < asked)
        tw_fatal("SHMEM_SYMMETRIC_SIZE asks for %" PRIu64 " bytes, but the heap is limited to %" PRIu64
                 " by %s",
                 asked, budget.bytes, tw_budget_explain(budget));
    if (!can_map(budget.bytes, false))
        tw_fatal("no address space for %d heaps of %" PRIu64
                 " bytes. Lower SHMEM_SYMMETRIC_SIZE, or raise the limit on address space (ulimit -v).",
                 tw_job.placement.largest_node, budget.bytes);
    struct tw_budget share = share_of_memory();
    if (asked > share.bytes && tw_job.pe == 0)
        tw_warn("SHMEM_SYMMETRIC_SIZE gives each PE %" PRIu64
                " bytes, but the system may kill PEs that all use more "
                "than %" PRIu64 ", which is %s",
                asked, share.bytes, tw_budget_explain(share));
    return budget;
}

static struct tw_budget choose(void)
{
    struct tw_budget budget = within_limits(share_of_memory());
    while (budget.bytes && !can_map(budget.bytes, true))
        lower(&budget, budget.bytes / 2, TW_BOUND_ADDRESS_SPACE);
    return budget;
}

struct tw_budget tw_budget_decide(void)
{
    uint64_t asked = tw_settings.symmetric_size;
    struct tw_budget budget = asked == TW_UNSET ? choose() : grant(asked);
    if (!budget.bytes)
        tw_fatal("no room for a symmetric heap, which is limited by %s", tw_budget_explain(budget));
    return budget;
}

uint64_t tw_budget_share(void) { return share_of_memory().bytes; }

const char *tw_budget_explain(struct tw_budget budget)
{
    switch (budget.bound) {
    case TW_BOUND_SETTING: return "SHMEM_SYMMETRIC_SIZE. Raise it or unset it.";
    case TW_BOUND_MACHINE: return "the host's memory, divided among its PEs. Run fewer PEs on each host.";
    case TW_BOUND_CGROUP:
        return "the cgroup's memory limit, divided among the host's PEs. Ask for more memory.";
    case TW_BOUND_ADDRESS_SPACE: return "the address space. Raise its limit (ulimit -v).";
    case TW_BOUND_FILE_SIZE:
        return "the limit on file size, which covers shared memory. Raise it (ulimit -f).";
    default: return "Twill's own limit of 4 TiB. Run more PEs.";
    }
}
