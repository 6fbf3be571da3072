#include "transport/select.h"

#include "base/error.h"
#include "base/sleep.h"

enum { PROBE_LIMIT = 6 }; /* in one round */
#define SHORT_PROBE_NS (2 * TW_SECOND)
#define LONG_PROBE_NS (20 * TW_SECOND)

struct search {
    const struct tw_net_config *config;
    const struct tw_routes *routes;
    tw_attempt *attempt;
    struct tw_early_attempt early;
    struct tw_outcome outcomes[TW_ROUTE_LIMIT]; /* each route's latest */
    const struct tw_route *taken;
};

/* Tries each route once. Skips a network that has not answered in this round, and a device that did not open.
 */
static bool try_routes(struct search *search, size_t first, size_t end, uint64_t timeout_ns)
{
    uint64_t silent[PROBE_LIMIT];
    size_t probes = 0;
    for (size_t i = first; i < end && probes < PROBE_LIMIT; i++) {
        const struct tw_route *route = &search->routes->route[i];
        struct tw_outcome *outcome = &search->outcomes[i];
        bool skip = outcome->failure.step != TW_OPEN_NONE && outcome->failure.step != TW_OPEN_PROBE;
        for (size_t each = 0; each < probes; each++)
            skip |= silent[each] == route->network;
        if (skip)
            continue;
        bool was_tried = route->number == search->early.number && timeout_ns == search->early.timeout_ns;
        *outcome =
            was_tried ? search->early.outcome : search->attempt(search->config, route->device, timeout_ns);
        search->early.timeout_ns = 0;
        if (outcome->peer < 0) {
            search->taken = route;
            return true;
        }
        char text[160];
        tw_debug("%s on %s: PE %d %s", route->device->fabric_attr->prov_name,
                 route->device->domain_attr->name, outcome->peer,
                 tw_failure_text(outcome->failure, text, sizeof text));
        if (outcome->failure.step == TW_OPEN_PROBE)
            silent[probes++] = route->network;
    }
    return false;
}

static bool has_choice(const struct tw_routes *routes, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++)
        if (routes->route[i].network != routes->route[first].network)
            return true;
    return false;
}

static uint64_t long_timeout(const struct tw_net_config *config)
{
    uint64_t limit_ns = config->peer_timeout_ns ? config->peer_timeout_ns : LONG_PROBE_NS;
    return TW_MAX(TW_MIN(limit_ns, LONG_PROBE_NS), SHORT_PROBE_NS);
}

/* A busy host may need the long timeout. With several networks, each first gets a short one, so that a dead
 * network costs little. */
static bool try_in_two_rounds(struct search *search, size_t first, size_t end)
{
    return (has_choice(search->routes, first, end) && try_routes(search, first, end, SHORT_PROBE_NS)) ||
           try_routes(search, first, end, long_timeout(search->config));
}

uint64_t tw_select_first_timeout(const struct tw_net_config *config, const struct tw_routes *routes)
{
    size_t end = routes->rdma_count ? routes->rdma_count : routes->count;
    return has_choice(routes, 0, end) ? SHORT_PROBE_NS : long_timeout(config);
}

/* Why the best route failed. */
static void explain(const struct search *search, char *text, size_t capacity)
{
    char failure[160];
    snprintf(text, capacity, "with the provider %s, PE %d %s",
             search->routes->route[0].device->fabric_attr->prov_name, search->outcomes[0].peer,
             tw_failure_text(search->outcomes[0].failure, failure, sizeof failure));
}

static _Noreturn void report_no_route(const struct search *search)
{
    char reason[256];
    explain(search, reason, sizeof reason);
    for (size_t i = 0; i < search->routes->count; i++)
        if (search->outcomes[i].failure.step == TW_OPEN_PROBE)
            tw_fatal(
                "PE %d cannot reach the next host over any network: %s. Check routes and firewalls, or set "
                "SHMEM_INTERFACE to an interface that joins the hosts.",
                search->outcomes[i].peer, reason);
    tw_fatal("%s. Mend that, or try another SHMEM_PROVIDER or SHMEM_INTERFACE; oshinfo lists them.", reason);
}

void tw_select_route(const struct tw_net_config *config, const struct tw_routes *routes, tw_attempt *attempt,
                     struct tw_early_attempt early)
{
    struct search search = { .config = config, .routes = routes, .attempt = attempt, .early = early };
    if (try_in_two_rounds(&search, 0, routes->rdma_count))
        return;
    if (!try_in_two_rounds(&search, routes->rdma_count, routes->count))
        report_no_route(&search);
    if (!routes->rdma_offered || config->self != 0)
        return;
    char reason[256] = "the PEs have no RDMA provider and network in common";
    if (routes->rdma_count)
        explain(&search, reason, sizeof reason);
    const char *provider = search.taken->device->fabric_attr->prov_name;
    tw_warn("using the slower provider %s instead of RDMA: %s. Mend that, or set SHMEM_PROVIDER='%s' to "
            "accept it.",
            provider, reason, provider);
}
