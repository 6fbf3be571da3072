/* Requests: their records, and what all kinds share. Records are reused but not freed before finalize, so a
 * counter's queue can refer to one that has gone. Under the progress lock, unless it says otherwise. */
#pragma once

#include "coll/team.h"
#include "comm/context.h"
#include "trigger/counter.h"

#include <shmemx.h>

enum { TW_REQUEST_LIMIT = 1 << 26 };
enum tw_request_state { TW_REQUEST_FREE, TW_REQUEST_IDLE, TW_REQUEST_ARMED, TW_REQUEST_RUNNING };

struct tw_request;
typedef void tw_request_step(struct tw_request *request);

/* All but `start` may be NULL. Each kind ends a run with tw_request_finish. */
struct tw_request_kind {
    tw_request_step *start;
    tw_request_step *discard; /* it was armed, and will not start */
    tw_request_step *destroy;
    /* These are for a request that is running. */
    tw_request_step *expedite;                           /* somebody wants it finished */
    bool (*cancel)(struct tw_request *request);          /* true if it could still be stopped */
    tw_request_step *halt;                               /* every PE is finalizing: it starts nothing more */
    int (*awaited_pe)(const struct tw_request *request); /* whose call it needs, or -1 */
    bool one_sided;
};

/* A put, a get or an atomic. */
struct tw_one_sided {
    struct tw_symaddr remote;
    struct tw_completion completion;
    struct tw_op *last_op;              /* which completes the run: `op`, or a notification behind it */
    struct tw_net_offloaded *offloaded; /* from the offloading to the end of the run */
    struct tw_provider_counter *provider_counter; /* which that waits on */
    struct tw_op op;
    shmemx_atomic_t atomic;
};

struct tw_notification {
    struct tw_counter *counter;
    uint64_t life;
    int pe;
    bool is_sent;     /* for this run: it was posted with the operation, or offloaded */
    struct tw_op *op; /* if it is for a one-sided request's own target, and so can travel behind the data */
};

struct tw_request {
    _Alignas(64) struct tw_handle handle;
    uint64_t ticket; /* in a counter's queue */
    const struct tw_request_kind *kind;
    _Atomic enum tw_request_state state;
    atomic_bool awaited; /* changed under the lock */
    uint8_t moves;       /* for SHMEM_STATS: 1 + its kind of operation, or 0 */
    bool notifies_early; /* some notification may arrive before this run has ended here */
    bool is_irrevocable; /* this run was offloaded, whether or not the provider took it */
    int pe, rank;        /* the other side, in the world and in the team */
    uint32_t notification_count;
    shmemx_status_t status;
    struct tw_context *context;
    struct tw_iov local;
    struct iovec only_piece;
    struct tw_notification *notifications;
    struct tw_counter *trigger;
    struct tw_team *team;
    union {
        struct tw_one_sided one_sided;
        struct tw_request_msg *msg; /* message.c's */
        struct tw_request_run *run; /* collective.c's */
    };
};

void tw_requests_stop(void);
bool tw_requests_exist(void);

/* Whether any is running that is not one-sided. */
bool tw_requests_need_peers(void);

/* An idle request with a copy of the vector, or NULL if there is no memory. */
struct tw_request *tw_request_new(const struct tw_request_kind *kind, const struct tw_iov *local);
void tw_request_delete(struct tw_request *request);
bool tw_request_add_notification(struct tw_request *request, struct tw_counter *counter, int pe);

/* From any thread. The acquire pairs with the release that ends a run. */
TW_INLINE bool tw_request_is_awaited(const struct tw_request *request)
{
    return atomic_load_explicit(&request->awaited, memory_order_relaxed);
}

TW_INLINE enum tw_request_state tw_request_state(const struct tw_request *request)
{
    return atomic_load_explicit(&request->state, memory_order_acquire);
}

TW_INLINE void tw_request_run(struct tw_request *request)
{
    atomic_store_explicit(&request->state, TW_REQUEST_RUNNING, memory_order_relaxed);
    request->kind->start(request);
}

/* The counter is below the threshold. False if there is no memory. */
bool tw_request_arm(struct tw_request *request, struct tw_counter *counter, uint64_t threshold);

/* Runs the request whose ticket this is. */
void tw_request_fire(uint64_t *ticket);

/* False if it is too late. */
bool tw_request_cancel(struct tw_request *request);
void tw_requests_cancel_armed(void);

/* Afterwards no request starts a message or sends a notification. */
void tw_requests_halt(void);

/* Sends the notifications, and makes the request idle. */
void tw_request_finish(struct tw_request *request);
