/* Opening and closing: the order in which the transport's parts start and stop. */
#include "transport/net.h"

#include "base/error.h"
#include "base/files.h"
#include "transport/address.h"
#include "transport/atomic.h"
#include "transport/counter.h"
#include "transport/describe.h"
#include "transport/environment.h"
#include "transport/flush.h"
#include "transport/inject.h"
#include "transport/library.h"
#include "transport/memlock.h"
#include "transport/message.h"
#include "transport/offload.h"
#include "transport/peer_timeout.h"
#include "transport/remote.h"
#include "transport/segment.h"
#include "transport/select.h"
#include "transport/serve.h"
#include "transport/sleeper.h"
#include "transport/two_sided.h"
#include "transport/vote.h"

#include <sys/resource.h>

/* ofi_rxm copies a longer inject into buffers that all peers share, and that a stopped one could use up. */
enum { INJECT_LIMIT = 128 };

static struct tw_devices devices;
static struct tw_net_traits traits;

/* What tw_net_prepare did, until tw_net_open takes over. */
static struct {
    bool done, one_host;
    unsigned memlock_level;
    struct tw_failure failure;
} prepared;

static void start_parts(void)
{
    if (tw_endpoint.config.atomics)
        tw_provider_atomics_check();
    tw_pool_open();
    tw_fragments_open();
    tw_sleeper_open();
    tw_messages_open();
    tw_remote_open();
    tw_flush_open();
    tw_two_sided_open();
    tw_peer_timeout_open();
    tw_addresses_start();
}

static void stop_parts(void)
{
    tw_addresses_stop();
    tw_injects_close();
    tw_endpoint_stop();
    tw_offloads_close();
    tw_remote_close();
    tw_messages_close();
    tw_sleeper_close();
    tw_fragments_close();
    tw_segments_close();
    tw_cntrs_close();
    tw_pool_close();
    tw_connections_close();
    tw_endpoint_close();
}

/* The device may be NULL. A fence must follow. */
static struct tw_failure open_and_publish(const struct tw_net_config *config, struct fi_info *device)
{
    struct tw_failure own = { TW_OPEN_GUESS, 0 };
    if (device) {
        tw_libfabric_enter();
        own = tw_endpoint_open(config, device);
        tw_libfabric_leave();
    }
    tw_address_publish(config->bootstrap, own.step == TW_OPEN_NONE, device ? tw_route_kind(device) : 0);
    return own;
}

/* Keeps the lowest rank that failed, but a wrong guess comes first since it may have caused the rest. */
static void keep_first_failure(void *into, const void *other)
{
    struct tw_outcome *first = into;
    const struct tw_outcome *next = other;
    int priority = (next->failure.step == TW_OPEN_GUESS) - (first->failure.step == TW_OPEN_GUESS);
    if (priority > 0 || (priority == 0 && (unsigned)next->peer < (unsigned)first->peer))
        *first = *next;
}

static void gather_addresses(void)
{
    tw_serve_begin();
    tw_addresses_gather();
    tw_serve_end();
}

/* After the fence that follows open_and_publish. Leaves the transport open on every PE, or on none. */
static struct tw_outcome confirm(const struct tw_net_config *config, struct tw_failure own,
                                 uint64_t timeout_ns)
{
    bool is_open = tw_endpoint.ep;
    if (is_open) {
        tw_endpoint.config = *config;
        start_parts();
        if (tw_vote(config->one_host && !tw_endpoint.quirks->rdma ? 0 : timeout_ns, &own)) {
            if (config->shares_launcher)
                gather_addresses();
            return (struct tw_outcome){ .peer = -1 };
        }
        tw_serve_begin();
    }
    struct tw_outcome outcome = { own.step == TW_OPEN_NONE ? -1 : config->self, own };
    config->bootstrap->allreduce(&outcome, sizeof outcome, keep_first_failure);
    TW_ASSERT(outcome.peer >= 0);
    if (is_open) {
        tw_serve_end();
        stop_parts();
    }
    return outcome;
}

static struct tw_outcome try_device(const struct tw_net_config *config, struct fi_info *device,
                                    uint64_t timeout_ns)
{
    struct tw_failure own = open_and_publish(config, device);
    config->bootstrap->fence();
    return confirm(config, own, timeout_ns);
}

static void close_prepared(void)
{
    if (tw_endpoint.ep)
        tw_endpoint_close();
}

/* Where PEs have like devices, the route that suits two of them suits all, and takes no fence to agree on. */
static bool try_guess(const struct tw_net_config *config, struct tw_early_attempt *early)
{
    struct tw_routes routes;
    bool is_prepared = tw_routes_guess(config, &devices, &routes);
    if (!is_prepared)
        close_prepared();
    if (!routes.count)
        return false;
    struct fi_info *device = routes.route[0].device;
    uint64_t timeout_ns = tw_select_first_timeout(config, &routes);
    struct tw_failure own =
        device == devices.info[0] ? prepared.failure : (struct tw_failure){ TW_OPEN_GUESS, 0 };
    struct tw_outcome outcome =
        is_prepared ? confirm(config, own, timeout_ns) : try_device(config, device, timeout_ns);
    /* No fence came just before a prepared attempt's pings, so a silent peer may only have been late. */
    if (outcome.failure.step != TW_OPEN_GUESS && !(is_prepared && outcome.failure.step == TW_OPEN_PROBE))
        *early = (struct tw_early_attempt){ routes.route[0].number, timeout_ns, outcome };
    return outcome.peer < 0;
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
        TW_TRACE("fabric: memory is %spinned, local buffers are %sregistered, writes are confirmed by %s, "
                 "and are %sordered",
                 limits->pinned ? "" : "not ", limits->local_keys ? "" : "not ", proof,
                 limits->orders_puts ? "" : "not ");
}

static _Noreturn void report_no_library(const char *problem)
{
    struct rlimit space;
    bool limited = getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur != RLIM_INFINITY;
    tw_fatal(
        "this job needs a network, but libfabric cannot be loaded: %s. Install libfabric 1.11 or later%s.",
        problem, limited ? ", or raise the limit on address space (ulimit -v)" : "");
}

static struct tw_hints hints_of(const struct tw_net_config *config)
{
    return (struct tw_hints){ config->provider, config->interface,  config->one_host,
                              config->atomics,  tw_native_triggers, config->self };
}

void tw_net_prepare(const struct tw_net_config *config)
{
    struct tw_hints hints = hints_of(config);
    /* A TCP provider holds up to two sockets a peer. */
    tw_allow_open_files(2L * config->peers + 512);
    if (!tw_can_open_files(TW_MIN(2 * config->peers + 16, 64)))
        tw_fatal_system("open the fabric");
    tw_memlock_choose(config->memlock_level);
    tw_environment_choose(config);
    tw_libfabric_enter();
    const char *problem = tw_libfabric_load();
    if (problem)
        report_no_library(problem);
    tw_providers_check_shared_receives();
    tw_devices_find(&hints, &devices);
    tw_libfabric_leave();
    tw_routes_publish(config->bootstrap, &devices);
    prepared = (__typeof__(prepared)){ true, config->one_host, config->memlock_level,
                                       open_and_publish(config, devices.count ? devices.info[0] : NULL) };
}

static void open_best_route(const struct tw_net_config *config)
{
    if (prepared.done &&
        (prepared.one_host != config->one_host || prepared.memlock_level != config->memlock_level)) {
        close_prepared();
        tw_devices_free(&devices);
        prepared.done = false;
    }
    if (!prepared.done) {
        tw_net_prepare(config);
        config->bootstrap->fence();
    }
    prepared.done = false;
    if (!devices.count) {
        struct tw_hints hints = hints_of(config);
        tw_libfabric_enter();
        tw_describe_refusal(&hints);
    }
    struct tw_early_attempt early = { 0 };
    if (try_guess(config, &early))
        return;
    struct tw_routes routes;
    tw_routes_agree(config, &devices, &routes);
    tw_select_route(config, &routes, try_device, early);
}

const struct tw_net_traits *tw_net_open(const struct tw_net_config *config)
{
    open_best_route(config);
    trace_limits();
    const struct tw_limits *limits = &tw_endpoint.limits;
    bool can_flush_injects = limits->counts_injects || limits->flush == TW_FLUSH_ONCE_POSTED ||
                             (limits->orders_puts && limits->write_flags == FI_REMOTE_CQ_DATA);
    traits = (struct tw_net_traits){
        .provider = tw_endpoint.info->fabric_attr->prov_name,
        .domain = tw_endpoint.info->domain_attr->name,
        .message_bytes = tw_pool_payload_bytes(),
        .inject_bytes = can_flush_injects ? TW_MIN(limits->inject_bytes, (size_t)INJECT_LIMIT) : 0,
        .thresholds = limits->hardware_rma ? tw_endpoint.quirks->hardware : tw_endpoint.quirks->software,
        .hardware_rma = limits->hardware_rma,
        .orders_puts = limits->orders_puts,
        .short_rma = tw_profile.rma,
        .puts_arrive = !tw_profile.rma || (tw_endpoint.limits.write_flags & FI_DELIVERY_COMPLETE),
        .pins = tw_profile.rma && tw_endpoint.limits.pinned,
        .triggers = limits->triggers != TW_TRIGGERS_NONE,
    };
    return &traits;
}

/* Pings each peer that owes a reply, and says whether there is none. */
static bool all_have_replied(void)
{
    bool replied = true;
    tw_endpoint_lock();
    TW_LIST_FOR_EACH (connection, &tw_connections.owing, struct tw_connection, owing_link)
        if (tw_connection_owes_reply(connection)) {
            tw_message_ping(connection);
            replied = false;
        }
    tw_endpoint_unlock();
    return replied;
}

void tw_net_close(void)
{
    while (!all_have_replied()) {
        tw_serve_once();
        tw_net_check_peers();
    }
    /* Until then a reply may need an address, which PMI-1 cannot fetch during a fence. */
    tw_vote_to_close();
    if (!tw_endpoint.config.shares_launcher) { /* so that no peer sees a close while it still votes */
        tw_serve_begin();
        tw_endpoint.config.bootstrap->fence();
        tw_serve_end();
    }
    stop_parts();
    tw_devices_free(&devices);
}
