/* Backs the executable's static data with a memfd, in place, so that neighbours can map it. That happens once
 * a process: as the library loads if there is only one thread, or else at initialisation, with the others
 * stopped. A forked child gets a private copy. */
#pragma once

#include "memory/image.h"

struct tw_statics {
    struct tw_image image;
    size_t file_offsets[TW_SEGMENTS - TW_SEGMENT_DATA]; /* of each segment that is not identical */
    size_t file_bytes;
    int file;
};
extern struct tw_statics tw_statics TW_HIDDEN;

/* Shares the data now if that has not been done. Returns NULL, or else why the data must stay private and
 * what to do about it. Either way the image has been read. */
const char *tw_statics_share(void);
