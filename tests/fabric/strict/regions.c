/* The rules of memory registration, which software providers do not enforce. */
#include "fabric/strict/strict.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { SAMPLE_STRIDE = 2 << 20, CHECK_NS = 20000000 };

static struct region *regions;
static size_t pinned_bytes;
static struct fid_cntr *spare;

size_t strict_pinned_bytes(void) { return pinned_bytes; }

/* Hardware would go on using a page that the process has removed. The TCP provider would not, so the last
 * page of every 2 MiB is made resident, and must stay so. */
static void visit_samples(const struct region *region, bool populate)
{
    if (!region->pinned || !(region->access & FI_REMOTE_WRITE))
        return;
    uintptr_t page = (uintptr_t)getpagesize();
    for (size_t end = SAMPLE_STRIDE; end <= region->bytes; end += SAMPLE_STRIDE) {
        const volatile char *sample = region->base + end - 1;
        unsigned char resident = 0;
        if (populate)
            (void)*sample;
        DEMAND(mincore((void *)((uintptr_t)sample / page * page), 1, &resident) == 0 && (resident & 1),
               "a page was removed while it is registered");
    }
}

void strict_check_pages(void)
{
    static uint64_t due_ns;
    if (strict_now_ns() < due_ns)
        return;
    for (const struct region *region = regions; region; region = region->next)
        visit_samples(region, false);
    due_ns = strict_now_ns() + CHECK_NS;
}

/* Like the kernel, it counts a page once for each region that holds it. */
static size_t bytes_to_pin(const void *base, size_t bytes)
{
    size_t page = (size_t)getpagesize();
    return rules->mr_mode & FI_MR_ALLOCATED ? ((uintptr_t)base % page + bytes + page - 1) / page * page : 0;
}

static bool may_pin(size_t bytes)
{
    const char *kib = getenv("TWILL_STRICT_MEMLOCK");
    return !kib || pinned_bytes + bytes <= strtoull(kib, NULL, 10) << 10;
}

static int close_region(struct fid *fid)
{
    ALONE;
    struct region *region = (struct region *)fid, **link = &regions;
    DEMAND(!region->users, "a region was closed while an operation uses it");
    visit_samples(region, false);
    pinned_bytes -= region->pinned;
    while (*link != region)
        link = &(*link)->next;
    *link = region->next;
    int result = fi_close(&region->real->fid);
    free(region);
    return result;
}

static int bind_region(struct fid *fid, struct fid *other, uint64_t flags)
{
    struct region *region = (struct region *)fid;
    if (other->fclass != FI_CLASS_CNTR) {
        region->bound = other->fclass == FI_CLASS_EP && !flags;
        return 0;
    }
    DEMAND(region->has_events && (strict_capabilities & FI_RMA_EVENT), "a counted region needs FI_RMA_EVENT");
    DEMAND(!region->has_counter && !region->bound, "a region takes one counter, before its endpoint");
    region->has_counter = true;
    return fi_mr_bind(region->real, other, flags);
}

void strict_disconnect_counters(void)
{
    DEMAND(spare || fi_cntr_open(real_domain, &(struct fi_cntr_attr){ 0 }, &spare, NULL) == 0,
           "out of counters");
    for (const struct region *region = regions; region; region = region->next)
        if (region->has_counter)
            fi_mr_bind(region->real, &spare->fid, FI_REMOTE_WRITE);
}

void strict_close_spare_counter(void)
{
    if (spare)
        fi_close(&spare->fid);
    spare = NULL;
}

static int enable_region(struct fid *fid, int command, void *argument)
{
    struct region *region = (struct region *)fid;
    DEMAND(command == FI_ENABLE && !argument && region->bound, "a region must be bound, then enabled");
    region->enabled = true;
    region->fid.key = fi_mr_key(region->real);
    return 0;
}

static bool is_mapped(const char *base, size_t bytes)
{
    size_t lead = (uintptr_t)base % (size_t)getpagesize();
    return msync((void *)(base - lead), lead + bytes, MS_ASYNC) == 0;
}

static int register_region(struct fid *domain, const void *base, size_t bytes, uint64_t access,
                           uint64_t offset, uint64_t key, uint64_t flags, struct fid_mr **registered,
                           void *context)
{
    static struct fi_ops region_ops = { sizeof region_ops, .close = close_region, .bind = bind_region,
                                        .control = enable_region };
    ALONE;
    DEMAND(!rules->no_rma || !(access & (FI_REMOTE_READ | FI_REMOTE_WRITE)),
           "there is no RMA to register for");
    DEMAND(!rules->key_bytes || key >> 8 * rules->key_bytes == 0, "a key is too long");
    if (rules->mr_mode & FI_MR_ALLOCATED) {
        DEMAND(is_mapped(base, bytes), "a region's pages are not allocated");
        DEMAND(bytes <= (size_t)4 << 30, "a region would pin more than 4 GiB");
    }
    if (!may_pin(bytes_to_pin(base, bytes)))
        return -FI_ENOMEM;
    struct fid_mr *real;
    int result = fi_mr_reg(domain->context, base, bytes, access, offset, key, flags, &real, context);
    if (result != 0)
        return result;
    struct region *region = malloc(sizeof *region);
    DEMAND(region, "out of memory");
    bool enabled = !(rules->mr_mode & FI_MR_ENDPOINT);
    *region = (struct region){
        .fid = { { FI_CLASS_MR, context, &region_ops }, region, enabled ? fi_mr_key(real) : FI_KEY_NOTAVAIL },
        .real = real,
        .next = regions,
        .base = base,
        .bytes = bytes,
        .access = access,
        .enabled = enabled,
        .has_events = flags & FI_RMA_EVENT,
        .pinned = bytes_to_pin(base, bytes),
    };
    visit_samples(region, true);
    pinned_bytes += region->pinned;
    regions = region;
    *registered = &region->fid;
    return 0;
}

struct fi_ops_mr strict_mr_ops = { sizeof strict_mr_ops, .reg = register_region };

struct region *strict_region_of(void *descriptor, const void *base, size_t bytes, uint64_t access)
{
    if (!(rules->mr_mode & FI_MR_LOCAL))
        return NULL;
    struct region *region = regions;
    while (region && region != descriptor)
        region = region->next;
    DEMAND(region, "a local buffer is not registered");
    size_t offset = (uintptr_t)base - (uintptr_t)region->base;
    DEMAND(offset <= region->bytes && bytes <= region->bytes - offset, "a local buffer leaves its region");
    DEMAND(region->access & access, "a region lacks the access that is needed");
    DEMAND(region->enabled, "a region is not enabled on the endpoint");
    return region;
}
