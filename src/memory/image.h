/* The running executable, as its ELF program headers describe it. Thread-safe. */
#pragma once

#include "memory/segment.h"

struct tw_image {
    /* The segments from TW_SEGMENT_DATA on, in whole pages. The first is the largest writable one. */
    struct tw_segment segments[TW_SEGMENTS - TW_SEGMENT_DATA];
    unsigned count;
    const char *bss; /* from here on, no page comes from the file */
    uint64_t program_digest;
    uint64_t library_digest; /* 0 if Twill is part of the executable */
    bool uses_atfork;        /* it imports pthread_atfork */
};

void tw_image_read(struct tw_image *image);

/* For a constructor: whether dlopen is loading Twill, as opposed to the start of the process. */
bool tw_image_opened_twill(const struct tw_image *image);
