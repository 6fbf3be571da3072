#include "comm/fabric.h"

#include "base/error.h"
#include "base/settings.h"
#include "comm/wire.h"
#include "job/start.h"
#include "memory/heap.h"
#include "memory/huge.h"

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

void tw_fabric_open(void (*deliver)(int pe, const void *message, size_t bytes))
{
    struct tw_net_config config = config_from_settings();
    config.deliver = deliver;
    config.relays = tw_settings.relay && tw_job.placement.largest_node > 1;
    if (!tw_job_describe_fabric(&config))
        return;
    tw_fabric.batch_bytes = LEAST_BATCH_BYTES; /* a handler may send before the open returns */
    const struct tw_net_traits *traits = tw_net_open(&config);
    bool batching = tw_settings.batch != TW_BATCH_OFF;
    /* Hardware moves puts and gets by itself. Atomics are messages even there, so they are still batched. */
    bool batches_rma = batching && (tw_settings.batch == TW_BATCH_ON || !traits->hardware_rma);
    size_t least = traits->short_rma ? 0 : traits->bulk_bytes;
    tw_fabric = (struct tw_fabric){ .traits = traits,
                                    .atomics = config.atomics,
                                    .batching = batching,
                                    .rma_bytes = batches_rma ? traits->bulk_bytes : least,
                                    .rma_put_bytes = batches_rma ? traits->bulk_put_bytes : least,
                                    .batch_bytes = TW_MIN(traits->message_bytes - sizeof(struct tw_header),
                                                          (size_t)TW_BATCH_LIMIT) };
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
