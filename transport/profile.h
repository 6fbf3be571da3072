/* A profile is the set of rules that one kind of network imposes. The build links exactly one from
 * profiles/, and the transport keeps the stricter of its rules and the provider's. Constant. */
#pragma once

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>

/* The most pieces of local memory in one call to any provider. */
enum { TW_VECTOR_LIMIT = 16 };

struct tw_profile {
    const char *name;
    const char *own_providers[2]; /* preferred to all others */
    bool rma;                     /* without it, everything is a matched message */
    bool atomics;
    bool triggers, deferred_work; /* from counters that peers raise; and not only by FI_TRIGGER */
    bool basic_registration;      /* provider's keys, virtual addresses, allocated pages, local buffers too */
    bool send_after_write;        /* may rely on that order, where the provider grants it */
    bool wait_descriptor;
    unsigned window;       /* unacknowledged messages to one peer; a power of two */
    size_t wire_bytes;     /* the longest message, with its header */
    size_t inject_bytes;   /* up to here the provider copies, and needs no registration */
    size_t copy_bytes;     /* below this, copying through the pool beats zero-copy */
    size_t fragment_bytes; /* the most that one call moves */
    size_t vector_limit;   /* local pieces in one call; the remote side is always one range */
    size_t read_alignment; /* of both addresses and the length */
};

extern const struct tw_profile tw_profile TW_HIDDEN;

/* Whether this is a build with -Dtriggered=native. The build links one definition from triggered/. */
extern const bool tw_native_triggers TW_HIDDEN;
