/* Opening and closing: the order in which the transport's parts start and stop. */
#include "transport/net.h"

#include "base/error.h"
#include "base/files.h"
#include "base/threads.h"
#include "transport/arm.h"
#include "transport/atomic.h"
#include "transport/describe.h"
#include "transport/library.h"
#include "transport/message.h"
#include "transport/progress.h"
#include "transport/rendezvous.h"
#include "transport/route.h"
#include "transport/spaces.h"
#include "transport/watch.h"

#include <stdlib.h>

enum { LOOK_MS = 100 };
#define BRIEF_PROBE_NS (2 * TW_SECOND)
#define PATIENT_PROBE_NS (20 * TW_SECOND)

static struct tw_devices devices;
static struct tw_net_traits traits;
static atomic_bool gathered;

static void start_parts(const struct tw_net_config *config, struct fi_info *device)
{
    tw_endpoint_open(config, device);
    if (config->atomics)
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
    /* Closing the endpoint abandons what is still posted. cxi refuses while regions are bound to it. */
    bool busy = fi_close(&tw_endpoint.ep->fid) == -FI_EBUSY;
    tw_spaces_close();
    if (busy)
        fi_close(&tw_endpoint.ep->fid);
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

/* Collective: the first PE that passes false, or -1. Peers that still need answers get them meanwhile. */
static int first_dissenter(bool content)
{
    int peers = tw_endpoint.config.peers, first = 0;
    bool *all = tw_calloc((size_t)peers, sizeof *all);
    atomic_store(&gathered, false);
    pthread_t server = tw_thread_start("twill-settle", serve_until_gathered);
    tw_endpoint.config.allgather(&content, sizeof content, all);
    atomic_store(&gathered, true);
    tw_net_wake();
    pthread_join(server, NULL);
    while (first < peers && all[first])
        first++;
    free(all);
    return first < peers ? first : -1;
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

static bool reaches(int witness, uint64_t patience_ns)
{
    tw_endpoint_lock();
    tw_message_ping(witness);
    tw_endpoint_unlock();
    for (uint64_t deadline = tw_now_ns() + patience_ns; !is_settled(); tw_net_sleep(LOOK_MS))
        if (tw_now_ns() > deadline)
            return false;
    return true;
}

/* Each route gets a brief try, and then a patient one, since a busy host looks like a dead wire. */
static void take_first_route_that_works(const struct tw_net_config *config, const struct tw_routes *routes)
{
    uint64_t limit_ns = config->silence_limit_ns ? config->silence_limit_ns : PATIENT_PROBE_NS;
    uint64_t patient_ns = TW_MAX(TW_MIN(limit_ns, PATIENT_PROBE_NS), BRIEF_PROBE_NS);
    size_t brief_tries = routes->count > 1 ? routes->count : 0;
    for (size_t try = 0;; try++) {
        start_parts(config, routes->device[try % routes->count]);
        if (routes->witness < 0)
            return;
        int stranded =
            first_dissenter(reaches(routes->witness, try < brief_tries ? BRIEF_PROBE_NS : patient_ns));
        if (stranded < 0)
            return;
        if (try + 1 == brief_tries + routes->count)
            tw_fatal("PE %d cannot reach the next host over any network (%zu tried). Check routes and "
                     "firewalls, or set SHMEM_INTERFACE to an interface that joins the hosts.",
                     stranded, routes->count);
        stop_parts();
    }
}

const struct tw_net_traits *tw_net_open(const struct tw_net_config *config)
{
    struct tw_wish wish = { config->provider, config->interface, config->one_host, config->atomics,
                            tw_arm_built };
    /* A TCP provider holds up to two sockets a peer. */
    tw_allow_open_files(2L * config->peers + 512);
    if (!tw_can_open_files(TW_MIN(2 * config->peers + 16, 64)))
        tw_fatal_system("open the fabric");
    tw_libfabric_enter(config->job_key);
    const char *problem = tw_libfabric_load();
    if (problem)
        tw_fatal(
            "this job needs a network, but libfabric cannot be loaded: %s. Install libfabric 1.11 or later.",
            problem);
    tw_devices_find(&wish, &devices);
    if (!devices.count)
        tw_describe_refusal(&wish);
    tw_libfabric_leave();

    struct tw_routes routes;
    tw_routes_agree(config, &devices, &routes);
    take_first_route_that_works(config, &routes);
    bool hardware_rma = tw_profile.rma && tw_endpoint.quirks->hardware_rma;
    traits = (struct tw_net_traits){
        .provider = tw_endpoint.info->fabric_attr->prov_name,
        .domain = tw_endpoint.info->domain_attr->name,
        .message_bytes = tw_pool_payload_bytes(),
        .bulk_bytes = hardware_rma ? 4 << 10 : 32 << 10,
        .bulk_put_bytes = hardware_rma ? 4 << 10 : 96 << 10,
        .hardware_rma = hardware_rma,
        .puts_arrive = tw_profile.rma && (tw_endpoint.limits.write_flags & FI_DELIVERY_COMPLETE),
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
    first_dissenter(true);
    stop_parts();
    tw_devices_free(&devices);
}
