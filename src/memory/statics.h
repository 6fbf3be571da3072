/* Backs the executable's static data with a memfd, in place, so that neighbours can map it. That happens once
 * a process: as the library loads if there is only one thread, or else at initialisation, with the others
 * stopped. A forked child gets a private copy. */
#pragma once

#include "memory/image.h"

/* A main data segment of this size holds a whole huge page, wherever it lies. */
enum { TW_STATICS_LARGE_BYTES = 4 << 20 };

struct tw_statics {
    struct tw_image image;
    size_t file_offsets[TW_SEGMENTS - TW_SEGMENT_DATA]; /* of each segment that is not identical */
    size_t file_bytes;
    /* Where in the file those offsets count from. A huge page needs its address and its place in the file to
     * be aligned alike, so this differs among PEs. The file ends file_bytes after it. */
    size_t file_start;
    int file;
};
extern struct tw_statics tw_statics TW_HIDDEN;

/* Shares the data now if that has not been done. Returns NULL, or else why the data must stay private and
 * what to do about it. Either way the image has been read. */
const char *tw_statics_share(void);

bool tw_statics_are_shared(void);

/* Keeps forks out while pages are replaced, since before Linux 6.4 their copy could miss those pages. False
 * during a fork. */
bool tw_statics_try_hold(void);
void tw_statics_release(void);
