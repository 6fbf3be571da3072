/* No rules of its own: whatever the provider grants is used. */
#include "transport/profile.h"

#include <stdint.h>

const struct tw_profile tw_profile = {
    .name = "generic",
    .rma = true,
    .atomics = true,
    .triggers = true,
    .deferred_work = true,
    .send_after_write = true,
    .wait_descriptor = true,
    .window = 32,
    .wire_bytes = 64 << 10, /* the header's length field has 16 bits */
    .inject_bytes = SIZE_MAX,
    .copy_bytes = 8 << 10,
    .fragment_bytes = 16 << 20,
    .vector_limit = TW_VECTOR_LIMIT,
    .read_alignment = 1,
};
