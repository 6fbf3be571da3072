/* Breaks rules on purpose, under the strict fabric. Usage: PROGRAM BREACH... tries each in a child process,
 * and says whether the strict fabric ended it. It borrows the transport's open endpoint. */
#include "base/threads.h"
#include "fabric/peers.h"
#include "fabric/strict/strict.h"
#include "transport/address.h"
#include "transport/connection.h"
#include "transport/wire.h"

#include <rdma/fi_atomic.h>
#include <rdma/fi_rma.h>
#include <rdma/fi_tagged.h>
#include <rdma/fi_trigger.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ALL_LOCAL = FI_SEND | FI_RECV | FI_READ | FI_WRITE };

static char **chosen;
static struct fi_context2 context;
static struct fid_mr *region;
static struct iovec local[CALL_PIECES];
static void *descriptors[CALL_PIECES];
static struct fi_rma_iov remote[2];
/* A lawful transfer, which each breach spoils in one way. */
static struct fi_msg_rma transfer = { local, descriptors, 1, 0, remote, 1, &context, 0 };

static void use_region(size_t bytes, uint64_t access)
{
    region = tw_endpoint_register(peers.heap, bytes, access, TW_ANY_KEY);
    for (size_t i = 0; i < CALL_PIECES; i++) {
        local[i] = (struct iovec){ peers.heap, 8 };
        descriptors[i] = fi_mr_desc(region);
    }
    remote[0].len = 8;
}

static void write_with(uint64_t flags)
{
    while (fi_writemsg(tw_endpoint.ep, &transfer, flags | FI_DELIVERY_COMPLETE) == -FI_EAGAIN)
        ;
}

static void lawful(void) { write_with(0); }

static void resize(size_t bytes) { remote[0].len = local[0].iov_len = bytes; }

static void misaligned_read(size_t local_skew, size_t remote_skew, size_t bytes)
{
    local[0].iov_base = peers.heap + local_skew;
    remote[0].addr = remote_skew;
    resize(bytes);
    fi_readmsg(tw_endpoint.ep, &transfer, 0);
}

static void atomic(enum fi_datatype type, uint64_t address)
{
    struct fi_ioc word = { peers.heap, 1 };
    struct fi_rma_ioc target = { address, 1, 0 };
    struct fi_msg_atomic message = { &word, descriptors, 1, 0, &target, 1, type, FI_SUM, &context, 0 };
    fi_fetch_atomicmsg(tw_endpoint.ep, &message, &word, descriptors, 1, 0);
}

static void write_on_counted_endpoint(void)
{
    struct fid_ep *ep;
    struct fid_cntr *counter;
    REQUIRE(fi_endpoint(tw_endpoint.domain, tw_endpoint.info, &ep, NULL) == 0);
    REQUIRE(tw_endpoint_open_counter(&counter) && fi_ep_bind(ep, &counter->fid, FI_WRITE) == 0);
    fi_writemsg(ep, &transfer, FI_INJECT);
}

static void count_region(void)
{
    struct fid_cntr *counter;
    REQUIRE(tw_endpoint_open_counter(&counter));
    fi_mr_bind(region, &counter->fid, FI_REMOTE_WRITE);
}

static void queue_work(enum fi_op_type type, size_t pieces)
{
    transfer.iov_count = pieces;
    struct fi_op_rma rma = { tw_endpoint.ep, transfer, 0 };
    fi_control(&tw_endpoint.domain->fid, FI_QUEUE_WORK,
               &(struct fi_deferred_work){ .op_type = type, .op.rma = &rma });
}

static void *keep_reading(void *unused)
{
    struct fi_cq_data_entry entry;
    for (;;)
        fi_cq_read(tw_endpoint.cq, &entry, 1);
    return unused;
}

/* Spoils the transfer, and says whether it knew the name. */
static bool spoil(const char *name)
{
    if (strcmp(name, "vector") == 0) {
        transfer.iov_count = tw_endpoint.limits.local_keys ? 9 : 14;
    } else if (strcmp(name, "ranges") == 0) {
        transfer.rma_iov_count = 2;
    } else if (strcmp(name, "lengths") == 0) {
        remote[0].len = 4;
    } else if (strcmp(name, "size") == 0) {
        resize(tw_endpoint.limits.local_keys ? 40001 : (size_t)4 << 30);
    } else if (strcmp(name, "no-context") == 0) {
        transfer.context = NULL;
    } else if (strcmp(name, "busy-context") == 0) {
        lawful();
    } else if (strcmp(name, "unregistered") == 0) {
        descriptors[0] = NULL;
    } else if (strcmp(name, "outside") == 0) {
        use_region(4, ALL_LOCAL);
    } else if (strcmp(name, "access") == 0) {
        use_region(8, FI_SEND);
    } else if (strcmp(name, "unbound") == 0) {
        fi_mr_reg(tw_endpoint.domain, peers.heap, 8, ALL_LOCAL, 0, 0, 0, &region, NULL);
        descriptors[0] = fi_mr_desc(region);
    } else {
        return strcmp(name, "lawful") == 0;
    }
    return true;
}

static void commit(const char *name)
{
    struct fid_domain *domain;
    struct fid_cq *queue;
    struct fi_msg_tagged matched = { local, descriptors, 1, 0, 0, 0, &context, 0 };
    struct tw_wire_header header = { .sequence = 16 };
    if (spoil(name)) {
        lawful();
    } else if (strcmp(name, "inject") == 0) {
        fi_tinject(tw_endpoint.ep, peers.heap, tw_endpoint.limits.inject_bytes + 1, 0, 0);
    } else if (strcmp(name, "fence") == 0) {
        write_with(FI_FENCE);
    } else if (strcmp(name, "trigger") == 0) {
        fi_tsendmsg(tw_endpoint.ep, &matched, FI_TRIGGER);
    } else if (strcmp(name, "untagged") == 0) {
        fi_inject(tw_endpoint.ep, peers.heap, 8, 0);
    } else if (strcmp(name, "mailbox") == 0) {
        fi_inject(tw_endpoint.ep, &header, sizeof header, 0);
    } else if (strncmp(name, "read-", 5) == 0) {
        misaligned_read(strcmp(name, "read-local") ? 0 : 2, strcmp(name, "read-remote") ? 0 : 2,
                        strcmp(name, "read-length") ? 8 : 6);
    } else if (strncmp(name, "atomic", 6) == 0) {
        atomic(strcmp(name, "atomic-16") ? FI_UINT64 : FI_UINT16, strcmp(name, "atomic-odd") ? 0 : 4);
    } else if (strcmp(name, "counted-write") == 0) {
        write_on_counted_endpoint();
    } else if (strcmp(name, "counted-region") == 0) {
        count_region();
    } else if (strncmp(name, "work", 4) == 0) {
        queue_work(strcmp(name, "work-send") ? FI_OP_WRITE : FI_OP_SEND, strcmp(name, "work-vector") ? 1 : 2);
    } else if (strcmp(name, "early-close") == 0) {
        lawful();
        fi_close(&region->fid);
    } else if (strcmp(name, "unmapped") == 0) {
        munmap(peers.heap, HEAP_BYTES);
        use_region(HEAP_BYTES, ALL_LOCAL);
    } else if (strcmp(name, "removed") == 0) {
        use_region(HEAP_BYTES, FI_REMOTE_WRITE);
        madvise(peers.heap, HEAP_BYTES, MADV_REMOVE);
        fi_close(&region->fid);
    } else if (strcmp(name, "long-key") == 0) {
        fi_mr_reg(tw_endpoint.domain, peers.heap, 8, ALL_LOCAL, 0, UINT64_C(1) << 32, 0, &region, NULL);
    } else if (strcmp(name, "wait-fd") == 0) {
        fi_cq_open(tw_endpoint.domain, &(struct fi_cq_attr){ .wait_obj = FI_WAIT_FD }, &queue, NULL);
    } else if (strcmp(name, "uuid") == 0) {
        fi_domain(tw_endpoint.fabric, tw_endpoint.info, &domain, NULL);
    } else if (strcmp(name, "threads") == 0) {
        tw_thread_start("intruder", keep_reading);
        keep_reading(NULL);
    }
}

/* Makes address 0 this peer's own, and leaves the process with one thread, for the forks. */
static void resolve_own_address(void)
{
    for (bool resolved = false; !resolved; tw_sleep_ns(TW_MILLISECOND)) {
        tw_endpoint_lock();
        resolved = tw_connection_of(0)->resolved;
        tw_endpoint_unlock();
    }
    tw_addresses_stop();
}

static void try_each(void)
{
    resolve_own_address();
    use_region(HEAP_BYTES, ALL_LOCAL);
    for (char **name = chosen; *name; name++) {
        int status;
        pid_t child = fork();
        if (child == 0) {
            alarm(20);
            commit(*name);
            _exit(0);
        }
        REQUIRE(waitpid(child, &status, 0) == child && WIFEXITED(status));
        dprintf(STDERR_FILENO, "%s %s\n", *name, WEXITSTATUS(status) == STRICT_BREACH ? "caught" : "allowed");
    }
    _exit(0);
}

int main(int argc, char **argv)
{
    chosen = argv + (argc > 0);
    return peers_run(1, try_each);
}
