/* Backs the executable's static data with a memfd, in place, so that neighbours can map it. That happens once
 * a process, as the library loads, when no other thread can be writing. A forked child gets a private copy.
 */
#pragma once

#include "memory/image.h"

struct tw_statics {
    struct tw_image image;
    size_t file_offsets[TW_SPACES - TW_SPACE_DATA]; /* of each space that is not identical */
    size_t file_bytes;
    int file;
};

/* Shares the data now if that has not been done, or ends the job. */
const struct tw_statics *tw_statics_share(void);
