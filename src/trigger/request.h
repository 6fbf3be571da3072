/* Requests: their records, and what all kinds share. Records are reused but not freed before finalize, so the
 * trigger queue and other PEs can refer to one that has gone. With the engine's lock, unless it says
 * otherwise. */
#pragma once

#include "coll/team.h"
#include "comm/context.h"
#include "memory/map.h"
#include "trigger/counter.h"
#include "trigger/engine.h"
#include "trigger/letter.h"
#include "trigger/list.h"

#include <shmemx.h>

enum { TW_REQUEST_LIMIT = 1 << 26 };
enum tw_request_state { TW_REQUEST_FREE, TW_REQUEST_IDLE, TW_REQUEST_ARMED, TW_REQUEST_RUNNING };

struct tw_request;
typedef void tw_request_step(struct tw_request *request);

/* All but `start` may be NULL. */
struct tw_request_kind {
    tw_request_step *start;
    tw_request_step *arm, *disarm;
    tw_request_step *hurry;                       /* it is running, and somebody wants it finished */
    bool (*withdraw)(struct tw_request *request); /* it is running; true if it could still be stopped */
    int (*partner)(struct tw_request *request);   /* it is running; the PE whose call it awaits, or -1 */
    tw_request_step *destroy;
};

/* A put, a get or an atomic. */
struct tw_access {
    struct tw_symaddr place;
    struct tw_node in_flight; /* this and the next two are confirm.c's */
    uint64_t order;
    bool confirming;
    bool never_native;
    struct tw_net_armed *native;
    uint64_t native_operands[2];
    atomic_size_t transfers;
    shmemx_atomic_t atomic;
};

/* A send or a receive. */
struct tw_exchange {
    uint64_t key, tag, ignore;
    int own_rank;
    bool posted, finishes;
    struct tw_letter out, in; /* the letter in the outbox, and the one that was matched or that answered */
    struct tw_stream out_data, in_data;
    struct tw_request *pull;
};

struct tw_notice {
    struct tw_counter *counter;
    uint64_t life;
    int pe;
};

/* What a small put needs is in the first three cache lines. */
struct tw_request {
    _Alignas(64) uint64_t ticket; /* in the trigger queue */
    const struct tw_request_kind *kind;
    _Atomic enum tw_request_state state;
    bool awaited;
    uint8_t moves;    /* for SHMEM_STATS: 1 + its kind of operation, or 0 */
    bool told_target; /* the notifications for its own PE have left already, behind its data */
    _Atomic uint8_t expected_letter;
    int pe, rank; /* the other side, in the world and in the team */
    uint32_t number, notice_count;
    shmemx_status_t status;

    struct tw_node node; /* for whichever list it waits in */
    struct tw_context *context;
    struct tw_vector local;
    struct iovec only_piece;

    struct tw_request *parent; /* which is resumed when its last unfinished part finishes */
    union {
        struct tw_access access;
        struct tw_exchange exchange;
        struct tw_chain *chain;
    };

    unsigned unfinished_parts;
    tw_request_step *resume;
    struct tw_request *next_errand;
    struct tw_notice *notices;
    struct tw_counter *trigger;
    struct tw_team *team;
};

void tw_requests_stop(void);
bool tw_requests_exist(void);

/* Whether any is running that is not one-sided. */
bool tw_requests_need_partners(void);

/* An idle request with a copy of the vector, or NULL if there is no memory. It holds nothing. */
struct tw_request *tw_request_new(const struct tw_request_kind *kind, const struct tw_vector *local);
void tw_request_delete(struct tw_request *request);
bool tw_request_add_notice(struct tw_request *request, struct tw_counter *counter, int pe);

/* The acquire pairs with the release that ends a run. From any thread. */
TW_INLINE enum tw_request_state tw_request_state(const struct tw_request *request)
{
    return atomic_load_explicit(&request->state, memory_order_acquire);
}

TW_INLINE void tw_request_run(struct tw_request *request)
{
    atomic_store_explicit(&request->state, TW_REQUEST_RUNNING, memory_order_relaxed);

    request->kind->start(request);
}

static inline int tw_request_partner(struct tw_request *request)
{
    return tw_request_state(request) == TW_REQUEST_RUNNING && request->kind->partner
               ? request->kind->partner(request)
               : -1;
}

/* The counter is below the threshold. False if there is no memory. */
bool tw_request_arm(struct tw_request *request, struct tw_counter *counter, uint64_t threshold);

/* Runs the request whose ticket this is. */
void tw_request_fire(uint64_t *ticket);

/* False if it is too late. */
bool tw_request_cancel(struct tw_request *request);
void tw_requests_cancel_armed(void);

/* Sends the notifications for the request's own PE now, in order behind what it has issued on its context.
 * True if there are others, which must wait for the finish. */
bool tw_request_tell_target(struct tw_request *request);
void tw_request_finish(struct tw_request *request);

/* The same, without a call if there is nobody to tell. */
TW_INLINE void tw_request_finish_quickly(struct tw_request *request)
{
    if (request->notice_count || request->awaited || request->parent)
        tw_request_finish(request);
    else
        atomic_store_explicit(&request->state, TW_REQUEST_IDLE, memory_order_release);
}

/* From any thread: has the engine call the request's `resume`. */
void tw_request_defer(struct tw_request *request);
void tw_requests_resume(void);

/* The same, but it wakes nobody: the caller knows that other news will come. */
void tw_request_defer_quietly(struct tw_request *request);

/* From any thread: the request of that number, if it expects this kind of letter from that PE; or NULL. */
struct tw_request *tw_request_expecting(uint32_t number, enum tw_letter_kind kind, int pe);

/* The release pairs with the acquire in tw_request_expecting. 0 is for no letter. */
TW_INLINE void tw_request_expect(struct tw_request *request, unsigned kind)
{
    atomic_store_explicit(&request->expected_letter, (uint8_t)kind, memory_order_release);
}
