/* The strict fabric: a libfabric.so.1 that stands in front of the real one and behaves as badly as the
 * hardware named by TWILL_STRICT may. A call that the hardware would refuse ends the process with
 * STRICT_BREACH. From TWILL_TEST_SEED it delays and reorders what is not promised to stay in order, and asks
 * for retries. It serves one domain at a time, whose calls must not overlap unless it is FI_THREAD_SAFE. */
#pragma once

#include <rdma/fabric.h>
#include <rdma/fi_domain.h>
#include <rdma/fi_endpoint.h>
#include <rdma/fi_trigger.h>
#include <stdbool.h>

#define EXPORTED __attribute__((visibility("default")))

enum { STRICT_BREACH = 70 };

/* Stated here afresh, and not taken from the transport's profiles, so that a mistake in one is caught. */
struct rules {
    const char *name;
    const char *provider;      /* the name under which the real provider is offered, or NULL for its own */
    const char *real, *fabric; /* which that is, if not the TCP provider; and the name of its fabric */
    bool advertised; /* fi_getinfo tells these limits, as opposed to a profile having to know them */
    int mr_mode;
    bool no_rma, no_atomics, no_triggers, no_fence, no_wait_fd, only_tagged;
    bool early_writes;             /* they complete before they arrive, whatever is asked */
    uint64_t order, false_order;   /* FI_ORDER_ bits that it keeps, and that it only advertises */
    bool has_deferred_work;        /* and then refuses FI_TRIGGER */
    size_t ordered_bytes;          /* if not 0, a longer triggered write may be overtaken */
    bool needs_uuid, has_contexts; /* the second: a domain may be thread-safe, and have several endpoints */
    size_t context_bytes, key_bytes;
    size_t inject_bytes, message_bytes, vector_limit, read_alignment;
    size_t queue;   /* operations posted at once in each direction */
    size_t mailbox; /* messages that a peer has not yet taken, or 0 for any number */
};
extern const struct rules *rules;

/* Picks the rules that the environment names. */
void strict_choose_rules(void);

/* Whether the open domain is the renamed provider's, and TWILL_STRICT_FAULT gives it this fault:
 * "closed" (fi_enable fails), "mute" (its sends never arrive) or "late" (they arrive after 3 s at first). */
bool strict_has_fault(const char *fault);
extern bool strict_renamed, strict_thread_safe;

__attribute__((noreturn, format(printf, 1, 2))) void strict_breach(const char *format, ...);
#define DEMAND(condition, ...) ((condition) ? (void)0 : strict_breach(__VA_ARGS__))

/* At the top of a function, catches a second thread that enters the domain before it returns. */
#define ALONE __attribute__((cleanup(strict_leave), unused)) int alone = strict_enter()
int strict_enter(void);
void strict_leave(const int *unused);

struct region {
    struct fid_mr fid, *real;
    struct region *next;
    const char *base;
    size_t bytes;
    uint64_t access;
    bool bound, enabled, has_events, has_counter; /* the third: it was registered with FI_RMA_EVENT */
    int users;
    size_t pinned; /* bytes, in whole pages */
};

struct endpoint {
    struct fid_ep fid; /* its context is the real one */
    bool is_selective, has_counter;
};

extern struct fi_ops_mr strict_mr_ops;
extern struct fid_domain *real_domain;
extern struct fid_ep *real_endpoint; /* the first that was opened */
extern struct fid_cq *real_queue;

/* The capabilities with which the first endpoint was opened. */
extern uint64_t strict_capabilities;

/* FI_QUEUE_WORK and FI_FLUSH_WORK. */
int strict_control_work(int command, struct fi_deferred_work *work);

/* Binds every region that has a counter to one on which nothing waits. */
void strict_disconnect_counters(void);
void strict_close_spare_counter(void);

/* Checks now and then that no page has left a region that peers may reach. */
void strict_check_pages(void);

/* What is pinned now, which TWILL_STRICT_MEMLOCK (in KiB) limits. Exported for tests. */
EXPORTED size_t strict_pinned_bytes(void);

uint64_t strict_now_ns(void);

/* Checks a local buffer's descriptor. NULL where the rules need none. */
struct region *strict_region_of(void *descriptor, const void *base, size_t bytes, uint64_t access);

extern struct fi_ops_msg strict_msg_ops;
extern struct fi_ops_tagged strict_tagged_ops;
extern struct fi_ops_rma strict_rma_ops;
extern struct fi_ops_atomic strict_atomic_ops;

enum call_kind { CALL_SEND, CALL_RECEIVE, CALL_WRITE, CALL_READ, CALL_ATOMIC };
enum { CALL_PIECES = 16 };

/* A data transfer call, in one form for all. An atomic's pieces are its operand, result and comparand. */
struct call {
    enum call_kind kind;
    bool tagged, silent; /* silent: it has no completion */
    void *context;
    struct fid_ep *real; /* NULL for the first */
    uint64_t flags, tag, ignore, address, key;
    fi_addr_t peer;
    size_t pieces, bytes;
    struct iovec local[CALL_PIECES];
    struct region *regions[CALL_PIECES];
    enum fi_datatype type;
    enum fi_op op;
};

/* Takes a call that has passed its checks, and gets it to the real provider sooner or later. */
ssize_t strict_schedule(const struct call *call);
ssize_t strict_read_queue(struct fid_cq *queue, void *entries, size_t count);
ssize_t strict_read_error(struct fid_cq *queue, struct fi_cq_err_entry *error, uint64_t flags);
void strict_note_address(fi_addr_t address, int peer);
void strict_forget_calls(void);
