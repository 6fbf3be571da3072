#include "transport/watch.h"

#include "base/error.h"
#include "base/files.h"
#include "transport/library.h"
#include "transport/memlock.h"
#include "transport/message.h"
#include "transport/progress.h"
#include "transport/transfer.h"

#include <stdlib.h>

#define GRACE_NS (2 * TW_SECOND)

struct vigil {
    bool owing;
    uint32_t progress; /* as last seen */
    uint64_t silent_ns;
};

static struct {
    struct vigil *vigils;
    uint64_t looked_ns, failed_ns;
    int failed_peer, error;
} watch;

void tw_watch_open(void)
{
    watch = (__typeof__(watch)){ .looked_ns = tw_now_ns() };
    watch.vigils = tw_calloc((size_t)tw_endpoint.config.peers, sizeof *watch.vigils);
}

void tw_watch_close(void) { free(watch.vigils); }

void tw_watch_failure(int peer, int error)
{
    if (watch.failed_ns)
        return;
    watch.failed_ns = tw_now_ns();
    watch.failed_peer = peer;
    watch.error = error;
}

int tw_watch_error(void) { return watch.failed_ns ? watch.error : 0; }

/* Credit comes back only with traffic, so a peer that has been quiet for one look is asked for it. */
static bool is_overdue(int peer, uint64_t elapsed_ns)
{
    struct vigil *vigil = &watch.vigils[peer];
    uint32_t progress = tw_message_confirmed(peer) + tw_transfers_moved(peer);
    bool owing = !tw_message_settled(peer) || tw_transfers_pending(peer);
    if (!owing || !vigil->owing || progress != vigil->progress) {
        *vigil = (struct vigil){ .owing = owing, .progress = progress };
        return false;
    }
    tw_message_ping(peer);
    bool overdue = vigil->silent_ns >= tw_endpoint.config.silence_limit_ns;
    vigil->silent_ns += elapsed_ns;
    return overdue;
}

void tw_net_check_peers(void)
{
    uint64_t limit_ns = tw_endpoint.config.silence_limit_ns;
    int self = tw_endpoint.config.self, silent = -1;
    tw_endpoint_lock();
    uint64_t now = tw_now_ns();
    /* A long gap means that this process was stopped, and perhaps its peers with it. */
    uint64_t elapsed_ns = TW_MIN(now - watch.looked_ns, TW_MIN(limit_ns / 4 + 1, TW_SECOND));
    watch.looked_ns = now;
    for (int peer = 0; limit_ns && peer < tw_endpoint.config.peers; peer++)
        if (is_overdue(peer, elapsed_ns))
            silent = peer;
    bool failed = watch.failed_ns && now - watch.failed_ns >= GRACE_NS;
    /* An adapter's connections are pinned too, so a lack of locked memory looks like a dead network. */
    bool exhausted = (failed || silent >= 0) && !tw_endpoint_can_pin(TW_MEMLOCK_RESERVE);
    const char *memlock = tw_memlock.limited && tw_endpoint.quirks->rdma
                              ? " That PE may also have run out of locked memory (ulimit -l)."
                              : "";
    tw_sleeper_unlock(false);
    if ((failed || silent >= 0) && !tw_can_open_files(1))
        tw_fatal_system("connect to another PE");
    if (exhausted)
        tw_fatal("no locked memory is left for the connection to PE %d. Raise its limit (ulimit -l).",
                 failed ? watch.failed_peer : silent);
    if (failed)
        tw_fatal("PE %d lost its connection to PE %d: %s. Check that PE and the network between them.%s",
                 self, watch.failed_peer, tw_libfabric.strerror(watch.error), memlock);
    if (silent >= 0)
        tw_fatal(
            "PE %d has not answered PE %d for %g s. Check that PE and the network between them, or raise "
            "SHMEM_PEER_TIMEOUT (0 waits for ever).%s",
            silent, self, (double)limit_ns / (double)TW_SECOND, memlock);
}
