/* This PE's memory that peers may reach, and its registrations. Where registering pins pages, a segment is
 * registered chunk by chunk as it grows (chunks.h). Under the endpoint's lock. */
#pragma once

#include "transport/connection.h"
#include "transport/wire.h"

void tw_segments_close(void);

/* Registers the next of the counters' words, and binds it. False if the provider refuses. */
bool tw_segment_add_counter(char *words, struct fid_cntr *counter);

/* Binds all of those to another counter. With NULL, it registers them again with none. */
void tw_segment_rebind_counters(struct fid_cntr *counter);

/* The part of a segment that one registration covers. It is the same on every peer. */
struct tw_chunk {
    unsigned number; /* unique among all segments */
    size_t start, end;
};
struct tw_chunk tw_segment_chunk(unsigned segment, size_t offset);

/* The key of this PE's registration at an offset that is exposed. */
uint64_t tw_segment_key(unsigned segment, size_t offset);

/* The registration that holds a range of local memory, or NULL. */
struct fid_mr *tw_segment_region(const void *base, size_t bytes);

/* The bytes from a local address to the end of its registration, or SIZE_MAX if no segment holds it. */
size_t tw_segment_room(const void *address);

/* Whether a range lies within the segment's reserved size, and may be accessed in that way. */
bool tw_segment_contains(unsigned segment, uint64_t offset, uint64_t bytes, bool writing);

/* The local memory that a peer's control message names. Ends the job unless all of it is exposed. */
char *tw_segment_resolve(const struct tw_connection *connection, const struct tw_wire_control *control,
                         bool writing);
