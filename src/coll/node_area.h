/* Node areas: where a communicator's members on one node synchronise, in the node segment. Thread-safe.
 *
 * Each member owns two slots, which it uses in turn. In a node barrier it writes one and waits for everyone,
 * so nobody gets more than one step ahead, and a slot stays readable until the reader's next barrier. Each
 * inner vertex of the node's tree has two slots as well (node.c).
 *
 * An area exists while any member is attached. A member may detach between collectives and attach again: if
 * the area has gone meanwhile, every member has left it, and all start afresh. */
#pragma once

#include "base/sleep.h"
#include "coll/call.h"

enum { TW_SLOT_BYTES = 432 };

/* How many teams a PE may have, and how many active sets it stays attached to. They size the node segment. */
enum { TW_TEAM_LIMIT = 4096, TW_ACTIVE_SETS_KEPT = 64 };

struct tw_slot {
    _Alignas(TW_CACHE_LINE) _Atomic uint64_t step; /* released by the writer, acquired by the readers */
    uint64_t digest;                               /* of the call */
    _Alignas(16) char data[TW_SLOT_BYTES];         /* its first 48 bytes share the step's cache line */
    struct tw_call_label label;
    uint64_t block_bytes; /* in a collect, where they differ between members */
    uint32_t next_block;  /* node_area.c's */
};

struct tw_node_area {
    uint64_t key;
    uint32_t next_in_bucket, first_vertex, attached;
    _Alignas(TW_CACHE_LINE) struct tw_event event; /* for members that sleep in a barrier */
};

void tw_node_areas_start(void);

/* Gives the area with this key, and each vertex's pair of slots. All members give the same count. */
struct tw_node_area *tw_node_area_attach(uint64_t key, int vertices, struct tw_slot **slots);
void tw_node_area_detach(struct tw_node_area *area);
