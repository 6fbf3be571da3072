/* Myrinet Express: matched messages and nothing else. Those over 32 KiB need a receive posted for them. */
#include "transport/profile.h"

const struct tw_profile tw_profile = {
    .name = "mx",
    .wait_descriptor = true,
    .window = 32,
    .wire_bytes = 32 << 10,
    .inject_bytes = 128,
    .copy_bytes = 16 << 10,
    .fragment_bytes = 1 << 20,
    .vector_limit = 1,
    .read_alignment = 1,
};
