/* Opening, filling and sending batches, and taking in their replies. */
#include "comm/lane.h"

#include "base/error.h"
#include "comm/copy.h"
#include "comm/fabric.h"
#include "comm/progress.h"
#include "comm/wait.h"
#include "job/job.h"

#include <stdlib.h>

/* A few batches a lane are written straight into the fabric's buffers. With more targets than that, the rest
 * are staged in small ones, so that updates scattered over hundreds of PEs still travel together. */
enum { UNSTAGED_IN_DEFAULT_LANE = 16, UNSTAGED_IN_OTHER_LANES = 2, OPEN_LIMIT = 512 };

/* This bounds the replies that a target can be made to queue. */
enum { RECEIPTS_PER_LINK = 8 };

enum { KEPT_LANDINGS = 64, RECEIPTS_KEPT_WHOLE = 8 };

/* Operations this close together are not lone ones. */
#define COMPANY_NS (10 * TW_MICROSECOND)

struct tw_lane tw_lanes[TW_LANES];
size_t tw_body_limit;
void (*_Atomic tw_reply_observer)(void);

static atomic_uint lanes_holding; /* a bit for each lane with an open batch */

static unsigned index_of(const struct tw_lane *lane) { return (unsigned)(lane - tw_lanes); }

void tw_lane_prepare(struct tw_lane *lane)
{
    if (lane->links)
        return;
    tw_lock(&lane->lock);
    lane->open = tw_calloc(OPEN_LIMIT, sizeof *lane->open);
    lane->touched = tw_calloc((size_t)tw_job.pes, sizeof *lane->touched);
    lane->receipts = tw_calloc(TW_RECEIPTS, sizeof *lane->receipts);
    for (int id = TW_RECEIPTS - 1; id > 0; id--) {
        lane->receipts[id].pe = -1;
        lane->free_receipts[lane->free_receipt_count++] = (uint8_t)id;
    }
    lane->links = tw_calloc((size_t)tw_job.pes, sizeof *lane->links);
    tw_unlock(&lane->lock);
}

void tw_lanes_stop(void)
{
    for (struct tw_lane *lane = tw_lanes; lane < tw_lanes + TW_LANES; lane++) {
        for (int id = 0; lane->receipts && id < TW_RECEIPTS; id++)
            free(lane->receipts[id].landings);
        free(lane->receipts);
        free(lane->links);
        free(lane->open);
        free(lane->touched);
        memset(lane, 0, sizeof *lane);
    }
    atomic_store(&lanes_holding, 0);
}

void tw_lane_touch(struct tw_lane *lane, int pe)
{
    if (lane->links[pe].touched)
        return;
    lane->links[pe].touched = true;
    unsigned count = atomic_load_explicit(&lane->touched_count, memory_order_relaxed);
    lane->touched[count] = pe;
    atomic_store_explicit(&lane->touched_count, count + 1, memory_order_relaxed);
}

static void forget_batch(struct tw_lane *lane, struct tw_link *link)
{
    int moved = lane->open[--lane->open_count];
    lane->open[link->open_index] = moved;
    lane->links[moved].open_index = link->open_index;
    lane->unstaged_count -= !link->staged;
    if (link->staged)
        free(link->batch);
    link->batch = link->cursor = link->limit = NULL;
    link->receipt = NULL;
    if (lane->open_count == 0)
        atomic_fetch_and_explicit(&lanes_holding, ~(1u << index_of(lane)), memory_order_relaxed);
}

bool tw_lane_try_send(struct tw_lane *lane, int pe, bool ask)
{
    struct tw_link *link = &lane->links[pe];
    size_t bytes = (size_t)(link->cursor - link->batch);
    bool lone = lane->send_now;
    lane->send_now = false;
    char *message = link->staged ? tw_net_buffer(pe, false) : link->batch;
    if (!message) {
        tw_progress_keep_deadline();
        return false;
    }
    if (link->staged)
        memcpy(message, link->batch, bytes);

    struct tw_header header = { .kind = TW_MESSAGE_BATCH, .lane = (uint8_t)index_of(lane) };
    if (link->receipt) {
        header.receipt = (uint8_t)(link->receipt - lane->receipts);
        header.reply_bytes = link->receipt->bytes;
    }
    if (ask || link->receipt)
        header.serial = link->asked = link->issued;
    memcpy(message, &header, sizeof header);
    tw_fabric_send(pe, message, bytes);
    forget_batch(lane, link);
    if (lone)
        lane->lone_ns = tw_now_ns();
    return true;
}

void tw_lane_send_all(struct tw_lane *lane)
{
    for (unsigned i = lane->open_count; i-- > 0;)
        tw_lane_try_send(lane, lane->open[i], false);
}

size_t tw_lanes_flush(bool patient)
{
    size_t bytes = 0;
    for (unsigned bits = atomic_load_explicit(&lanes_holding, memory_order_relaxed); bits; bits &= bits - 1) {
        struct tw_lane *lane = &tw_lanes[__builtin_ctz(bits)];
        if (patient)
            tw_lock(&lane->lock);
        else if (!tw_try_lock(&lane->lock))
            continue;
        for (unsigned i = 0; i < lane->open_count; i++)
            bytes += (size_t)(lane->links[lane->open[i]].cursor - lane->links[lane->open[i]].batch);
        tw_lane_send_all(lane);
        tw_unlock(&lane->lock);
    }
    return bytes;
}

bool tw_lanes_hold_batches(void) { return atomic_load(&lanes_holding) != 0; }

/* A program that is polling will soon wait or quiet, and the batch leaves then. One that is not may be about
 * to compute or spin, so its operation leaves at once, unless it follows hard on another. */
static bool should_hold(struct tw_lane *lane)
{
    if (!tw_fabric.batching)
        return false;
    if (!tw_progress_is_blocked() || atomic_load_explicit(&lane->sessions, memory_order_relaxed))
        return true;
    return tw_now_ns() - lane->lone_ns < COMPANY_NS;
}

static bool try_open(struct tw_lane *lane, int pe, size_t bytes)
{
    struct tw_link *link = &lane->links[pe];
    unsigned unstaged =
        index_of(lane) == TW_DEFAULT_LANE ? UNSTAGED_IN_DEFAULT_LANE : UNSTAGED_IN_OTHER_LANES;
    size_t capacity = sizeof(struct tw_header) + tw_body_limit;
    if (lane->open_count == OPEN_LIMIT || (lane->unstaged_count >= unstaged && bytes > TW_STAGE_BYTES / 2))
        tw_lane_send_all(lane);
    if (lane->open_count == OPEN_LIMIT)
        return false;
    link->staged = lane->unstaged_count >= unstaged;
    link->batch = link->staged ? tw_malloc(capacity = TW_STAGE_BYTES) : tw_net_buffer(pe, false);
    if (!link->batch)
        return false;

    link->cursor = link->batch + sizeof(struct tw_header);
    link->limit = link->batch + capacity;
    link->issued++;
    link->open_index = lane->open_count;
    lane->open[lane->open_count++] = pe;
    lane->unstaged_count += !link->staged;
    tw_lane_touch(lane, pe);
    atomic_fetch_or(&lanes_holding, 1u << index_of(lane)); /* pairs with the progress thread's last look */
    return true;
}

static bool try_take_receipt(struct tw_lane *lane, int pe)
{
    struct tw_link *link = &lane->links[pe];
    if (lane->free_receipt_count == 0)
        tw_lane_send_all(lane);
    if (lane->free_receipt_count == 0 || link->receipts == RECEIPTS_PER_LINK)
        return false;
    link->receipt = &lane->receipts[lane->free_receipts[--lane->free_receipt_count]];
    link->receipt->pe = pe;
    link->receipts++;
    return true;
}

void tw_lane_grow_receipt(struct tw_receipt *receipt)
{
    receipt->capacity = receipt->capacity ? receipt->capacity * 4 : 16;
    receipt->landings = realloc(receipt->landings, receipt->capacity * sizeof *receipt->landings);
    if (!receipt->landings)
        tw_fatal_system("allocate private memory");
}

static bool is_full(const struct tw_link *link, size_t bytes, size_t reply_bytes)
{
    return (size_t)(link->limit - link->cursor) < bytes ||
           (link->receipt && link->receipt->bytes + reply_bytes > tw_body_limit);
}

void tw_lane_make_room(struct tw_lane *lane, int pe, size_t bytes, size_t reply_bytes)
{
    struct tw_link *link = &lane->links[pe];
    bool streaming = false;
    for (struct tw_waiter waiter = tw_fabric_waiter();;) {
        tw_lane_catch_up_with_fence(lane, link);
        bool sent = link->batch && is_full(link, bytes, reply_bytes) && tw_lane_try_send(lane, pe, false);
        streaming |= sent;
        bool fresh = !sent && !link->batch && try_open(lane, pe, bytes);
        if (fresh && !streaming && !should_hold(lane))
            lane->send_now = true;
        if (link->batch && !is_full(link, bytes, reply_bytes) &&
            (!reply_bytes || link->receipt || try_take_receipt(lane, pe))) {
            if (fresh && !lane->send_now)
                tw_progress_keep_deadline();
            return;
        }
        lane->send_now = false;
        tw_unlock(&lane->lock);
        if (fresh)
            tw_progress_keep_deadline();
        /* After a send, one poll recycles buffers and serves the PEs that are streaming to this one. */
        if (sent)
            tw_progress_poll(&(uint64_t){ tw_now_ns() });
        else
            tw_wait_pause(&waiter);
        tw_lock(&lane->lock);
    }
}

static void land(struct tw_receipt *receipt, const char *data)
{
    for (const struct tw_landing *each = receipt->landings; each < receipt->landings + receipt->count;
         each++) {
        if (tw_likely(each->count == 1))
            tw_copy(each->dest, data, each->bytes);
        else
            tw_copy_blocks(each->dest, data,
                           (struct tw_blocks){ each->bytes, each->count, each->stride, each->bytes });
        data += (size_t)each->bytes * each->count;
    }
}

static void release_receipt(struct tw_lane *lane, uint8_t id)
{
    struct tw_receipt *receipt = &lane->receipts[id];
    lane->links[receipt->pe].receipts--;
    if (receipt->capacity > KEPT_LANDINGS && id > RECEIPTS_KEPT_WHOLE) {
        free(receipt->landings);
        *receipt = (struct tw_receipt){ 0 };
    }
    receipt->count = receipt->bytes = 0;
    receipt->pe = -1;
    lane->free_receipts[lane->free_receipt_count++] = id;
}

bool tw_lane_accept_reply(int pe, const struct tw_header *header, const char *data, size_t bytes)
{
    if (header->lane >= TW_LANES)
        return false;
    struct tw_lane *lane = &tw_lanes[header->lane];
    tw_lock(&lane->lock);
    bool good =
        lane->links && header->serial <= lane->links[pe].asked && !tw_lane_answered(lane, pe, header->serial);
    if (good && header->receipt) {
        struct tw_receipt *receipt = &lane->receipts[header->receipt];
        good = receipt->pe == pe && receipt->bytes == bytes && receipt != lane->links[pe].receipt;
        if (good) {
            land(receipt, data);
            release_receipt(lane, header->receipt);
        }
    }
    if (good)
        atomic_store_explicit(&lane->links[pe].answered, header->serial, memory_order_release);
    tw_unlock(&lane->lock);
    void (*observer)(void) = atomic_load_explicit(&tw_reply_observer, memory_order_acquire);
    if (tw_unlikely(observer))
        observer();
    return good;
}
