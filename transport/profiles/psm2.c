/* Omni-Path. Local memory needs no registration, so vectors go out as they are, with no copy.
 * Nothing orders a message after a write, so a put is done only when it has been delivered. */
#include "transport/profile.h"

const struct tw_profile tw_profile = {
    .name = "psm2",
    .own_providers = { "psm2", "psm3" },
    .rma = true,
    .atomics = true,
    .triggers = true,
    .wait_descriptor = true,
    .window = 32,
    .wire_bytes = 64000, /* the longest that PSM2 sends eagerly */
    .inject_bytes = 64,
    .copy_bytes = 0,
    .fragment_bytes = 16 << 20,
    .vector_limit = 13,
    .read_alignment = 1,
};
