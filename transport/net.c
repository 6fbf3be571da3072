/* Opening and closing: the order in which the transport's parts start and stop. */
#include "transport/net.h"

#include "base/error.h"
#include "base/files.h"
#include "base/threads.h"
#include "transport/arm.h"
#include "transport/atomic.h"
#include "transport/describe.h"
#include "transport/environment.h"
#include "transport/library.h"
#include "transport/memlock.h"
#include "transport/message.h"
#include "transport/progress.h"
#include "transport/rendezvous.h"
#include "transport/select.h"
#include "transport/spaces.h"
#include "transport/watch.h"

#include <stdlib.h>
#include <sys/resource.h>

enum { LOOK_MS = 100 };

static struct tw_devices devices;
static struct tw_net_traits traits;
static atomic_bool gathered;

static void start_parts(void)
{
    tw_endpoint_exchange_addresses();
    if (tw_endpoint.config.atomics)
        tw_atomics_confirm();
    tw_progress_open();
    tw_watch_open();
    tw_pool_open();
    tw_ops_open();
    tw_spaces_open();
    tw_transfers_open();
    tw_rendezvous_open();
    tw_arm_open();
    tw_messages_open();
}

static void stop_parts(void)
{
    tw_endpoint_stop();
    tw_spaces_close();
    tw_ops_close();
    tw_messages_close();
    tw_arm_close();
    tw_transfers_close();
    tw_pool_close();
    tw_watch_close();
    tw_progress_close();
    tw_endpoint_close();
}

static void *serve_until_gathered(void *unused)
{
    while (!atomic_load(&gathered))
        tw_net_sleep(LOOK_MS);
    return unused;
}

/* Collective. */
static struct tw_outcome agree(const struct tw_net_config *config, struct tw_failure own)
{
    struct tw_failure *all = tw_calloc((size_t)config->peers, sizeof *all);
    struct tw_outcome outcome = { .peer = -1 };
    config->allgather(&own, sizeof own, all);
    for (int peer = config->peers - 1; peer >= 0; peer--)
        if (all[peer].step != TW_STEP_NONE)
            outcome = (struct tw_outcome){ peer, all[peer] };
    free(all);
    return outcome;
}

/* The same, while peers that still need answers get them. */
static struct tw_outcome agree_while_serving(struct tw_failure own)
{
    atomic_store(&gathered, false);
    pthread_t server = tw_thread_start("twill-settle", serve_until_gathered);
    struct tw_outcome outcome = agree(&tw_endpoint.config, own);
    atomic_store(&gathered, true);
    tw_net_wake();
    pthread_join(server, NULL);
    return outcome;
}

/* Asks each peer that has not confirmed every message to do so, and says whether all have. */
static bool is_settled(void)
{
    bool settled = true;
    tw_endpoint_lock();
    for (int peer = 0; peer < tw_endpoint.config.peers; peer++)
        if (!tw_message_settled(peer) || tw_transfers_pending(peer)) {
            tw_message_ping(peer);
            settled = false;
        }
    tw_endpoint_unlock();
    return settled;
}

static struct tw_failure probe(int peer, uint64_t patience_ns)
{
    /* A ping that is not injected makes ofi_rxm pin its send buffers, before the heap can take their room. */
    size_t inject_bytes = tw_endpoint.limits.inject_bytes;
    tw_endpoint_lock();
    tw_endpoint.limits.inject_bytes = 0;
    tw_message_ping(peer);
    tw_endpoint.limits.inject_bytes = inject_bytes;
    tw_endpoint_unlock();
    for (uint64_t deadline = tw_now_ns() + patience_ns; !is_settled(); tw_net_sleep(LOOK_MS))
        if (tw_now_ns() > deadline)
            return (struct tw_failure){ TW_STEP_PROBE, (uint16_t)tw_watch_error() };
    return (struct tw_failure){ TW_STEP_NONE, 0 };
}

static struct tw_outcome try_device(const struct tw_net_config *config, struct fi_info *device,
                                    int probe_peer, uint64_t patience_ns)
{
    tw_libfabric_enter();
    struct tw_failure own = tw_endpoint_open(config, device);
    tw_libfabric_leave();
    struct tw_outcome outcome = agree(config, own);
    if (outcome.peer >= 0) {
        if (own.step == TW_STEP_NONE)
            tw_endpoint_close();
        return outcome;
    }
    start_parts();
    if (config->one_host && !tw_endpoint.quirks->rdma)
        return outcome;
    outcome = agree_while_serving(probe(probe_peer, patience_ns));
    if (outcome.peer >= 0)
        stop_parts();
    return outcome;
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
    struct tw_wish wish = { config->provider, config->interface, config->one_host, config->atomics,
                            tw_arm_built };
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
    tw_devices_find(&wish, &devices);
    if (!devices.count)
        tw_describe_refusal(&wish);
    tw_libfabric_leave();

    struct tw_routes routes;
    tw_routes_agree(config, &devices, &routes);
    tw_select_route(config, &routes, try_device);
    bool hardware_rma = tw_profile.rma && tw_endpoint.quirks->hardware_rma;
    traits = (struct tw_net_traits){
        .provider = tw_endpoint.info->fabric_attr->prov_name,
        .domain = tw_endpoint.info->domain_attr->name,
        .message_bytes = tw_pool_payload_bytes(),
        .bulk_bytes = hardware_rma ? 4 << 10 : 32 << 10,
        .bulk_put_bytes = hardware_rma ? 4 << 10 : 96 << 10,
        .hardware_rma = hardware_rma,
        .puts_arrive = tw_profile.rma && (tw_endpoint.limits.write_flags & FI_DELIVERY_COMPLETE),
        .pins = tw_profile.rma && tw_endpoint.limits.pinned,
        .triggers = tw_endpoint.info->caps & FI_TRIGGER,
    };
    return &traits;
}

void tw_net_close(void)
{
    while (!is_settled()) {
        tw_net_sleep(LOOK_MS);
        tw_net_watch();
    }
    /* From here nobody watches, so a peer that closes first is no fault. */
    agree_while_serving((struct tw_failure){ TW_STEP_NONE, 0 });
    stop_parts();
    tw_devices_free(&devices);
}
