#include "memory/node_segment.h"

#include "base/error.h"
#include "memory/memfd.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static struct claim {
    struct claim *next;
    void *base;
    size_t bytes;
} * claims;
static int segment_file = -1;
static size_t claimed;

void tw_node_segment_start(int file)
{
    segment_file = file;
    claimed = 0;
}

void *tw_node_segment_claim(size_t bytes)
{
    size_t offset = claimed;
    claimed += TW_ROUND_UP(bytes, (size_t)sysconf(_SC_PAGESIZE));
    errno = EFBIG;
    /* Unlike ftruncate, this cannot shrink a file that a faster neighbour has grown further. */
    if (claimed > tw_memfd_limit() ||
        TEMP_FAILURE_RETRY(fallocate(segment_file, 0, (off_t)claimed - 1, 1)) != 0)
        tw_fatal_system("create the library's shared memory");
    struct claim *claim = tw_malloc(sizeof *claim);
    *claim = (struct claim){ claims, tw_memfd_map(segment_file, offset, bytes, 0), bytes };
    claims = claim;
    return claim->base;
}

void tw_node_segment_stop(void)
{
    while (claims) {
        struct claim *claim = claims;
        claims = claim->next;
        tw_memfd_unmap(claim->base, claim->bytes);
        free(claim);
    }
    close(segment_file);
}
