/* Call sites in the program. Their files and lines come from addr2line, if it is installed and the program
 * has debug information. Thread-safe. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TW_SITE_FRAMES = 16, TW_LOCATION_BYTES = 200 };

/* A backtrace that is valid on every PE. With libtwill.a, the first frames are Twill's own. */
struct tw_site {
    char module[256]; /* a shared library's path, or empty for the executable */
    struct tw_frame {
        uint32_t call, callee; /* addresses as linked; the callee is 0 if unknown */
    } frames[TW_SITE_FRAMES];  /* innermost first, up to a call of 0 */
};

/* Where the program made the call that this thread is in. */
void tw_site_capture(struct tw_site *site);
void tw_site_of(const void *return_address, struct tw_site *site);

/* Writes "ring.c:12" or the like, or nothing. It runs a process, so it is for reports only. */
void tw_site_location(const struct tw_site *site, char *location, size_t capacity);

/* Counts a call from this site. True for its first 16 calls and then at each power of two. Most mistakes show
 * in the first calls, so those get the costly checks. */
bool tw_site_sample(const void *return_address);
