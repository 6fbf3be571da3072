#include "trigger/access.h"

#include "comm/arithmetic.h"
#include "comm/remote.h"
#include "comm/transfer.h"
#include "job/job.h"
#include "trigger/confirm.h"

static const struct tw_request_kind put_kind, get_kind, atomic_kind;
static atomic_size_t requests_in_transfer;

TW_INLINE struct tw_target target_of(const struct tw_request *request)
{
    return (struct tw_target){ request->context, request->pe, request->access.place };
}

TW_INLINE bool is_nearby(struct tw_target target)
{
    return tw_heap_of[target.pe] || tw_map.segments[target.place.segment].identical;
}

/* Read-only pages are not offered to the fabric. Small pieces travel best packed, however many there are. */
TW_INLINE bool is_transfer(struct tw_target target, const struct tw_vector *local)
{
    return tw_remote_is_transfer(local->count == 1 ? local->bytes : local->bytes / local->count) &&
           tw_map.segments[target.place.segment].writable;
}

TW_INLINE void copy_nearby(struct tw_target target, bool put, const struct tw_vector *local)
{
    struct tw_stream stream = tw_stream_of(local, local->bytes);
    int owner = tw_map.segments[target.place.segment].identical ? tw_job.pe : target.pe;
    if (put)
        tw_stream_gather(&stream, tw_map_reach(target.place, owner), local->bytes);
    else
        tw_stream_scatter(&stream, tw_map_reach(target.place, owner), local->bytes);
}

static void put_records(struct tw_target target, const struct tw_vector *local)
{
    struct tw_lane *lane = target.context->lane;
    for (struct tw_stream stream = tw_stream_of(local, local->bytes); stream.left;) {
        size_t least = sizeof(struct tw_record) + TW_MIN(tw_padded(stream.left), (size_t)TW_SMALL_BYTES);
        struct tw_link *link = tw_lane_begin(lane, target.pe, least, 0);
        struct tw_record *record = (struct tw_record *)link->cursor;
        size_t room = TW_MIN((size_t)(link->limit - (char *)(record + 1)), (size_t)TW_DETAIL_LIMIT);
        size_t bytes = TW_MIN(stream.left, room);
        *record = tw_record(TW_RECORD_PUT, bytes, target.place);
        tw_stream_gather(&stream, record + 1, bytes);
        tw_lane_end(lane, link, target.pe, sizeof *record + tw_padded(bytes));
        target.place.offset += bytes;
    }
}

static void get_records(struct tw_target target, const struct tw_vector *local)
{
    size_t most = TW_MIN(tw_body_limit, (size_t)TW_DETAIL_LIMIT);
    for (const struct iovec *piece = local->pieces; piece < local->pieces + local->count; piece++) {
        for (size_t done = 0, bytes; done < piece->iov_len; done += bytes, target.place.offset += bytes) {
            bytes = TW_MIN(piece->iov_len - done, most);
            tw_remote_get_small(target.context->lane, (char *)piece->iov_base + done, target.place, bytes,
                                target.pe, false);
        }
    }
}

void tw_access_now(struct tw_target target, bool put, const struct tw_vector *local)
{
    struct tw_lane *lane = target.context->lane;
    if (!local->bytes)
        return;
    if (is_nearby(target)) {
        copy_nearby(target, put, local);
    } else if (is_transfer(target, local)) {
        struct tw_transfer transfer = { .kind = put ? TW_TRANSFER_PUT : TW_TRANSFER_GET,
                                        .pe = target.pe,
                                        .place = target.place,
                                        .local = local->pieces,
                                        .pieces = local->count };
        tw_transfer(lane, &transfer, true);
    } else if (put) {
        put_records(target, local);
    } else {
        get_records(target, local);
        tw_lane_await(lane, target.pe, tw_lane_ask(lane, target.pe));
    }
}

/* All of it is bound to be executed before any later record. So unless data has to come back, the target's
 * own notifications need not wait for the reply. */
TW_INLINE void await_reply(struct tw_request *request, bool fetches)
{
    tw_confirm_expect(request, request->notice_count && (fetches || tw_request_tell_target(request)));
}

static void after_transfers(struct tw_request *request)
{
    if (request->kind == &put_kind)
        await_reply(request, false);
    else
        tw_confirm_end(request);
}

static void end_transfer(void *argument)
{
    struct tw_request *request = argument;
    tw_transfer_retire(request->context->lane, request->pe, request->kind == &put_kind);
    if (atomic_fetch_sub(&request->access.transfers, 1) > 1)
        return;
    tw_request_defer(request);
    requests_in_transfer--;
}

bool tw_access_is_busy(void) { return requests_in_transfer > 0; }

static void expect_transfers(struct tw_request *request, size_t count)
{
    tw_confirm_begin(request);
    request->resume = after_transfers;
    request->access.transfers = count;
    requests_in_transfer++;
}

static struct tw_net_transfer describe(struct tw_request *request, size_t offset)
{
    return (struct tw_net_transfer){ .peer = request->pe,
                                     .segment = request->access.place.segment,
                                     .offset = request->access.place.offset + offset,
                                     .local = request->local.pieces,
                                     .pieces = request->local.count,
                                     .done = end_transfer,
                                     .argument = request };
}

static void post_transfer(struct tw_request *request, size_t offset, const struct tw_net_atomic *atomic)
{
    struct tw_net_transfer transfer = describe(request, offset);
    tw_transfer_admit(request->context->lane, request->pe);
    enum tw_transfer_kind copy = request->kind == &put_kind ? TW_TRANSFER_PUT : TW_TRANSFER_GET;
    tw_transfer_post(atomic ? TW_TRANSFER_ATOMIC : copy, &transfer, atomic);
}

static bool may_go_native(const struct tw_request *request)
{
    return tw_fabric.traits && tw_fabric.traits->triggers && request->local.bytes &&
           !request->access.never_native && !is_nearby(target_of(request)) &&
           tw_map.segments[request->access.place.segment].writable;
}

/* The provider's triggers and the software's take different roads. A fence at each change of road keeps a
 * request from overtaking one that would have stayed ahead of it in the software build. */
TW_INLINE void choose_road(const struct tw_request *request)
{
    static bool was_native[TW_LANES];
    struct tw_lane *lane = request->context->lane;
    bool native = request->access.native != NULL;
    if (tw_unlikely(tw_fabric.traits->triggers) && was_native[lane - tw_lanes] != native) {
        was_native[lane - tw_lanes] = native;
        tw_lane_fence(lane);
    }
}

static void release_native(struct tw_request *request)
{
    expect_transfers(request, 1);
    tw_transfer_admit(request->context->lane, request->pe);
    tw_net_fire(request->access.native);
    request->access.native = NULL;
}

/* What is given up stays with the provider until finalize, so each request does that at most once. */
static void disarm(struct tw_request *request)
{
    if (!request->access.native)
        return;
    tw_net_disarm(request->access.native);
    request->access.native = NULL;
    request->access.never_native = true;
}

static void arm_copy(struct tw_request *request)
{
    struct tw_net_transfer transfer = describe(request, 0);
    if (may_go_native(request))
        request->access.native = tw_net_arm(&transfer, request->kind == &put_kind, NULL);
}

TW_INLINE void start_copy(struct tw_request *request, bool put)
{
    struct tw_target target = target_of(request);
    const struct tw_vector *local = &request->local;
    request->status = (shmemx_status_t){ .pe = request->rank, .bytes = local->bytes };
    if (!local->bytes || is_nearby(target)) {
        copy_nearby(target, put, local);
        tw_request_finish_quickly(request);
        return;
    }
    choose_road(request);
    if (tw_unlikely(request->access.native)) {
        release_native(request);
    } else if (is_transfer(target, local)) {
        expect_transfers(request, 1);
        post_transfer(request, 0, NULL);
    } else {
        if (put && local->count == 1 && local->bytes <= TW_SMALL_BYTES)
            tw_remote_put_small(target.context->lane, target.place, request->only_piece.iov_base,
                                local->bytes, target.pe);
        else
            (put ? put_records : get_records)(target, local);
        await_reply(request, !put);
    }
}

static void start_put(struct tw_request *request) { start_copy(request, true); }
static void start_get(struct tw_request *request) { start_copy(request, false); }

static enum tw_atomic_op operation(shmemx_type_t type, shmemx_op_t op)
{
    bool real = tw_element_is_real(type), is_signed = type == SHMEMX_INT32 || type == SHMEMX_INT64;
    switch (op) {
    case SHMEMX_SET: return TW_ATOMIC_SET;
    case SHMEMX_ADD: return real ? TW_ATOMIC_ADD_REAL : TW_ATOMIC_ADD;
    case SHMEMX_MIN:
        return real ? TW_ATOMIC_MIN_REAL : is_signed ? TW_ATOMIC_MIN_SIGNED : TW_ATOMIC_MIN_UNSIGNED;
    case SHMEMX_MAX:
        return real ? TW_ATOMIC_MAX_REAL : is_signed ? TW_ATOMIC_MAX_SIGNED : TW_ATOMIC_MAX_UNSIGNED;
    case SHMEMX_AND: return TW_ATOMIC_AND;
    case SHMEMX_OR: return TW_ATOMIC_OR;
    case SHMEMX_XOR: return TW_ATOMIC_XOR;
    default: return TW_ATOMIC_COMPARE_SWAP;
    }
}

static uint64_t load_bits(const void *array, size_t offset, unsigned width)
{
    uint32_t narrow;
    uint64_t wide;
    memcpy(width == 4 ? (void *)&narrow : &wide, (const char *)array + offset, width == 4 ? 4 : 8);
    return width == 4 ? narrow : wide;
}

static struct tw_atomic element_at(const shmemx_atomic_t *all, size_t offset)
{
    unsigned width = tw_element_bytes(all->type);
    return (struct tw_atomic){ operation(all->type, all->op), width, load_bits(all->operand, offset, width),
                               all->op == SHMEMX_COMPARE_SWAP ? load_bits(all->compare, offset, width) : 0 };
}

/* When the fabric executes all atomics, this is the only way to those that it may lack. */
static uint64_t swap_until_applied(struct tw_target target, void *word, struct tw_atomic atomic)
{
    for (uint64_t guess = 0;;) {
        struct tw_atomic swap = { TW_ATOMIC_COMPARE_SWAP, atomic.width, tw_arithmetic_result(guess, atomic),
                                  guess };
        uint64_t old;
        tw_atomic(target.context, word, &swap, &old, target.pe, true);
        guess = load_bits(&old, 0, atomic.width);
        if (guess == swap.compare)
            return guess;
    }
}

/* Applies one element at once, or as a record. */
static void apply(struct tw_target target, char *word, struct tw_atomic atomic, void *result)
{
    if (!tw_is_arithmetic(atomic.op) || (!tw_fabric.atomics && !is_nearby(target))) {
        tw_atomic(target.context, word, &atomic, result, target.pe, false);
        return;
    }
    uint64_t old = tw_fabric.atomics ? swap_until_applied(target, word, atomic)
                                     : tw_arithmetic_apply(tw_map_pointer(word, target.pe), atomic);
    if (result)
        tw_atomic_deliver(result, old, atomic.width);
}

static bool is_for_fabric(const struct tw_request *request)
{
    const shmemx_atomic_t *all = &request->access.atomic;
    return tw_fabric.atomics && all->count && !is_nearby(target_of(request)) &&
           !tw_is_arithmetic(operation(all->type, all->op));
}

static void arm_atomic(struct tw_request *request)
{
    const shmemx_atomic_t *all = &request->access.atomic;
    if (all->count != 1 || !is_for_fabric(request) || !may_go_native(request))
        return;
    struct tw_atomic atomic = element_at(all, 0);
    struct tw_net_transfer transfer = describe(request, 0);
    struct tw_net_atomic for_fabric = tw_atomic_for_fabric(&atomic, all->result);
    request->access.native_operands[0] = atomic.operand;
    request->access.native_operands[1] = atomic.compare;
    request->access.native = tw_net_arm(&transfer, false, &for_fabric);
}

/* The provider took the operands when it was armed, but they count as they are now. */
static void recheck_operands(struct tw_request *request)
{
    struct tw_atomic atomic = element_at(&request->access.atomic, 0);
    if (atomic.operand != request->access.native_operands[0] ||
        atomic.compare != request->access.native_operands[1])
        disarm(request);
}

static void start_atomic(struct tw_request *request)
{
    const shmemx_atomic_t *all = &request->access.atomic;
    struct tw_target target = target_of(request);
    bool transfers = is_for_fabric(request), records = !tw_fabric.atomics && all->count && !is_nearby(target);
    request->status = (shmemx_status_t){ .pe = request->rank, .bytes = request->local.bytes };
    if (request->access.native)
        recheck_operands(request);
    if (transfers || records)
        choose_road(request);
    if (request->access.native) {
        release_native(request);
        return;
    }
    if (transfers)
        expect_transfers(request, all->count);
    for (size_t offset = 0; offset < request->local.bytes; offset += tw_element_bytes(all->type)) {
        struct tw_atomic atomic = element_at(all, offset);
        void *result = all->result ? (char *)all->result + offset : NULL;
        if (transfers) {
            struct tw_net_atomic for_fabric = tw_atomic_for_fabric(&atomic, result);
            post_transfer(request, offset, &for_fabric);
        } else {
            apply(target, (char *)all->dest + offset, atomic, result);
        }
    }
    if (records)
        await_reply(request, all->result != NULL);
    else if (!transfers)
        tw_request_finish(request);
}

static const struct tw_request_kind put_kind = { start_put, arm_copy, disarm, .hurry = tw_confirm_hurry },
                                    get_kind = { start_get, arm_copy, disarm, .hurry = tw_confirm_hurry },
                                    atomic_kind = { start_atomic, arm_atomic, disarm,
                                                    .hurry = tw_confirm_hurry };

static struct tw_request *create(const struct tw_request_kind *kind, struct tw_target target,
                                 const struct tw_vector *local)
{
    struct tw_request *request = tw_request_new(kind, local);
    if (request) {
        request->context = target.context;
        request->pe = target.pe;
        request->access = (struct tw_access){ .place = target.place };
    }
    return request;
}

struct tw_request *tw_access_new(struct tw_target target, bool put, const struct tw_vector *local)
{
    return create(put ? &put_kind : &get_kind, target, local);
}

struct tw_request *tw_access_new_atomic(struct tw_target target, const shmemx_atomic_t *atomic)
{
    struct iovec operands = { (void *)atomic->operand, atomic->count * tw_element_bytes(atomic->type) };
    struct tw_request *request =
        create(&atomic_kind, target, &(struct tw_vector){ &operands, 1, operands.iov_len });
    if (request)
        request->access.atomic = *atomic;
    return request;
}
