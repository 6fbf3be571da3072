#include "base/iov.h"

#include "base/copy.h"

#include <stdint.h>

bool tw_iov_measure(const struct iovec *pieces, size_t count, struct tw_iov *iov)
{
    if (!pieces || count == 0 || count > PTRDIFF_MAX / sizeof *pieces)
        return false;
    size_t bytes = 0;
    for (const struct iovec *piece = pieces; piece < pieces + count; piece++)
        if (tw_unlikely(__builtin_add_overflow(bytes, piece->iov_len, &bytes) ||
                        (!piece->iov_base && piece->iov_len)))
            return false;
    *iov = (struct tw_iov){ pieces, count, bytes };
    return bytes <= PTRDIFF_MAX;
}

/* Two blocks, which overlap unless the length is twice theirs. Both are read before either is written. */
TW_INLINE void copy_ends(char *to, const char *from, size_t bytes, size_t block)
{
    char first[16], last[16];
    memcpy(first, from, block);
    memcpy(last, from + bytes - block, block);
    memcpy(to, first, block);
    memcpy(to + bytes - block, last, block);
}

/* For a small piece, a call would cost more than the copy. */
TW_INLINE void copy_piece(char *to, const char *from, size_t bytes)
{
    if (bytes - 8 <= 8)
        copy_ends(to, from, bytes, 8);
    else if (bytes - 16 <= 16)
        copy_ends(to, from, bytes, 16);
    else if (bytes)
        tw_copy(to, from, bytes);
}

TW_INLINE void copy_part(char *flat, const struct iovec *piece, size_t skip, size_t bytes, bool gathering)
{
    char *local = skip ? (char *)piece->iov_base + skip : piece->iov_base;
    copy_piece(gathering ? flat : local, gathering ? local : flat, bytes);
}

TW_INLINE void copy(struct tw_iov_cursor *cursor, char *flat, size_t bytes, bool gathering)
{
    const struct iovec *piece = cursor->piece;
    size_t skip = cursor->skip;
    cursor->left -= bytes;
    if (!bytes)
        return;
    for (size_t rest; (rest = piece->iov_len - skip) < bytes; piece++, skip = 0) {
        copy_part(flat, piece, skip, rest, gathering);
        flat += rest;
        bytes -= rest;
    }
    copy_part(flat, piece, skip, bytes, gathering);
    cursor->piece = piece;
    cursor->skip = skip + bytes;
}

void tw_iov_gather(struct tw_iov_cursor *cursor, void *to, size_t bytes) { copy(cursor, to, bytes, true); }
void tw_iov_scatter(struct tw_iov_cursor *cursor, const void *from, size_t bytes)
{
    copy(cursor, (char *)from, bytes, false);
}

struct iovec tw_iov_next(struct tw_iov_cursor *cursor, size_t limit)
{
    while (cursor->skip == cursor->piece->iov_len)
        *cursor = (struct tw_iov_cursor){ cursor->piece + 1, 0, cursor->left };
    size_t bytes = TW_MIN(TW_MIN(cursor->piece->iov_len - cursor->skip, cursor->left), limit);
    struct iovec run = { (char *)cursor->piece->iov_base + cursor->skip, bytes };
    cursor->skip += bytes;
    cursor->left -= bytes;
    return run;
}
