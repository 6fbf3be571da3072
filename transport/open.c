/* Opening and closing: the order in which the transport's parts start and stop. */
#include "transport/net.h"

#include "base/error.h"
#include "base/files.h"
#include "base/threads.h"
#include "transport/atomic.h"
#include "transport/describe.h"
#include "transport/environment.h"
#include "transport/flush.h"
#include "transport/library.h"
#include "transport/memlock.h"
#include "transport/message.h"
#include "transport/peer_timeout.h"
#include "transport/remote.h"
#include "transport/segment.h"
#include "transport/select.h"
#include "transport/sleeper.h"
#include "transport/trigger.h"
#include "transport/two_sided.h"

#include <stdlib.h>
#include <sys/resource.h>

#define LONGEST_SLEEP_NS (100 * TW_MILLISECOND)

static struct tw_devices devices;
static struct tw_net_traits traits;
static atomic_bool gathered;

static void start_parts(void)
{
    tw_endpoint_exchange_addresses();
    if (tw_endpoint.config.atomics)
        tw_provider_atomics_check();
    tw_connections_open();
    tw_pool_open();
    tw_fragments_open();
    tw_sleeper_open();
    tw_messages_open();
    tw_remote_open();
    tw_flush_open();
    tw_two_sided_open();
    tw_armed_open();
    tw_peer_timeout_open();
}

static void stop_parts(void)
{
    tw_endpoint_stop();
    tw_armed_close();
    tw_remote_close();
    tw_messages_close();
    tw_sleeper_close();
    tw_fragments_close();
    tw_segments_close();
    tw_pool_close();
    tw_connections_close();
    tw_endpoint_close();
}

static void poll_or_sleep(void)
{
    if (tw_net_poll() == TW_NET_IDLE)
        tw_net_sleep(LONGEST_SLEEP_NS);
}

static void *serve_until_gathered(void *unused)
{
    while (!atomic_load(&gathered))
        poll_or_sleep();
    return unused;
}

/* Collective: finds the lowest rank that failed. */
static struct tw_outcome agree(const struct tw_net_config *config, struct tw_failure own)
{
    struct tw_failure *all = tw_calloc((size_t)config->peers, sizeof *all);
    struct tw_outcome outcome = { .peer = -1 };
    config->allgather(&own, sizeof own, all);
    for (int peer = config->peers - 1; peer >= 0; peer--)
        if (all[peer].step != TW_OPEN_NONE)
            outcome = (struct tw_outcome){ peer, all[peer] };
    free(all);
    return outcome;
}

/* The same, while a thread polls for peers that still await replies. */
static struct tw_outcome agree_while_serving(struct tw_failure own)
{
    atomic_store(&gathered, false);
    pthread_t server = tw_thread_start("twill-bootstrap", serve_until_gathered);
    struct tw_outcome outcome = agree(&tw_endpoint.config, own);
    atomic_store(&gathered, true);
    tw_net_wake();
    pthread_join(server, NULL);
    return outcome;
}

/* Pings each peer that owes a reply, and says whether there is none. */
static bool all_have_replied(void)
{
    bool replied = true;
    tw_endpoint_lock();
    TW_CONNECTIONS_FOR_EACH (connection)
        if (tw_connection_owes_reply(connection)) {
            tw_message_ping(connection);
            replied = false;
        }
    tw_endpoint_unlock();
    return replied;
}

static struct tw_failure probe(int peer, uint64_t timeout_ns)
{
    /* A ping that is not injected makes ofi_rxm pin its send buffers, before the heap can take their room. */
    size_t inject_bytes = tw_endpoint.limits.inject_bytes;
    tw_endpoint_lock();
    tw_endpoint.limits.inject_bytes = 0;
    tw_message_ping(tw_connection_of(peer));
    tw_endpoint.limits.inject_bytes = inject_bytes;
    tw_endpoint_unlock();
    for (uint64_t deadline = tw_now_ns() + timeout_ns; !all_have_replied(); poll_or_sleep())
        if (tw_now_ns() > deadline)
            return (struct tw_failure){ TW_OPEN_PROBE, (uint16_t)tw_connections.error };
    return (struct tw_failure){ TW_OPEN_NONE, 0 };
}

static struct tw_outcome try_device(const struct tw_net_config *config, struct fi_info *device,
                                    int probe_peer, uint64_t timeout_ns)
{
    tw_libfabric_enter();
    struct tw_failure own = tw_endpoint_open(config, device);
    tw_libfabric_leave();
    struct tw_outcome outcome = agree(config, own);
    if (outcome.peer >= 0) {
        if (own.step == TW_OPEN_NONE)
            tw_endpoint_close();
        return outcome;
    }
    start_parts();
    if (config->one_host && !tw_endpoint.quirks->rdma)
        return outcome;
    outcome = agree_while_serving(probe(probe_peer, timeout_ns));
    if (outcome.peer >= 0)
        stop_parts();
    return outcome;
}

static void trace_limits(void)
{
    const struct tw_limits *limits = &tw_endpoint.limits;
    const char *proof = limits->flush != TW_FLUSH_NEVER              ? "a read"
                        : limits->write_flags & FI_DELIVERY_COMPLETE ? "their completion"
                                                                     : "a later message";
    TW_TRACE(
        "fabric: profile %s: messages of %zu bytes, injects of %zu, fragments of %zu in %zu pieces, copied "
        "below %zu; %zu transmits, %zu receives",
        tw_profile.name, limits->wire_bytes, limits->inject_bytes, limits->fragment_bytes,
        limits->vector_limit, limits->copy_bytes, limits->transmits, limits->receives);
    if (tw_profile.rma)
        TW_TRACE("fabric: memory is %spinned, local buffers are %sregistered, writes are confirmed by %s",
                 limits->pinned ? "" : "not ", limits->local_keys ? "" : "not ", proof);
}

static _Noreturn void report_no_library(const char *problem)
{
    struct rlimit space;
    bool limited = getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur != RLIM_INFINITY;
    tw_fatal(
        "this job needs a network, but libfabric cannot be loaded: %s. Install libfabric 1.11 or later%s.",
        problem, limited ? ", or raise the limit on address space (ulimit -v)" : "");
}

const struct tw_net_traits *tw_net_open(const struct tw_net_config *config)
{
    struct tw_hints hints = { config->provider, config->interface, config->one_host, config->atomics,
                              tw_native_triggers };
    /* A TCP provider holds up to two sockets a peer. */
    tw_allow_open_files(2L * config->peers + 512);
    if (!tw_can_open_files(TW_MIN(2 * config->peers + 16, 64)))
        tw_fatal_system("open the fabric");
    tw_memlock_agree(config);
    tw_environment_choose(config);
    tw_libfabric_enter();
    const char *problem = tw_libfabric_load();
    if (problem)
        report_no_library(problem);
    tw_providers_check_shared_receives();
    tw_devices_find(&hints, &devices);
    if (!devices.count)
        tw_describe_refusal(&hints);
    tw_libfabric_leave();

    struct tw_routes routes;
    tw_routes_agree(config, &devices, &routes);
    tw_select_route(config, &routes, try_device);
    trace_limits();
    bool hardware_rma = tw_profile.rma && tw_endpoint.quirks->hardware_rma;
    traits = (struct tw_net_traits){
        .provider = tw_endpoint.info->fabric_attr->prov_name,
        .domain = tw_endpoint.info->domain_attr->name,
        .message_bytes = tw_pool_payload_bytes(),
        .bulk_bytes = hardware_rma ? 4 << 10 : 32 << 10,
        .bulk_put_bytes = hardware_rma ? 4 << 10 : 96 << 10,
        .hardware_rma = hardware_rma,
        .short_rma = tw_profile.rma,
        .puts_arrive = !tw_profile.rma || (tw_endpoint.limits.write_flags & FI_DELIVERY_COMPLETE),
        .pins = tw_profile.rma && tw_endpoint.limits.pinned,
        .triggers = tw_endpoint.info->caps & FI_TRIGGER,
    };
    return &traits;
}

void tw_net_close(void)
{
    while (!all_have_replied()) {
        poll_or_sleep();
        tw_net_check_peers();
    }
    /* The peer timeout is not checked from here on, so a peer may close first. */
    agree_while_serving((struct tw_failure){ TW_OPEN_NONE, 0 });
    stop_parts();
    tw_devices_free(&devices);
}
