#include "comm/fabric.h"

#include "base/error.h"
#include "base/settings.h"
#include "comm/execute.h"
#include "comm/lane.h"
#include "comm/mail.h"
#include "comm/progress.h"
#include "comm/service.h"
#include "job/job.h"
#include "job/launcher.h"
#include "memory/heap.h"

#include <string.h>

_Static_assert((int)TW_SEGMENTS == (int)TW_NET_SEGMENTS, "the transport numbers spaces as the map does");
_Static_assert(sizeof tw_job.key == TW_NET_KEY_BYTES, "the transport takes the job's whole key");

struct tw_fabric tw_fabric;
struct tw_traffic tw_traffic;

static void count(_Atomic uint64_t *total, uint64_t amount)
{
    if (tw_unlikely(tw_settings.check || tw_settings.timeout_ns || tw_settings.stats))
        atomic_fetch_add_explicit(total, amount, memory_order_relaxed);
}

/* Blocked PEs go on sending these, and a deadlock is still one. */
static bool is_small_talk(const struct tw_header *header)
{
    return header->kind == TW_MESSAGE_MAIL &&
           (header->lane == TW_MAIL_INQUIRY || header->lane == TW_MAIL_CHECK);
}

void tw_fabric_send(int pe, void *message, size_t bytes)
{
    const struct tw_header *header = message;
    if (header->kind == TW_MESSAGE_BATCH && bytes > sizeof *header) {
        count(&tw_traffic.batches, 1);
        count(&tw_traffic.batch_bytes, bytes - sizeof *header);
    }
    count(&tw_traffic.sent, !is_small_talk(header));
    tw_net_send(pe, message, bytes);
}

static bool serve_batch(int pe, const struct tw_header *header, size_t bytes)
{
    if (header->reply_bytes > (header->serial ? tw_body_limit : 0))
        return false;
    struct tw_header *reply = header->serial ? tw_net_buffer(pe, true) : NULL;
    struct tw_execution execution = { tw_map.segments, pe, tw_mail_deliver,
                                      reply ? (char *)(reply + 1) : NULL, header->reply_bytes };
    if (!tw_execute(execution, header + 1, bytes))
        return false;
    if (reply) {
        *reply = *header;
        reply->kind = TW_MESSAGE_REPLY;
        tw_fabric_send(pe, reply, sizeof *reply + header->reply_bytes);
    }
    return true;
}

static bool serve(int pe, const struct tw_header *header, size_t bytes)
{
    switch (header->kind) {
    case TW_MESSAGE_BATCH: return serve_batch(pe, header, bytes);
    case TW_MESSAGE_REPLY: return tw_lane_accept_reply(pe, header, (const char *)(header + 1), bytes);
    case TW_MESSAGE_MAIL: return tw_mail_deliver(pe, header->lane, header + 1, bytes);
    default: return false;
    }
}

static void deliver(int pe, const void *message, size_t bytes)
{
    if (bytes < sizeof(struct tw_header) || !serve(pe, message, bytes - sizeof(struct tw_header)))
        tw_fatal("a message from PE %d is truncated or out of range. Look for a stray write in that PE, or a "
                 "fault in the network.",
                 pe);
    count(&tw_traffic.delivered, !is_small_talk(message));
}

static uint64_t watch_peers(void)
{
    tw_net_check_peers();
    return TW_SERVICE_REST_NS;
}

bool tw_fabric_expose_heap(size_t bytes)
{
    const struct tw_segment *heap = &tw_map.segments[TW_SEGMENT_HEAP];
    return !tw_fabric.traits || tw_net_expose(TW_SEGMENT_HEAP, heap->base, heap->bytes, bytes, true);
}

size_t tw_fabric_withdraw_heap(size_t bytes) { return tw_net_withdraw(TW_SEGMENT_HEAP, bytes); }

static void expose_memory(void)
{
    bool exposed = tw_fabric_expose_heap(0);
    for (unsigned i = TW_SEGMENT_DATA; i < TW_SEGMENTS && exposed; i++) {
        const struct tw_segment *space = &tw_map.segments[i];
        exposed = !space->writable || tw_net_expose(i, space->base, space->bytes, space->bytes, true);
    }
    if (!exposed)
        tw_fatal("provider %s cannot register the program's static data. Raise the limit on locked memory "
                 "(ulimit -l).",
                 tw_fabric.traits->provider);
}

void tw_fabric_start(void)
{
    bool atomics = tw_settings.atomics == TW_ATOMICS_FABRIC;
    if (tw_job.neighbour_count == tw_job.pes && !atomics)
        return;
    struct tw_net_config config = { .self = tw_job.pe,
                                    .peers = tw_job.pes,
                                    .provider = tw_settings.provider,
                                    .interface = tw_settings.interface,
                                    .one_host = tw_job.one_host,
                                    .atomics = atomics,
                                    .silence_limit_ns = tw_settings.peer_timeout_ns,
                                    .allgather = tw_launcher_allgather,
                                    .deliver = deliver };
    memcpy(config.job_key, tw_job.key, sizeof config.job_key);
    const struct tw_net_traits *traits = tw_net_open(&config);
    bool batching = tw_settings.batch != TW_BATCH_OFF;
    /* Hardware moves puts and gets by itself. Atomics are messages even there, so they are still batched. */
    bool batches_rma = batching && (tw_settings.batch == TW_BATCH_ON || !traits->hardware_rma);
    tw_fabric = (struct tw_fabric){ traits, atomics, batching, batches_rma ? traits->bulk_bytes : 0,
                                    batches_rma ? traits->bulk_put_bytes : 0 };
    tw_body_limit = traits->message_bytes - sizeof(struct tw_header);
    tw_heap_pinned = traits->pins;
    expose_memory();
    tw_service_add(watch_peers);
    tw_progress_start();
}

void tw_fabric_stop(void)
{
    if (!tw_fabric.traits)
        return;
    tw_progress_stop();
    tw_net_close();
    tw_lanes_stop();
    tw_fabric = (struct tw_fabric){ 0 };
}
