#include "transport/memlock.h"

#include "transport/netdev.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

struct tw_memlock tw_memlock;

/* ofi_rxm pins 2,048 buffers at least. The rows come to about 4.5, 9, 27 and 27 MiB. */
static const struct {
    rlim_t below;
    struct tw_memlock sizes;
} levels[] = {
    { 32 << 20, { true, 24, 1024 } },
    { 256 << 20, { true, 64, 2048 } },
    { RLIM_INFINITY, { true, 160, 8192 } },
    { RLIM_INFINITY, { false, 160, 8192 } },
};

/* CAP_IPC_LOCK lifts the limit, but not from inside a user namespace, so this tries to exceed it. No page is
 * touched. */
static bool may_exceed(rlim_t limit)
{
    size_t bytes = limit + (size_t)getpagesize();
    void *trial =
        mmap(NULL, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_LOCKED, -1, 0);
    return trial != MAP_FAILED && munmap(trial, bytes) == 0;
}

unsigned tw_net_memlock_level(void)
{
    struct rlimit limit;
    if (tw_netdev_adapters() == TW_ADAPTERS_NONE || getrlimit(RLIMIT_MEMLOCK, &limit) != 0 ||
        limit.rlim_cur == RLIM_INFINITY || may_exceed(limit.rlim_cur))
        return TW_COUNT(levels) - 1;
    unsigned level = 0;
    while (limit.rlim_cur >= levels[level].below)
        level++;
    return level;
}

void tw_memlock_choose(unsigned level)
{
    size_t loaded_with = tw_memlock.rxm_buffer_bytes;
    tw_memlock = levels[level].sizes;
    tw_memlock.rxm_buffer_bytes = loaded_with ? loaded_with : tw_memlock.rxm_buffer_bytes;
}
