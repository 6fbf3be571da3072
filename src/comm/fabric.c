#include "comm/fabric.h"

#include "base/error.h"
#include "base/settings.h"
#include "comm/wire.h"
#include "job/start.h"
#include "memory/heap.h"
#include "memory/huge.h"

#include <limits.h>

_Static_assert((int)TW_SEGMENTS == (int)TW_NET_SEGMENTS, "the transport numbers segments as the map does");

enum { LEAST_BATCH_BYTES = 16 << 10 }; /* every provider takes this much */

struct tw_fabric tw_fabric;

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
        const struct tw_segment *segment = &tw_map.segments[i];
        exposed = !segment->writable || tw_net_expose(i, segment->base, segment->bytes, segment->bytes, true);
    }
    if (!exposed)
        tw_fatal("provider %s cannot register the program's static data. Raise the limit on locked memory "
                 "(ulimit -l).",
                 tw_fabric.traits->provider);
}

static struct tw_net_config config_from_settings(void)
{
    return (struct tw_net_config){ .provider = tw_settings.provider,
                                   .interface = tw_settings.interface,
                                   .atomics = tw_settings.atomics == TW_ATOMICS_FABRIC,
                                   .peer_timeout_ns = tw_settings.peer_timeout_ns };
}

void tw_fabric_prepare(void)
{
    struct tw_net_config config = config_from_settings();
    if (tw_job_guess_fabric(&config))
        tw_net_prepare(&config);
}

static void choose_thresholds(const struct tw_net_traits *traits)
{
    const struct tw_net_thresholds *sizes = &traits->thresholds;
    if (tw_settings.batch == TW_BATCH_OFF) {
        tw_fabric.rma_bytes = tw_fabric.rma_put_bytes = traits->short_rma ? 0 : sizes->bulk_bytes;
        tw_fabric.lone_operations = traits->short_rma ? UINT_MAX : 0;
    } else if (tw_settings.batch == TW_BATCH_AUTO && traits->hardware_rma) {
        tw_fabric.rma_bytes = tw_fabric.rma_put_bytes = sizes->stream_bytes;
        tw_fabric.lone_operations = sizes->lone_operations;
    } else {
        tw_fabric.rma_bytes = sizes->bulk_bytes;
        tw_fabric.rma_put_bytes = sizes->bulk_put_bytes;
    }
}

void tw_fabric_open(void (*deliver)(int pe, const void *message, size_t bytes))
{
    struct tw_net_config config = config_from_settings();
    config.deliver = deliver;
    config.relays = tw_settings.relay && tw_job.placement.largest_node > 1;
    if (!tw_job_describe_fabric(&config))
        return;
    tw_fabric.batch_bytes = LEAST_BATCH_BYTES; /* a handler may send before the open returns */
    const struct tw_net_traits *traits = tw_net_open(&config);
    tw_fabric = (struct tw_fabric){ .traits = traits,
                                    .atomics = config.atomics,
                                    .batching = tw_settings.batch != TW_BATCH_OFF,
                                    .orders_puts = traits->orders_puts,
                                    .puts_arrive = traits->puts_arrive,
                                    .inject_bytes = traits->inject_bytes,
                                    .batch_bytes = TW_MIN(traits->message_bytes - sizeof(struct tw_header),
                                                          (size_t)TW_BATCH_LIMIT) };
    choose_thresholds(traits);
    tw_heap_pinned = traits->pins;
    if (traits->pins)
        tw_huge_before_pinning_statics();
    expose_memory();
}

void tw_fabric_close(void)
{
    if (!tw_fabric.traits)
        return;
    tw_net_close();
    tw_fabric = (struct tw_fabric){ 0 };
}
