#include "trigger/collective.h"

#include "base/error.h"
#include "coll/algorithms.h"
#include "coll/communicator.h"

#include <stdlib.h>

/* A start must return soon, so it leaves all but this much copying to the polls. */
enum { START_BYTES = 4 << 10 };

struct tw_request_run {
    struct tw_run run;
    struct tw_request *request;
};

static void finish(struct tw_run *run)
{
    if (run->mismatch)
        tw_fatal("PE %d and this PE made a background collective with different arguments. Every member must "
                 "make the same ones, in the same order.",
                 run->mismatch->msg.pe);
    tw_request_finish(TW_CONTAINER(run, struct tw_request_run, run)->request);
}

static void start(struct tw_request *request)
{
    request->status = (shmemx_status_t){ .pe = request->rank, .bytes = request->local.bytes };
    if (tw_run_start(&request->run->run, START_BYTES))
        finish(&request->run->run);
}

static int awaited_pe(const struct tw_request *request) { return tw_run_awaited_pe(&request->run->run); }
static void halt(struct tw_request *request) { tw_run_halt(&request->run->run); }

static void free_run(struct tw_request_run *own)
{
    tw_run_free(&own->run);
    free(own);
}

static void destroy(struct tw_request *request) { free_run(request->run); }

/* Takes over the schedule. */
static struct tw_request *create(struct tw_team *team, struct tw_call call, struct tw_run run)
{
    static const struct tw_request_kind kind = {
        .start = start, .destroy = destroy, .halt = halt, .awaited_pe = awaited_pe
    };
    struct tw_request_run *own = malloc(sizeof *own);
    if (!own) {
        tw_run_free(&run);
        return NULL;
    }
    own->run = run;
    if (!tw_run_prepare(&own->run) ||
        !(own->request = tw_request_new(&kind, &TW_IOV(run.buffers[TW_DEST], call.size)))) {
        free_run(own);
        return NULL;
    }
    own->run.group = &team->group;
    own->run.key = tw_communicator_background_key(team->comm, team->background_count++);
    own->run.done = finish;
    tw_call_describe(call, &own->run.label);
    own->request->run = own;
    return own->request;
}

struct tw_request *tw_request_new_broadcast(struct tw_team *team, void *dest, const void *source,
                                            size_t bytes, int root)
{
    struct tw_run run = { .buffers = { [TW_SOURCE] = (char *)source, [TW_DEST] = dest } };
    tw_plan_broadcast(&run.schedule, team->comm->layout, root, dest == source ? TW_DEST : TW_SOURCE, bytes);
    return create(team, (struct tw_call){ TW_CALL_BROADCAST, bytes, (uint64_t)root }, run);
}

struct tw_request *tw_request_new_reduce(struct tw_team *team, void *dest, const void *source, size_t count,
                                         enum tw_type type, enum tw_reduce_op op)
{
    struct tw_run run = { .buffers = { [TW_SOURCE] = (char *)source, [TW_DEST] = dest },
                          .reduction = tw_reduction_of(type, op, count) };
    size_t bytes = count * run.reduction.width;
    tw_plan_allreduce(&run.schedule, team->comm->layout, dest == source ? TW_DEST : TW_SOURCE, bytes);
    return create(team, (struct tw_call){ TW_CALL_REDUCE, bytes, (uint64_t)type * TW_REDUCE_OPS + op }, run);
}
