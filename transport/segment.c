#include "transport/segment.h"

#include "base/error.h"
#include "transport/chunks.h"
#include "transport/memlock.h"
#include "transport/profile.h"

#include <stdlib.h>
#include <string.h>

/* The last holds the counters' words, each a chunk of its own. */
enum { SEGMENTS = TW_NET_COUNTER_SEGMENT + 1, COUNTER_ACCESS = FI_REMOTE_WRITE | FI_REMOTE_READ };

static struct segment {
    char *base;
    size_t reserved, used;
    bool writable;
    size_t chunks;
    struct fid_mr **regions;
} segments[SEGMENTS];

/* Where registering pins nothing, the whole segment is one chunk. */
static size_t chunk_at(size_t offset) { return tw_endpoint.limits.pinned ? tw_chunk_at(offset) : 0; }
static size_t chunks_for(size_t bytes) { return bytes ? chunk_at(bytes - 1) + 1 : 0; }

static size_t chunk_end(const struct segment *segment, size_t chunk)
{
    return tw_endpoint.limits.pinned ? TW_MIN(tw_chunk_start(chunk + 1), segment->reserved)
                                     : segment->reserved;
}

static unsigned number_of(unsigned segment, size_t chunk) { return (unsigned)chunk * SEGMENTS + segment; }

static bool add_chunk(unsigned index)
{
    struct segment *segment = &segments[index];
    uint64_t access = FI_WRITE | FI_REMOTE_READ | (segment->writable ? FI_READ | FI_REMOTE_WRITE : 0);
    size_t chunk = segment->chunks, start = tw_chunk_start(chunk), end = chunk_end(segment, chunk);
    segment->regions[chunk] =
        tw_endpoint_register(segment->base + start, end - start, access, number_of(index, chunk));
    if (!segment->regions[chunk])
        return false;
    TW_TRACE("fabric: registered bytes %zu to %zu of segment %u", start, end, index);
    segment->chunks++;
    segment->used = end;
    return true;
}

static void keep_chunks(struct segment *segment, size_t count)
{
    while (segment->chunks > count) {
        fi_close(&segment->regions[--segment->chunks]->fid);
        segment->used = tw_chunk_start(segment->chunks);
    }
}

void tw_segments_close(void)
{
    for (struct segment *segment = segments; segment < segments + SEGMENTS; segment++) {
        keep_chunks(segment, 0);
        free(segment->regions);
    }
    memset(segments, 0, sizeof segments);
}

static bool register_up_to(unsigned index, size_t used)
{
    struct segment *segment = &segments[index];
    size_t before = segment->chunks;
    bool registered = true;
    if (!segment->regions)
        segment->regions = tw_calloc(chunks_for(segment->reserved) + 1, sizeof(struct fid_mr *));
    while (registered && segment->chunks < chunks_for(used)) {
        registered = add_chunk(index);
        /* Pinning gigabytes takes seconds, so let other threads poll and post between chunks. */
        tw_endpoint_unlock();
        tw_endpoint_lock();
    }
    if (registered && (segment->chunks == before || tw_endpoint_can_pin(TW_MEMLOCK_RESERVE)))
        return true;
    keep_chunks(segment, before);
    return false;
}

bool tw_net_expose(unsigned segment, void *base, size_t reserved, size_t used, bool writable)
{
    tw_endpoint_lock();
    segments[segment].base = base;
    segments[segment].reserved = reserved;
    segments[segment].writable = writable;
    if (!tw_profile.rma)
        segments[segment].used = reserved;
    bool registered = !tw_profile.rma ||
                      register_up_to(segment, tw_endpoint.limits.pinned ? TW_MIN(used, reserved) : reserved);
    tw_endpoint_unlock();
    return registered;
}

size_t tw_net_withdraw(unsigned segment, size_t used)
{
    if (!tw_profile.rma || !tw_endpoint.limits.pinned)
        return 0;
    tw_endpoint_lock();
    keep_chunks(&segments[segment], chunks_for(used));
    size_t pinned = segments[segment].used;
    tw_endpoint_unlock();
    return pinned;
}

static struct fid_mr *register_counter(size_t number, struct fid_cntr *counter)
{
    return tw_endpoint_register_counted(segments[TW_NET_COUNTER_SEGMENT].base + number * TW_NET_COUNTER_BYTES,
                                        TW_NET_COUNTER_BYTES, COUNTER_ACCESS,
                                        number_of(TW_NET_COUNTER_SEGMENT, number), counter);
}

bool tw_segment_add_counter(char *words, struct fid_cntr *counter)
{
    struct segment *segment = &segments[TW_NET_COUNTER_SEGMENT];
    if (!segment->regions)
        *segment = (struct segment){ .base = words,
                                     .reserved = (size_t)TW_NET_COUNTERS * TW_NET_COUNTER_BYTES,
                                     .writable = true,
                                     .regions = tw_calloc(TW_NET_COUNTERS, sizeof(struct fid_mr *)) };
    if (!(segment->regions[segment->chunks] = register_counter(segment->chunks, counter)))
        return false;
    segment->used = ++segment->chunks * TW_NET_COUNTER_BYTES;
    return true;
}

void tw_segment_rebind_counters(struct fid_cntr *counter)
{
    struct segment *segment = &segments[TW_NET_COUNTER_SEGMENT];
    for (size_t i = 0; i < segment->chunks; i++) {
        if (counter) {
            tw_endpoint_check(fi_mr_bind(segment->regions[i], &counter->fid, FI_REMOTE_WRITE),
                              "unbind a counter");
            continue;
        }
        fi_close(&segment->regions[i]->fid);
        if (!(segment->regions[i] = register_counter(i, NULL)))
            tw_fatal_system("unbind a counter");
    }
}

struct tw_chunk tw_segment_chunk(unsigned segment, size_t offset)
{
    if (tw_unlikely(segment == TW_NET_COUNTER_SEGMENT)) {
        size_t number = offset / TW_NET_COUNTER_BYTES;
        return (struct tw_chunk){ number_of(segment, number), number * TW_NET_COUNTER_BYTES,
                                  (number + 1) * TW_NET_COUNTER_BYTES };
    }
    size_t chunk = chunk_at(offset);
    return (struct tw_chunk){ number_of(segment, chunk), tw_chunk_start(chunk),
                              chunk_end(&segments[segment], chunk) };
}

/* The registration that holds a local address, and the bytes from there to its end. */
static struct fid_mr *region_at(const void *address, size_t *room)
{
    for (struct segment *segment = segments; segment < segments + TW_NET_SEGMENTS; segment++) {
        size_t offset = (uintptr_t)address - (uintptr_t)segment->base;
        if (segment->chunks && offset < segment->used) {
            *room = chunk_end(segment, chunk_at(offset)) - offset;
            return segment->regions[chunk_at(offset)];
        }
    }
    *room = SIZE_MAX;
    return NULL;
}

struct fid_mr *tw_segment_region(const void *base, size_t bytes)
{
    size_t room;
    struct fid_mr *region = region_at(base, &room);
    return bytes <= room ? region : NULL;
}

size_t tw_segment_room(const void *address)
{
    size_t room;
    region_at(address, &room);
    return room;
}

static bool within(uint64_t offset, uint64_t bytes, size_t size)
{
    return bytes > 0 && offset < size && bytes <= size - offset;
}

bool tw_segment_contains(unsigned segment, uint64_t offset, uint64_t bytes, bool writing)
{
    return segment < SEGMENTS && within(offset, bytes, segments[segment].reserved) &&
           (!writing || segments[segment].writable);
}

char *tw_segment_resolve(const struct tw_connection *connection, const struct tw_wire_control *control,
                         bool writing)
{
    if (control->segment >= SEGMENTS ||
        !within(control->offset, control->bytes, segments[control->segment].used))
        tw_connection_reject(connection, "names memory that is not symmetric");
    if (writing && !segments[control->segment].writable)
        tw_connection_reject(connection, "would write to constant memory");
    return segments[control->segment].base + control->offset;
}

uint64_t tw_segment_key(unsigned segment, size_t offset)
{
    size_t chunk = tw_segment_chunk(segment, offset).number / SEGMENTS;
    TW_ASSERT(chunk < segments[segment].chunks);
    return fi_mr_key(segments[segment].regions[chunk]);
}
