/* The entry points of shmemx.h. They check every argument before anything changes. */
#include "api/entry.h"
#include "api/handle.h"
#include "coll/communicator.h"
#include "comm/forall.h"
#include "trigger/collective.h"
#include "trigger/control.h"
#include "trigger/message.h"
#include "trigger/one_sided.h"

TW_INLINE bool enter(const struct tw_entry *entry)
{
    if (!tw_api_enter_checked(entry))
        return false;
    tw_check_extension();
    return true;
}

TW_INLINE void leave(const bool *checked) { tw_api_leave(*checked); }

#define ENTER(routine)                                         \
    static const struct tw_entry entry = { .name = #routine }; \
    __attribute__((cleanup(leave), unused)) const bool checked = enter(&entry)

TW_INLINE void end_wait(const char *unused)
{
    (void)unused;
    tw_forall_end_wait();
}

/* For a routine that waits or tests: in shmemx_forall, it lets other iterations run. */
#define ENTER_WAIT(routine, subject) \
    ENTER(routine);                  \
    tw_forall_begin_wait(subject);   \
    __attribute__((cleanup(end_wait), unused)) const char waiting = 0

#define ENTER_COLLECTIVE(routine) \
    ENTER(routine);               \
    tw_forall_forbid()

/* One piece, as the two arguments that describe a vector. */
#define PIECE(address, bytes) &(struct iovec){ (void *)(address), bytes }, 1

/* These three give NULL for a handle that is invalid, or whose object has gone. */
static struct tw_context *context_of(shmem_ctx_t handle)
{
    struct tw_context *context = tw_context_of(handle);
    return context && atomic_load_explicit(&context->alive, memory_order_relaxed) ? context : NULL;
}

static struct tw_team *team_of(shmem_team_t handle)
{
    struct tw_team *team = tw_team_of(handle);
    return team && atomic_load_explicit(&team->alive, memory_order_relaxed) ? team : NULL;
}

static struct tw_request *request_of(shmemx_request_t handle)
{
    struct tw_request *request = (struct tw_request *)handle;
    return request && tw_request_state(request) != TW_REQUEST_FREE ? request : NULL;
}

static struct tw_team *team_of_context(const struct tw_context *context)
{
    return context->team ? context->team : &tw_team_world;
}
static bool has_member(const struct tw_group *group, int rank) { return rank >= 0 && rank < group->size; }

/* An empty range may be anywhere. */
static bool find_symaddr(const void *address, size_t bytes, bool writing, struct tw_symaddr *symaddr)
{
    *symaddr = (struct tw_symaddr){ TW_SEGMENT_HEAP, 0 };
    if (tw_unlikely(!tw_check_bypassed))
        tw_check_range(address, bytes);
    return !bytes ||
           (tw_map_find(address, bytes, symaddr) && (!writing || tw_map.segments[symaddr->segment].writable));
}

static void check_pieces(const struct tw_iov *local)
{
    for (size_t i = 0; i < local->count; i++)
        tw_check_range(local->pieces[i].iov_base, local->pieces[i].iov_len);
}

static bool find_target(shmem_ctx_t ctx, const void *address, size_t bytes, bool writing, int pe,
                        struct tw_target *target)
{
    target->context = context_of(ctx);
    if (!target->context || !has_member(&target->context->group, pe))
        return false;
    target->pe = tw_group_pe(&target->context->group, pe);
    return find_symaddr(address, bytes, writing, &target->remote);
}

static bool find_header(shmem_ctx_t ctx, bool sending, uint64_t tag, uint64_t ignore, int pe,
                        struct tw_message_header *header)
{
    struct tw_context *context = context_of(ctx);
    if (!context || !(has_member(&context->group, pe) || (!sending && pe == SHMEMX_ANY_PE)))
        return false;
    *header =
        (struct tw_message_header){ &context->group, team_of_context(context)->comm->key, tag, ignore, pe };
    return true;
}

static struct tw_request *counted_as(enum tw_access_kind kind, struct tw_request *request)
{
    if (request)
        request->moves = 1 + kind;
    return request;
}

static enum tw_access_kind direction(bool put) { return put ? TW_ACCESS_PUT : TW_ACCESS_GET; }

/* Releases the progress lock, under which the request was made. */
static int return_request(struct tw_request *made, struct tw_context *context, struct tw_team *team, int rank,
                          shmemx_request_t *request)
{
    if (made) {
        made->rank = made->status.pe = rank;
        tw_control_adopt(made, context, context ? team_of_context(context) : team);
        *request = (shmemx_request_t)made;
    }
    tw_progress_unlock();
    return made ? 0 : SHMEMX_ERR_NO_MEMORY;
}

int shmemx_counter_create(shmemx_counter_t *counter)
{
    ENTER_COLLECTIVE(shmemx_counter_create);
    struct tw_counter *made = NULL;
    int error = tw_counter_create(counter ? &made : NULL);
    if (counter && !error)
        *counter = (shmemx_counter_t)made;
    return error;
}

int shmemx_counter_destroy(shmemx_counter_t counter)
{
    ENTER_COLLECTIVE(shmemx_counter_destroy);
    if (checked)
        tw_check_completion((struct tw_scope){ .context = &tw_default_context });
    return tw_counter_destroy(tw_counter_of(counter));
}

/* For the routines that have no way to return an error. */
static struct tw_counter *live_counter(shmemx_counter_t handle)
{
    struct tw_counter *counter = tw_counter_of(handle);
    if (!counter)
        tw_fatal("the counter has been destroyed, or was never created. Use one from shmemx_counter_create.");
    return counter;
}

void shmemx_counter_add(shmemx_counter_t counter, uint64_t amount, int pe)
{
    ENTER(shmemx_counter_add);
    tw_counter_add(live_counter(counter), amount, tw_world_pe(&tw_default_context, pe));
}

uint64_t shmemx_counter_read(shmemx_counter_t counter)
{
    ENTER_WAIT(shmemx_counter_read, counter);
    return tw_counter_read(live_counter(counter));
}

void shmemx_counter_wait(shmemx_counter_t counter, uint64_t threshold)
{
    ENTER_WAIT(shmemx_counter_wait, counter);
    if (checked)
        tw_check_wait_for_event("the counter to reach", threshold, -1);
    tw_counter_wait(live_counter(counter), threshold);
}

static int access_init(shmem_ctx_t ctx, bool put, const void *remote, const struct iovec *pieces,
                       size_t count, int pe, shmemx_request_t *request)
{
    struct tw_iov local;
    struct tw_target target;
    if (!request || !tw_iov_measure(pieces, count, &local) ||
        !find_target(ctx, remote, local.bytes, put, pe, &target))
        return SHMEMX_ERR_INVALID;
    tw_progress_lock();
    return return_request(counted_as(direction(put), tw_request_new_copy(target, put, &local)),
                          target.context, NULL, pe, request);
}

int shmemx_put_init(shmem_ctx_t ctx, void *dest, const void *source, size_t bytes, int pe,
                    shmemx_request_t *request)
{
    ENTER(shmemx_put_init);
    return access_init(ctx, true, dest, PIECE(source, bytes), pe, request);
}

int shmemx_get_init(shmem_ctx_t ctx, void *dest, const void *source, size_t bytes, int pe,
                    shmemx_request_t *request)
{
    ENTER(shmemx_get_init);
    return access_init(ctx, false, source, PIECE(dest, bytes), pe, request);
}

int shmemx_putv_init(shmem_ctx_t ctx, void *dest, const struct iovec *source, size_t count, int pe,
                     shmemx_request_t *request)
{
    ENTER(shmemx_putv_init);
    return access_init(ctx, true, dest, source, count, pe, request);
}

int shmemx_getv_init(shmem_ctx_t ctx, const struct iovec *dest, size_t count, const void *source, int pe,
                     shmemx_request_t *request)
{
    ENTER(shmemx_getv_init);
    return access_init(ctx, false, source, dest, count, pe, request);
}

static int access_now(shmem_ctx_t ctx, bool put, const void *remote, const struct iovec *pieces, size_t count,
                      int pe)
{
    struct tw_iov local;
    struct tw_target target;
    if (!tw_iov_measure(pieces, count, &local) || !find_target(ctx, remote, local.bytes, put, pe, &target))
        return SHMEMX_ERR_INVALID;
    if (tw_unlikely(!tw_check_bypassed)) {
        check_pieces(&local);
        tw_check_traffic(direction(put), local.bytes, target.pe);
    }
    tw_copy_iov(target.context, put, target.remote, &local, target.pe);
    return 0;
}

int shmemx_putv(shmem_ctx_t ctx, void *dest, const struct iovec *source, size_t count, int pe)
{
    ENTER(shmemx_putv);
    return access_now(ctx, true, dest, source, count, pe);
}

int shmemx_getv(shmem_ctx_t ctx, const struct iovec *dest, size_t count, const void *source, int pe)
{
    ENTER_WAIT(shmemx_getv, source);
    return access_now(ctx, false, source, dest, count, pe);
}

static bool measure_elements(shmemx_type_t type, shmemx_op_t op, size_t count, size_t *bytes)
{
    bool bitwise = op == SHMEMX_AND || op == SHMEMX_OR || op == SHMEMX_XOR;
    return (unsigned)type <= SHMEMX_DOUBLE && (unsigned)op <= SHMEMX_COMPARE_SWAP &&
           !(bitwise && tw_element_is_real(type)) &&
           !__builtin_mul_overflow(count, (size_t)tw_element_bytes(type), bytes);
}

int shmemx_atomic_init(shmem_ctx_t ctx, const shmemx_atomic_t *atomic, int pe, shmemx_request_t *request)
{
    ENTER(shmemx_atomic_init);
    size_t bytes;
    struct tw_target target;
    if (!request || !atomic || !measure_elements(atomic->type, atomic->op, atomic->count, &bytes) ||
        !find_target(ctx, atomic->dest, bytes, true, pe, &target))
        return SHMEMX_ERR_INVALID;
    if (bytes && (!atomic->operand || (atomic->op == SHMEMX_COMPARE_SWAP && !atomic->compare) ||
                  (uintptr_t)atomic->dest % tw_element_bytes(atomic->type)))
        return SHMEMX_ERR_INVALID;
    tw_progress_lock();
    return return_request(counted_as(TW_ACCESS_ATOMIC, tw_request_new_atomic(target, atomic)), target.context,
                          NULL, pe, request);
}

static int exchange_init(shmem_ctx_t ctx, bool sending, const struct iovec *pieces, size_t count,
                         uint64_t tag, uint64_t ignore, int pe, shmemx_request_t *request)
{
    struct tw_iov data;
    struct tw_message_header header;
    if (!request || !tw_iov_measure(pieces, count, &data) ||
        !find_header(ctx, sending, tag, ignore, pe, &header))
        return SHMEMX_ERR_INVALID;
    tw_progress_lock();
    struct tw_request *made = tw_request_new_message(sending, header, &data);
    return return_request(sending ? counted_as(TW_ACCESS_PUT, made) : made, tw_context_of(ctx), NULL, pe,
                          request);
}

int shmemx_send_init(shmem_ctx_t ctx, const void *source, size_t bytes, uint64_t tag, int pe,
                     shmemx_request_t *request)
{
    ENTER(shmemx_send_init);
    return exchange_init(ctx, true, PIECE(source, bytes), tag, 0, pe, request);
}

int shmemx_sendv_init(shmem_ctx_t ctx, const struct iovec *source, size_t count, uint64_t tag, int pe,
                      shmemx_request_t *request)
{
    ENTER(shmemx_sendv_init);
    return exchange_init(ctx, true, source, count, tag, 0, pe, request);
}

int shmemx_recv_init(shmem_ctx_t ctx, void *dest, size_t bytes, uint64_t tag, uint64_t ignore, int pe,
                     shmemx_request_t *request)
{
    ENTER(shmemx_recv_init);
    return exchange_init(ctx, false, PIECE(dest, bytes), tag, ignore, pe, request);
}

static void check_exchange(bool sending, struct tw_message_header header, size_t bytes)
{
    int pe = header.rank == SHMEMX_ANY_PE ? -1 : tw_group_pe(header.group, header.rank);
    if (sending)
        tw_check_traffic(TW_ACCESS_PUT, bytes, pe);
    tw_check_wait_for_event(sending ? "a receive of tag" : "a message with tag", header.tag, pe);
}

static int exchange_now(bool sending, struct tw_message_header header, shmemx_message_t claimed,
                        const struct iovec *pieces, size_t count, shmemx_status_t *status)
{
    struct tw_iov data;
    if (!tw_iov_measure(pieces, count, &data))
        return SHMEMX_ERR_INVALID;
    if (tw_unlikely(!tw_check_bypassed)) {
        check_pieces(&data);
        if (!claimed)
            check_exchange(sending, header, data.bytes);
    }
    return tw_exchange(sending, header, (struct tw_early_msg *)claimed, &data, status);
}

int shmemx_send(shmem_ctx_t ctx, const void *source, size_t bytes, uint64_t tag, int pe)
{
    ENTER_WAIT(shmemx_send, source);
    struct tw_message_header to;
    return find_header(ctx, true, tag, 0, pe, &to) ? exchange_now(true, to, NULL, PIECE(source, bytes), NULL)
                                                   : SHMEMX_ERR_INVALID;
}

int shmemx_recv(shmem_ctx_t ctx, void *dest, size_t bytes, uint64_t tag, uint64_t ignore, int pe,
                shmemx_status_t *status)
{
    ENTER_WAIT(shmemx_recv, dest);
    struct tw_message_header from;
    return find_header(ctx, false, tag, ignore, pe, &from)
               ? exchange_now(false, from, NULL, PIECE(dest, bytes), status)
               : SHMEMX_ERR_INVALID;
}

int shmemx_probe(shmem_ctx_t ctx, uint64_t tag, uint64_t ignore, int pe, shmemx_message_t *message,
                 shmemx_status_t *status)
{
    ENTER_WAIT(shmemx_probe, message);
    struct tw_message_header from;
    if (!message || !find_header(ctx, false, tag, ignore, pe, &from))
        return SHMEMX_ERR_INVALID;
    *message = (shmemx_message_t)tw_probe(from, status);
    return 0;
}

int shmemx_recv_probed(shmemx_message_t message, void *dest, size_t bytes, shmemx_status_t *status)
{
    ENTER_WAIT(shmemx_recv_probed, dest);
    return message ? exchange_now(false, (struct tw_message_header){ .rank = SHMEMX_ANY_PE }, message,
                                  PIECE(dest, bytes), status)
                   : SHMEMX_ERR_INVALID;
}

static bool are_symmetric(const void *dest, const void *source, size_t bytes)
{
    struct tw_symaddr symaddr;
    return find_symaddr(dest, bytes, true, &symaddr) && find_symaddr(source, bytes, false, &symaddr);
}

static int reduce_init(shmem_team_t handle, void *dest, const void *source, size_t count, shmemx_type_t type,
                       shmemx_op_t op, shmemx_request_t *request)
{
    static const enum tw_type types[] = { TW_INT32, TW_UINT32, TW_INT64, TW_UINT64, TW_FLOAT, TW_DOUBLE };
    static const enum tw_reduce_op ops[] = { [SHMEMX_ADD] = TW_SUM, TW_MIN, TW_MAX, TW_AND, TW_OR, TW_XOR };
    struct tw_team *team = team_of(handle);
    size_t bytes;
    if (!request || !team || op == SHMEMX_SET || op == SHMEMX_COMPARE_SWAP ||
        !measure_elements(type, op, count, &bytes) || !are_symmetric(dest, source, bytes))
        return SHMEMX_ERR_INVALID;
    tw_progress_lock();
    return return_request(tw_request_new_reduce(team, dest, source, count, types[type], ops[op]), NULL, team,
                          SHMEMX_ANY_PE, request);
}

int shmemx_sync_init(shmem_team_t team, shmemx_request_t *request)
{
    ENTER_COLLECTIVE(shmemx_sync_init);
    return reduce_init(team, NULL, NULL, 0, SHMEMX_INT32, SHMEMX_OR, request);
}

int shmemx_reduce_init(shmem_team_t team, void *dest, const void *source, size_t count, shmemx_type_t type,
                       shmemx_op_t op, shmemx_request_t *request)
{
    ENTER_COLLECTIVE(shmemx_reduce_init);
    return reduce_init(team, dest, source, count, type, op, request);
}

int shmemx_broadcast_init(shmem_team_t team, void *dest, const void *source, size_t bytes, int root,
                          shmemx_request_t *request)
{
    ENTER_COLLECTIVE(shmemx_broadcast_init);
    struct tw_team *members = team_of(team);
    if (!request || !members || !has_member(&members->group, root) || !are_symmetric(dest, source, bytes))
        return SHMEMX_ERR_INVALID;
    tw_progress_lock();
    return return_request(tw_request_new_broadcast(members, dest, source, bytes, root), NULL, members, root,
                          request);
}

/* A block may have been freed since the request was made. */
static void check_start(const struct tw_request *request)
{
    check_pieces(&request->local);
    if (request->kind->one_sided) {
        const struct tw_one_sided *own = &request->one_sided;
        tw_check_range(tw_map.segments[own->remote.segment].base + own->remote.offset, request->local.bytes);
        tw_check_range(own->atomic.result, request->local.bytes);
    }
    if (request->moves)
        tw_check_traffic(request->moves - 1, request->local.bytes, request->pe);
}

TW_INLINE void check_start_if_idle(struct tw_request *request, bool checked)
{
    if (tw_unlikely(checked) && tw_request_state(request) == TW_REQUEST_IDLE)
        check_start(request);
}

TW_INLINE int start(struct tw_request *request, struct tw_counter *trigger, uint64_t threshold, bool checked)
{
    check_start_if_idle(request, checked);
    return tw_control_start(request, trigger, threshold);
}

int shmemx_request_start(shmemx_request_t request)
{
    ENTER(shmemx_request_start);
    struct tw_request *live = request_of(request);
    return live ? start(live, NULL, 0, checked) : SHMEMX_ERR_INVALID;
}

int shmemx_request_start_when(shmemx_request_t request, shmemx_counter_t counter, uint64_t threshold)
{
    ENTER(shmemx_request_start_when);
    struct tw_request *live = request_of(request);
    struct tw_counter *trigger = tw_counter_of(counter);
    return live && trigger ? start(live, trigger, threshold, checked) : SHMEMX_ERR_INVALID;
}

int shmemx_request_offload(shmemx_request_t request, shmemx_counter_t counter, uint64_t threshold)
{
    ENTER(shmemx_request_offload);
    struct tw_request *live = request_of(request);
    struct tw_counter *trigger = tw_counter_of(counter);
    if (!live || !trigger)
        return SHMEMX_ERR_INVALID;
    check_start_if_idle(live, checked);
    return tw_control_offload(live, trigger, threshold);
}

int shmemx_request_notify(shmemx_request_t request, shmemx_counter_t counter, int pe)
{
    ENTER(shmemx_request_notify);
    struct tw_request *live = request_of(request);
    struct tw_counter *notified = tw_counter_of(counter);
    return live && notified && has_member(&tw_team_world.group, pe) ? tw_control_notify(live, notified, pe)
                                                                    : SHMEMX_ERR_INVALID;
}

static int report(const struct tw_request *request, shmemx_status_t *status)
{
    if (status)
        *status = request->status;
    return request->status.error;
}

int shmemx_request_test(shmemx_request_t request, int *done, shmemx_status_t *status)
{
    ENTER_WAIT(shmemx_request_test, request);
    struct tw_request *live = request_of(request);
    if (!live || !done)
        return SHMEMX_ERR_INVALID;
    *done = tw_control_test(live);
    return *done ? report(live, status) : 0;
}

int shmemx_request_wait(shmemx_request_t request, shmemx_status_t *status)
{
    ENTER_WAIT(shmemx_request_wait, request);
    struct tw_request *live = request_of(request);
    if (!live)
        return SHMEMX_ERR_INVALID;
    tw_control_wait(live);
    return report(live, status);
}

int shmemx_request_cancel(shmemx_request_t request)
{
    ENTER(shmemx_request_cancel);
    struct tw_request *live = request_of(request);
    return live ? tw_control_cancel(live) : SHMEMX_ERR_INVALID;
}

int shmemx_request_free(shmemx_request_t request)
{
    ENTER(shmemx_request_free);
    struct tw_request *live = request_of(request);
    return live ? tw_control_free(live) : SHMEMX_ERR_INVALID;
}

const char *shmemx_strerror(int error)
{
    switch (error) {
    case 0: return "success";
    case SHMEMX_ERR_INVALID: return "an argument is invalid";
    case SHMEMX_ERR_BUSY: return "the request or counter is in use, or it is too late to cancel";
    case SHMEMX_ERR_CANCELLED: return "the request was cancelled";
    case SHMEMX_ERR_TRUNCATED: return "the message was longer than the buffer";
    case SHMEMX_ERR_NO_MEMORY: return "out of memory, or past the limit on counters or requests";
    default: return "no error of shmemx.h has this number";
    }
}
