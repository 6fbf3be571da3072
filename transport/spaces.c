#include "transport/spaces.h"

#include "base/error.h"
#include "transport/endpoint.h"
#include "transport/message.h"
#include "transport/profile.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CHUNK_BITS = 21, CHUNKS = 64 - FIRST_CHUNK_BITS };

static struct space {
    char *base;
    size_t reserved, used;
    bool writable;
    unsigned chunks;
    struct fid_mr *regions[CHUNKS];
} spaces[TW_NET_SPACES];

/* Only the chunks that this PE has reached for. */
static struct key {
    struct key *next;
    unsigned number;
    bool known;
    uint64_t address, key;
} * *peer_keys;

static unsigned chunk_at(size_t offset)
{
    size_t multiple = offset >> FIRST_CHUNK_BITS;
    return tw_endpoint.limits.pinned && multiple ? 64 - (unsigned)__builtin_clzll(multiple) : 0;
}

static size_t chunk_start(unsigned chunk) { return chunk ? (size_t)1 << (FIRST_CHUNK_BITS + chunk - 1) : 0; }

static size_t chunk_end(const struct space *space, unsigned chunk)
{
    return tw_endpoint.limits.pinned ? TW_MIN(chunk_start(chunk + 1), space->reserved) : space->reserved;
}

static unsigned number_of(unsigned space, unsigned chunk) { return space * CHUNKS + chunk; }

void tw_spaces_open(void) { peer_keys = tw_calloc((size_t)tw_endpoint.config.peers, sizeof(struct key *)); }

void tw_spaces_close(void)
{
    for (struct space *space = spaces; space < spaces + TW_NET_SPACES; space++)
        while (space->chunks)
            fi_close(&space->regions[--space->chunks]->fid);
    memset(spaces, 0, sizeof spaces);
    for (int peer = 0; peer < tw_endpoint.config.peers; peer++)
        for (struct key *key = peer_keys[peer], *next; key; key = next) {
            next = key->next;
            free(key);
        }
    free(peer_keys);
}

static bool register_up_to(unsigned index, size_t used)
{
    struct space *space = &spaces[index];
    uint64_t access = FI_WRITE | FI_REMOTE_READ | (space->writable ? FI_READ | FI_REMOTE_WRITE : 0);
    while (tw_profile.rma && used && space->chunks <= chunk_at(used - 1)) {
        unsigned chunk = space->chunks;
        size_t start = chunk_start(chunk);
        space->regions[chunk] = tw_endpoint_register(space->base + start, chunk_end(space, chunk) - start,
                                                     access, number_of(index, chunk));
        if (!space->regions[chunk])
            return false;
        space->chunks++;
    }
    return true;
}

bool tw_net_expose(unsigned space, void *base, size_t reserved, size_t used, bool writable)
{
    tw_endpoint_lock();
    spaces[space].base = base;
    spaces[space].reserved = reserved;
    spaces[space].writable = writable;
    /* What costs nothing to register is exposed whole. */
    if (!tw_endpoint.limits.pinned || !tw_profile.rma || used > reserved)
        used = reserved;
    bool registered = register_up_to(space, used);
    if (registered)
        spaces[space].used =
            TW_MAX(spaces[space].used, used ? chunk_end(&spaces[space], chunk_at(used - 1)) : 0);
    tw_endpoint_unlock();
    return registered;
}

static struct key *find_key(int peer, unsigned number)
{
    struct key *key = peer_keys[peer];
    while (key && key->number != number)
        key = key->next;
    return key;
}

bool tw_spaces_remote(int peer, unsigned space, size_t offset, struct tw_remote *remote)
{
    unsigned chunk = chunk_at(offset), number = number_of(space, chunk);
    size_t start = chunk_start(chunk), room = chunk_end(&spaces[space], chunk) - offset;
    if (!tw_endpoint.limits.provider_keys && !tw_endpoint.limits.virtual_addresses) {
        *remote = (struct tw_remote){ offset - start, tw_endpoint_key(number), room };
        return true;
    }
    struct key *key = find_key(peer, number);
    if (!key) {
        key = tw_malloc(sizeof *key);
        *key = (struct key){ .next = peer_keys[peer], .number = number };
        peer_keys[peer] = key;
        tw_message_request(peer, TW_WIRE_KEY_ASK,
                           &(struct tw_wire_request){ .space = space, .offset = start, .bytes = 1 });
    }
    *remote = (struct tw_remote){ key->address + offset - start, key->key, room };
    return key->known;
}

struct fid_mr *tw_spaces_region(const void *base, size_t bytes)
{
    for (struct space *space = spaces; space < spaces + TW_NET_SPACES; space++) {
        size_t offset = (uintptr_t)base - (uintptr_t)space->base;
        if (space->chunks && offset < space->used && bytes <= chunk_end(space, chunk_at(offset)) - offset)
            return space->regions[chunk_at(offset)];
    }
    return NULL;
}

static bool within(uint64_t offset, uint64_t bytes, size_t size)
{
    return bytes > 0 && offset < size && bytes <= size - offset;
}

char *tw_spaces_requested(int peer, const struct tw_wire_request *request, bool writing)
{
    if (request->space >= TW_NET_SPACES ||
        !within(request->offset, request->bytes, spaces[request->space].used))
        tw_message_refuse(peer, "names memory that is not symmetric");
    if (writing && !spaces[request->space].writable)
        tw_message_refuse(peer, "would write to constant memory");
    return spaces[request->space].base + request->offset;
}

void tw_spaces_check(unsigned space, size_t offset, size_t bytes, bool writing)
{
    if (tw_unlikely(space >= TW_NET_SPACES || !within(offset, bytes, spaces[space].reserved) ||
                    (writing && !spaces[space].writable)))
        tw_fatal(
            "a transfer of %zu bytes lies outside the symmetric memory that it may %s. Check its address "
            "and length.",
            bytes, writing ? "write" : "read");
}

void tw_spaces_serve(int peer, enum tw_wire_kind kind, const struct tw_wire_request *request)
{
    unsigned chunk = chunk_at(request->offset);
    if (!tw_profile.rma || request->space >= TW_NET_SPACES || chunk >= CHUNKS ||
        request->offset != chunk_start(chunk))
        tw_message_refuse(peer, "names a registration that cannot exist");
    if (kind == TW_WIRE_KEY_ASK) {
        struct tw_wire_request answer = *request;
        char *start = tw_spaces_requested(peer, request, false);
        answer.address = tw_endpoint.limits.virtual_addresses ? (uintptr_t)start : 0;
        answer.key = fi_mr_key(spaces[request->space].regions[chunk]);
        tw_message_request(peer, TW_WIRE_KEY, &answer);
        return;
    }
    struct key *key = find_key(peer, number_of(request->space, chunk));
    if (!key || key->known)
        tw_message_refuse(peer, "brings a key that was not asked for");
    key->address = request->address;
    key->key = request->key;
    key->known = true;
}
