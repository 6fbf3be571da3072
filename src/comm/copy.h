/* Copies that never leave an aligned word half-written, for a PE may be waiting on it. */
#pragma once

#include "comm/rma.h"

#include <string.h>

TW_INLINE void tw_copy(void *dest, const void *source, size_t bytes)
{
    if (bytes == 8)
        memcpy(dest, source, 8);
    else if (bytes == 4)
        memcpy(dest, source, 4);
    else if (bytes == 2)
        memcpy(dest, source, 2);
    else
        memmove(dest, source, bytes);
}

void tw_copy_blocks(void *dest, const void *source, struct tw_blocks blocks);
