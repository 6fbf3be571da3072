#include "trigger/confirm.h"

#include "base/error.h"
#include "comm/door.h"
#include "comm/lane.h"
#include "job/job.h"

#include <stdlib.h>

/* The requests to one PE on one lane. At most one question is open, so a stream of them costs few messages.
 */
struct track {
    struct tw_node node; /* in `active` while it is urgent or has asked */
    struct tw_list unasked, asked;
    uint64_t serial;
    bool urgent, active;
};

static struct flights {
    struct track *tracks;
    struct tw_list all;
    _Atomic uint64_t oldest; /* the order of the first of those, or 0 */
} lanes[TW_LANES];

static struct tw_list active;
static atomic_uint active_count;
static uint64_t last_order, swept_order;
static atomic_bool sweeping;

static struct flights *flights_of(const struct tw_lane *lane) { return &lanes[lane - tw_lanes]; }
static struct tw_request *request_of(struct tw_node *node) { return TW_OWNER(node, struct tw_request, node); }

void tw_confirm_stop(void)
{
    tw_reply_observer = NULL;
    for (int i = 0; i < TW_LANES; i++) {
        free(lanes[i].tracks);
        lanes[i] = (struct flights){ 0 };
    }
    active = (struct tw_list){ 0 };
    active_count = 0;
    sweeping = false;
}

/* The lane's lock orders this after the count of a track that has asked. */
static void notice_reply(void)
{
    if (atomic_load_explicit(&active_count, memory_order_relaxed))
        tw_engine_stir(tw_job.pe, TW_NEWS_REPLIES);
}

TW_INLINE struct track *track_of(const struct tw_request *request)
{
    struct flights *flights = flights_of(request->context->lane);
    if (tw_unlikely(!flights->tracks)) {
        flights->tracks = tw_calloc((size_t)tw_job.pes, sizeof *flights->tracks);
        tw_reply_observer = notice_reply;
    }
    return &flights->tracks[request->pe];
}

TW_INLINE void begin(struct tw_request *request)
{
    struct flights *flights = flights_of(request->context->lane);
    request->access.order = ++last_order;
    if (!flights->all.first)
        atomic_store_explicit(&flights->oldest, last_order, memory_order_relaxed);
    tw_list_append(&flights->all, &request->access.in_flight);
}

void tw_confirm_begin(struct tw_request *request) { begin(request); }

TW_INLINE void end(struct flights *flights, struct tw_request *request)
{
    tw_list_remove(&flights->all, &request->access.in_flight);
    request->access.order = 0;
    request->access.confirming = false;
    tw_request_finish_quickly(request);
}

/* The release pairs with the acquire in tw_confirm_has_passed. */
static void publish_oldest(struct flights *flights)
{
    struct tw_node *first = flights->all.first;
    atomic_store_explicit(&flights->oldest, first ? TW_OWNER(first, struct tw_access, in_flight)->order : 0,
                          memory_order_release);
    tw_event_signal(&tw_own_door->bell);
}

void tw_confirm_end(struct tw_request *request)
{
    struct flights *flights = flights_of(request->context->lane);
    end(flights, request);
    publish_oldest(flights);
}

static void hurry(struct track *track)
{
    track->urgent = true;
    if (track->active)
        return;
    track->active = true;
    tw_list_append(&active, &track->node);
    active_count++;
    tw_engine_stir(tw_job.pe, TW_NEWS_REPLIES);
}

void tw_confirm_expect(struct tw_request *request, bool urgent)
{
    struct track *track = track_of(request);
    if (!request->access.order)
        begin(request);
    tw_list_append(&track->unasked, &request->node);
    request->access.confirming = true;
    if (urgent || request->awaited || request->parent) {
        hurry(track);
    } else if (!tw_confirm_needs_sweeps()) {
        sweeping = true;
        tw_engine_summon();
    }
}

void tw_confirm_hurry(struct tw_request *request)
{
    if (request->access.confirming)
        hurry(track_of(request));
}

/* True while it still awaits a reply. */
static bool advance(struct track *track)
{
    for (;;) {
        if (track->asked.first) {
            const struct tw_request *any = request_of(track->asked.first);
            struct flights *flights = flights_of(any->context->lane);
            if (!tw_lane_answered(any->context->lane, any->pe, track->serial))
                return true;
            for (struct tw_node *node = tw_list_take_all(&track->asked), *next; node; node = next) {
                next = node->next;
                end(flights, request_of(node));
            }
            publish_oldest(flights);
        }
        bool wanted = track->urgent && track->unasked.first;
        track->urgent = false;
        if (!wanted)
            return false;
        track->asked = track->unasked;
        const struct tw_request *any = request_of(tw_list_take_all(&track->unasked));
        track->serial = tw_lane_ask_now(any->context->lane, any->pe);
    }
}

void tw_confirm_advance(void)
{
    for (struct tw_node *node = active.first, *next; node; node = next) {
        struct track *track = TW_OWNER(node, struct track, node);
        next = node->next;
        if (advance(track))
            continue;
        tw_list_remove(&active, node);
        track->active = false;
        active_count--;
    }
}

bool tw_confirm_is_busy(void) { return active.first != NULL; }

uint64_t tw_confirm_hurry_lane(const struct tw_lane *lane)
{
    for (struct tw_node *node = flights_of(lane)->all.first; node; node = node->next) {
        struct tw_request *request = TW_OWNER(node, struct tw_request, access.in_flight);
        request->awaited |= !request->access.confirming;
        tw_confirm_hurry(request);
    }
    return last_order;
}

bool tw_confirm_has_passed(const struct tw_lane *lane, uint64_t mark)
{
    uint64_t oldest = atomic_load_explicit(&flights_of(lane)->oldest, memory_order_acquire);
    return !oldest || oldest > mark;
}

bool tw_confirm_needs_sweeps(void) { return atomic_load_explicit(&sweeping, memory_order_relaxed); }

/* Sweeps go on while requests keep coming, which saves each of them a wake-up. */
void tw_confirm_sweep(void)
{
    sweeping = swept_order != last_order;
    for (int i = 0; i < TW_LANES; i++)
        swept_order = tw_confirm_hurry_lane(&tw_lanes[i]);
}
