/* The running executable, as its ELF program headers describe it. Thread-safe. */
#pragma once

#include "memory/map.h"

struct tw_image {
    /* The spaces from TW_SPACE_DATA on, in whole pages. The first is the largest writable one. */
    struct tw_space spaces[TW_SPACES - TW_SPACE_DATA];
    unsigned count;
    const char *bss; /* from here on, no page comes from the file */
    uint64_t program_digest, library_digest;
};

void tw_image_read(struct tw_image *image);
