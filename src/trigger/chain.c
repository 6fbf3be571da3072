#include "trigger/chain.h"

#include "base/error.h"
#include "coll/circle.h"
#include "trigger/receive.h"

#include <stdlib.h>
#include <string.h>

/* With no request, a link is local: out = left op right, or a copy of left if there is no right. */
struct link {
    struct tw_request *request;
    bool ends_stage;
    void *out;
    const void *left, *right;
};

struct tw_chain {
    struct tw_address address; /* its tag is a digest of the arguments */
    struct tw_fold fold;
    void *scratch;
    bool failed; /* for lack of memory, while it was planned */
    bool in_stage;
    size_t count, next, checked;
    struct link links[];
};

static void check_receives(const struct tw_request *request)
{
    struct tw_chain *chain = request->chain;
    for (; chain->checked < chain->next; chain->checked++) {
        const struct tw_request *link = chain->links[chain->checked].request;
        if (link && link->status.tag != chain->address.tag)
            tw_fatal("PE %d and this PE made a background collective with different arguments. Every member "
                     "must make "
                     "the same ones, in the same order.",
                     link->pe);
    }
}

static void do_locally(const struct tw_request *request, const struct link *link)
{
    if (link->right)
        request->chain->fold.combine(link->out, link->left, link->right, request->chain->fold.count);
    else
        memmove(link->out, link->left, request->local.bytes);
}

/* False if the stage goes on in the background. While it is being started it counts as a part of itself. A
 * call that must return soon leaves a long copy or fold, and the rest of its stage, for later. */
static bool run_stage(struct tw_request *request, bool prompt)
{
    struct tw_chain *chain = request->chain;
    const struct link *link;
    if (!chain->in_stage) {
        check_receives(request);
        request->unfinished_parts = 1;
        chain->in_stage = true;
    }
    do {
        link = &chain->links[chain->next];
        if (!link->request && prompt && request->local.bytes >= TW_EAGER_LIMIT) {
            /* A thread that was woken now would take the caller's core. A send's answer will wake it. */
            (request->unfinished_parts > 1 ? tw_request_defer_quietly : tw_request_defer)(request);
            return false;
        }
        chain->next++;
        request->unfinished_parts += link->request != NULL;
        link->request ? tw_request_run(link->request) : do_locally(request, link);
    } while (!link->ends_stage);
    chain->in_stage = false;
    return --request->unfinished_parts == 0;
}

static void run_stages(struct tw_request *request, bool prompt)
{
    while (request->chain->next < request->chain->count)
        if (!run_stage(request, prompt))
            return;
    check_receives(request);
    tw_request_finish(request);
}

static void advance(struct tw_request *request) { run_stages(request, false); }

static void start(struct tw_request *request)
{
    request->chain->next = request->chain->checked = 0;
    request->status = (shmemx_status_t){ .pe = request->rank, .bytes = request->local.bytes };
    run_stages(request, true);
}

static int partner(struct tw_request *request)
{
    const struct tw_chain *chain = request->chain;
    int pe = -1;
    for (size_t i = chain->checked; i < chain->next && pe < 0; i++)
        pe = chain->links[i].request ? tw_request_partner(chain->links[i].request) : -1;
    return pe;
}

static void destroy(struct tw_request *request)
{
    struct tw_chain *chain = request->chain;
    for (size_t i = 0; chain && i < chain->count; i++)
        if (chain->links[i].request)
            tw_request_delete(chain->links[i].request);
    if (chain)
        free(chain->scratch);
    free(chain);
}

static struct tw_request *begin_plan(struct tw_team *team, struct tw_call call, void *dest)
{
    static const struct tw_request_kind kind = { .start = start, .partner = partner, .destroy = destroy };
    const struct tw_circle *circle = team->circle;
    struct tw_request *request =
        tw_request_new(&kind, &(struct tw_vector){ &(struct iovec){ dest, call.size }, 1, call.size });
    if (!request)
        return NULL;
    /* A reduction's leader has the most links: three for each local and each doubling, and a few more. */
    size_t most = 3 * (size_t)(circle->locals + 34 - __builtin_clz((unsigned)circle->hosts));
    request->resume = advance;
    request->chain = calloc(1, sizeof *request->chain + most * sizeof(struct link));
    if (!request->chain) {
        tw_request_delete(request);
        return NULL;
    }
    uint64_t key = tw_hash(~circle->key, team->chains);
    request->chain->address =
        (struct tw_address){ &team->group, key, tw_call_digest(call), SHMEMX_IGNORE_TAG, 0 };
    return request;
}

static void end_stage(struct tw_chain *chain)
{
    if (chain->count)
        chain->links[chain->count - 1].ends_stage = true;
}

static struct tw_request *end_plan(struct tw_team *team, struct tw_request *request)
{
    end_stage(request->chain);
    if (request->chain->failed) {
        tw_request_delete(request);
        return NULL;
    }
    team->chains++;
    return request;
}

static void plan_message(struct tw_request *request, bool sending, int rank, const void *buffer)
{
    struct tw_chain *chain = request->chain;
    struct tw_vector data = { &(struct iovec){ (void *)buffer, request->local.bytes }, 1,
                              request->local.bytes };
    chain->address.rank = rank;
    struct tw_request *link =
        sending ? tw_send_new(chain->address, &data) : tw_receive_new(chain->address, &data);
    chain->failed |= !link;
    if (link) {
        link->parent = request;
        chain->links[chain->count++].request = link;
    }
}

static void plan_send(struct tw_request *request, int rank, const void *source)
{
    plan_message(request, true, rank, source);
}

/* What comes after a receive needs its data, so it ends the stage. */
static void plan_receive(struct tw_request *request, int rank, void *dest)
{
    plan_message(request, false, rank, dest);
    end_stage(request->chain);
}

/* It shares a stage with the sends before it, which read what it reads. */
static void plan_local(struct tw_request *request, const void *left, const void *right)
{
    void *dest = request->only_piece.iov_base;
    if (request->local.bytes && (right || left != dest))
        request->chain->links[request->chain->count++] =
            (struct link){ .out = dest, .left = left, .right = right };
}

/* A binomial tree over the hosts, counted from the root's. There the root stands in for the leader. */
struct tw_request *tw_chain_broadcast(struct tw_team *team, void *dest, const void *source, size_t bytes,
                                      int root)
{
    struct tw_request *request =
        begin_plan(team, (struct tw_call){ TW_CALL_BROADCAST, bytes, (uint64_t)root }, dest);
    if (!request)
        return NULL;
    const struct tw_circle *circle = team->circle;
    int me = team->group.rank, hosts = circle->hosts, first = circle->host_of[root];
    int position = (circle->host - first + hosts) % hosts, speaker = position ? circle->local_ranks[0] : root;
    if (me != speaker) {
        plan_receive(request, speaker, dest);
        return end_plan(team, request);
    }
    int reach = 1;
    while (reach <= position)
        reach *= 2;
    if (position) {
        int parent = position - reach / 2;
        plan_receive(request, parent ? circle->leader_ranks[(first + parent) % hosts] : root, dest);
        source = dest;
    }
    for (; reach < hosts - position; reach *= 2)
        plan_send(request, circle->leader_ranks[(first + position + reach) % hosts], source);
    for (int local = 0; local < circle->locals; local++)
        if (circle->local_ranks[local] != me)
            plan_send(request, circle->local_ranks[local], source);
    plan_local(request, source, NULL);
    return end_plan(team, request);
}

/* Folds a member's data into what this one has, and gives where that now is. */
static const void *plan_fold(struct tw_request *request, int rank, const void *own, bool theirs_first)
{
    struct tw_chain *chain = request->chain;
    if (!chain->scratch && request->local.bytes)
        chain->failed |= !(chain->scratch = malloc(request->local.bytes));
    plan_receive(request, rank, chain->scratch);
    plan_local(request, theirs_first ? chain->scratch : own, theirs_first ? own : chain->scratch);
    return request->only_piece.iov_base;
}

/* Recursive doubling. Hosts beyond the largest power of two hand their data to a partner within it. */
static const void *plan_hosts(struct tw_request *request, const struct tw_circle *circle, const void *own)
{
    int host = circle->host, core = 1 << (31 - __builtin_clz((unsigned)circle->hosts));
    void *dest = request->only_piece.iov_base;
    if (host >= core) {
        plan_send(request, circle->leader_ranks[host - core], own);
        plan_receive(request, circle->leader_ranks[host - core], dest);
        return dest;
    }
    bool has_extra = host + core < circle->hosts;
    if (has_extra)
        own = plan_fold(request, circle->leader_ranks[host + core], own, false);
    for (int bit = 1; bit < core; bit *= 2) {
        plan_send(request, circle->leader_ranks[host ^ bit], own);
        own = plan_fold(request, circle->leader_ranks[host ^ bit], own, host & bit);
    }
    if (has_extra)
        plan_send(request, circle->leader_ranks[host + core], own);
    return own;
}

/* The operands meet in the same order as in the blocking reduction, so that sums of reals have the same bits.
 * A send and a receive may share a stage and a buffer, since the answer comes only once the data has been
 * taken. */
struct tw_request *tw_chain_reduce(struct tw_team *team, void *dest, const void *source, size_t count,
                                   enum tw_type type, enum tw_reduce_op op)
{
    struct tw_fold fold = { tw_combiner(type, op), count, tw_type_bytes(type) };
    struct tw_call call = { TW_CALL_REDUCE, count * fold.width, (uint64_t)type * TW_REDUCE_OPS + op };
    struct tw_request *request = begin_plan(team, call, dest);
    if (!request)
        return NULL;
    const struct tw_circle *circle = team->circle;
    request->chain->fold = fold;
    if (circle->local != 0) {
        plan_send(request, circle->local_ranks[0], source);
        plan_receive(request, circle->local_ranks[0], dest);
        return end_plan(team, request);
    }
    for (int local = 1; local < circle->locals; local++)
        source = plan_fold(request, circle->local_ranks[local], source, false);
    source = plan_hosts(request, circle, source);
    for (int local = 1; local < circle->locals; local++)
        plan_send(request, circle->local_ranks[local], source);
    plan_local(request, source, NULL);
    return end_plan(team, request);
}
