/* The memory that peers may reach, and the keys to theirs. Where registering pins pages, a space is
 * registered chunk by chunk as it grows (chunks.h). Keys that cannot be derived from the job's are asked of
 * their owner at first use. Under the transport's lock. */
#pragma once

#include "transport/wire.h"

#include <stdbool.h>
#include <stddef.h>

void tw_spaces_open(void);
void tw_spaces_close(void);

struct tw_remote {
    uint64_t address, key;
    size_t room; /* bytes from there to the end of the registration */
};

/* False while the key is on its way. */
bool tw_spaces_remote(int peer, unsigned space, size_t offset, struct tw_remote *remote);

/* The registration that holds a range of local memory, or NULL. */
struct fid_mr *tw_spaces_region(const void *base, size_t bytes);

/* The bytes from a local address to the end of its registration, or SIZE_MAX if no space holds it. */
size_t tw_spaces_room(const void *address);

/* The local memory that a peer's request names. Ends the job unless all of it is exposed. */
char *tw_spaces_requested(int peer, const struct tw_wire_request *request, bool writing);

/* Ends the job unless a transfer of this PE's lies within its space. */
void tw_spaces_check(unsigned space, size_t offset, size_t bytes, bool writing);

/* Takes a KEY_ASK or a KEY. */
void tw_spaces_serve(int peer, enum tw_wire_kind kind, const struct tw_wire_request *request);
