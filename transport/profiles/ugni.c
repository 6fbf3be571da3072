/* Cray Gemini and Aries. All memory is registered, mailboxes are small, and reads move whole words.
 * No peer can raise a counter, so its triggers are of no use. */
#include "transport/profile.h"

const struct tw_profile tw_profile = {
    .name = "ugni",
    .own_providers = { "gni" },
    .rma = true,
    .atomics = true,
    .basic_registration = true,
    .window = 16,
    .wire_bytes = 32 << 10,
    .inject_bytes = 64,
    .copy_bytes = 16 << 10,
    .fragment_bytes = 16 << 20,
    .vector_limit = 8,
    .read_alignment = 4,
};
