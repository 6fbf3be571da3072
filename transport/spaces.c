#include "transport/spaces.h"

#include "base/error.h"
#include "transport/chunks.h"
#include "transport/endpoint.h"
#include "transport/keys.h"
#include "transport/memlock.h"
#include "transport/message.h"
#include "transport/profile.h"

#include <stdlib.h>
#include <string.h>

static struct space {
    char *base;
    size_t reserved, used;
    bool writable;
    size_t chunks;
    struct fid_mr **regions;
} spaces[TW_NET_SEGMENTS];

/* What costs nothing to register is one chunk. */
static size_t chunk_at(size_t offset) { return tw_endpoint.limits.pinned ? tw_chunk_at(offset) : 0; }
static size_t chunks_for(size_t bytes) { return bytes ? chunk_at(bytes - 1) + 1 : 0; }

static size_t chunk_end(const struct space *space, size_t chunk)
{
    return tw_endpoint.limits.pinned ? TW_MIN(tw_chunk_start(chunk + 1), space->reserved) : space->reserved;
}

static unsigned number_of(unsigned space, size_t chunk) { return (unsigned)chunk * TW_NET_SEGMENTS + space; }

static bool add_chunk(unsigned index)
{
    struct space *space = &spaces[index];
    uint64_t access = FI_WRITE | FI_REMOTE_READ | (space->writable ? FI_READ | FI_REMOTE_WRITE : 0);
    size_t chunk = space->chunks, start = tw_chunk_start(chunk), end = chunk_end(space, chunk);
    space->regions[chunk] =
        tw_endpoint_register(space->base + start, end - start, access, number_of(index, chunk));
    if (!space->regions[chunk])
        return false;
    space->chunks++;
    space->used = end;
    return true;
}

static void keep_chunks(struct space *space, size_t count)
{
    while (space->chunks > count) {
        fi_close(&space->regions[--space->chunks]->fid);
        space->used = tw_chunk_start(space->chunks);
    }
}

void tw_spaces_open(void) { tw_keys_open(); }

void tw_spaces_close(void)
{
    for (struct space *space = spaces; space < spaces + TW_NET_SEGMENTS; space++) {
        keep_chunks(space, 0);
        free(space->regions);
    }
    memset(spaces, 0, sizeof spaces);
    tw_keys_close();
}

static bool register_up_to(unsigned index, size_t used)
{
    struct space *space = &spaces[index];
    size_t before = space->chunks;
    bool registered = true;
    if (!space->regions)
        space->regions = tw_calloc(chunks_for(space->reserved) + 1, sizeof(struct fid_mr *));
    while (registered && space->chunks < chunks_for(used)) {
        registered = add_chunk(index);
        /* Pinning gigabytes takes seconds, and peers must get their answers meanwhile. */
        tw_endpoint_unlock();
        tw_endpoint_lock();
    }
    if (registered && (space->chunks == before || tw_endpoint_can_pin(TW_MEMLOCK_RESERVE)))
        return true;
    keep_chunks(space, before);
    return false;
}

bool tw_net_expose(unsigned space, void *base, size_t reserved, size_t used, bool writable)
{
    tw_endpoint_lock();
    spaces[space].base = base;
    spaces[space].reserved = reserved;
    spaces[space].writable = writable;
    if (!tw_profile.rma)
        spaces[space].used = reserved;
    bool registered = !tw_profile.rma ||
                      register_up_to(space, tw_endpoint.limits.pinned ? TW_MIN(used, reserved) : reserved);
    tw_endpoint_unlock();
    return registered;
}

size_t tw_net_withdraw(unsigned space, size_t used)
{
    if (!tw_profile.rma || !tw_endpoint.limits.pinned)
        return 0;
    tw_endpoint_lock();
    keep_chunks(&spaces[space], chunks_for(used));
    size_t pinned = spaces[space].used;
    tw_endpoint_unlock();
    return pinned;
}

bool tw_spaces_remote(int peer, unsigned space, size_t offset, struct tw_remote *remote)
{
    size_t chunk = chunk_at(offset), start = tw_chunk_start(chunk);
    size_t room = chunk_end(&spaces[space], chunk) - offset;
    unsigned number = number_of(space, chunk);
    if (!tw_endpoint.limits.provider_keys && !tw_endpoint.limits.virtual_addresses) {
        *remote = (struct tw_remote){ offset - start, tw_endpoint_key(number), room };
        return true;
    }
    struct tw_key *key = tw_keys_find(peer, number);
    if (!key) {
        key = tw_keys_add(peer, number);
        tw_message_request(peer, TW_WIRE_KEY_ASK,
                           &(struct tw_wire_request){ .segment = space, .offset = start, .bytes = 1 });
    }
    *remote = (struct tw_remote){ key->address + offset - start, key->key, room };
    return key->known;
}

/* The registration that holds a local address, and the bytes from there to its end. */
static struct fid_mr *region_at(const void *address, size_t *room)
{
    for (struct space *space = spaces; space < spaces + TW_NET_SEGMENTS; space++) {
        size_t offset = (uintptr_t)address - (uintptr_t)space->base;
        if (space->chunks && offset < space->used) {
            *room = chunk_end(space, chunk_at(offset)) - offset;
            return space->regions[chunk_at(offset)];
        }
    }
    *room = SIZE_MAX;
    return NULL;
}

struct fid_mr *tw_spaces_region(const void *base, size_t bytes)
{
    size_t room;
    struct fid_mr *region = region_at(base, &room);
    return bytes <= room ? region : NULL;
}

size_t tw_spaces_room(const void *address)
{
    size_t room;
    region_at(address, &room);
    return room;
}

static bool within(uint64_t offset, uint64_t bytes, size_t size)
{
    return bytes > 0 && offset < size && bytes <= size - offset;
}

char *tw_spaces_requested(int peer, const struct tw_wire_request *request, bool writing)
{
    if (request->segment >= TW_NET_SEGMENTS ||
        !within(request->offset, request->bytes, spaces[request->segment].used))
        tw_message_refuse(peer, "names memory that is not symmetric");
    if (writing && !spaces[request->segment].writable)
        tw_message_refuse(peer, "would write to constant memory");
    return spaces[request->segment].base + request->offset;
}

void tw_spaces_check(unsigned space, size_t offset, size_t bytes, bool writing)
{
    if (tw_unlikely(space >= TW_NET_SEGMENTS || !within(offset, bytes, spaces[space].reserved) ||
                    (writing && !spaces[space].writable)))
        tw_fatal(
            "a transfer of %zu bytes lies outside the symmetric memory that it may %s. Check its address "
            "and length.",
            bytes, writing ? "write" : "read");
}

void tw_spaces_serve(int peer, enum tw_wire_kind kind, const struct tw_wire_request *request)
{
    size_t chunk = chunk_at(request->offset);
    if (!tw_profile.rma || request->segment >= TW_NET_SEGMENTS ||
        request->offset >= spaces[request->segment].reserved || request->offset != tw_chunk_start(chunk))
        tw_message_refuse(peer, "names a registration that cannot exist");
    if (kind == TW_WIRE_KEY_ASK) {
        struct tw_wire_request answer = *request;
        char *start = tw_spaces_requested(peer, request, false);
        answer.address = tw_endpoint.limits.virtual_addresses ? (uintptr_t)start : 0;
        answer.key = fi_mr_key(spaces[request->segment].regions[chunk]);
        tw_message_request(peer, TW_WIRE_KEY, &answer);
        return;
    }
    struct tw_key *key = tw_keys_find(peer, number_of(request->segment, chunk));
    if (!key || key->known)
        tw_message_refuse(peer, "brings a key that was not asked for");
    key->address = request->address;
    key->key = request->key;
    key->known = true;
}
