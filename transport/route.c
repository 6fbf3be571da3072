#include "transport/route.h"

#include "base/error.h"
#include "base/hash.h"
#include "transport/netdev.h"
#include "transport/quirks.h"

#include <string.h>

/* A PE's devices, as hashes so that the record stays small. */
struct record {
    uint32_t count;
    struct port {
        uint32_t provider : 31; /* with the address format and the modes, which must agree too */
        uint32_t rdma : 1;
        uint32_t fabric, subnet, address; /* the last is 0 without IP */
    } ports[TW_DEVICE_LIMIT];
};

static uint64_t mix(uint64_t hash, const void *data, size_t bytes)
{
    for (size_t i = 0; i < bytes; i++)
        hash = (hash ^ ((const uint8_t *)data)[i]) * UINT64_C(0x100000001b3);
    return hash;
}

static uint64_t mix_text(uint64_t hash, const char *text) { return mix(hash, text, strlen(text) + 1); }

static struct port port_of(const struct fi_info *info)
{
    const uint64_t modes[] = { info->addr_format, (uint64_t)info->domain_attr->mr_mode };
    uint64_t provider = mix(mix_text(1, info->fabric_attr->prov_name), modes, sizeof modes);
    uint64_t fabric = mix_text(provider, info->fabric_attr->name);
    const struct tw_quirks *quirks = tw_quirks_of(info->fabric_attr->prov_name);
    /* A TCP provider's fabric is its subnet. Separate InfiniBand and RoCE rails often have one name. */
    struct tw_netdev netdev = quirks->over_ip ? (struct tw_netdev){ 0 } : tw_netdev_of(info);
    return (struct port){ (uint32_t)provider >> 1, quirks->rdma, (uint32_t)fabric,
                          (uint32_t)mix(fabric, netdev.subnet, sizeof netdev.subnet),
                          tw_netdev_address(info) ? (uint32_t)mix(1, info->src_addr, info->src_addrlen) : 0 };
}

uint32_t tw_route_kind(const struct fi_info *device) { return port_of(device).provider; }

static struct record own;
static unsigned fence;

void tw_routes_publish(const struct tw_bootstrap *bootstrap, const struct tw_devices *devices)
{
    own = (struct record){ .count = (uint32_t)devices->count };
    for (size_t i = 0; i < devices->count; i++)
        own.ports[i] = port_of(devices->info[i]);
    fence = bootstrap->put("devices", &own, sizeof own);
}

static struct record record_of(const struct tw_net_config *config, int peer)
{
    struct record record = own;
    if (peer != config->self)
        config->bootstrap->get(fence, peer, "devices", &record, sizeof record);
    return record;
}

/* What the PEs' ports must have in common with one of PE 0's, besides the provider. A route's number is its
 * scope times TW_DEVICE_LIMIT, plus the index of that port. */
enum scope { SAME_FABRIC, SAME_SUBNET, ROUTED };

/* What one PE needs in order to choose its ports. */
struct view {
    int peer;
    struct record own, first; /* the second is PE 0's */
    struct record other_host; /* empty if there is none */
};

static struct view own_view(const struct tw_net_config *config)
{
    struct view view = { .peer = config->self, .own = own, .first = record_of(config, 0) };
    if (!config->one_host)
        view.other_host = record_of(config, config->probe_peer);
    return view;
}

/* An address that another host has too, such as a container bridge's, cannot reach that host. */
static bool is_ambiguous(const struct view *view, const struct port *port)
{
    for (uint32_t i = 0; port->address && i < view->other_host.count; i++)
        if (view->other_host.ports[i].address == port->address)
            return true;
    return false;
}

/* The PE's best port for a route, or -1. */
static int match(const struct view *view, unsigned number)
{
    enum scope scope = number / TW_DEVICE_LIMIT;
    const struct port *wanted = &view->first.ports[number % TW_DEVICE_LIMIT];
    for (uint32_t i = 0; number % TW_DEVICE_LIMIT < view->first.count && i < view->own.count; i++) {
        const struct port *port = &view->own.ports[i];
        if (port->provider == wanted->provider && (scope != SAME_FABRIC || port->fabric == wanted->fabric) &&
            (scope != SAME_SUBNET || port->subnet == wanted->subnet) && !is_ambiguous(view, port))
            return (int)i;
    }
    return -1;
}

/* What a set of PEs has, reduced over them. */
struct digest {
    uint64_t rdma_offered;
    uint64_t lacking;               /* a bit for each route for which some PE has no port */
    uint64_t ports[TW_ROUTE_LIMIT]; /* the sum of a hash of each PE's port */
};
_Static_assert(TW_ROUTE_LIMIT <= 64, "a word has a bit for each route");

static struct digest digest_of(const struct view *view)
{
    struct digest digest = { .rdma_offered = view->own.ports[0].rdma };
    for (unsigned number = 0; number < TW_ROUTE_LIMIT; number++) {
        int index = match(view, number);
        if (index < 0) {
            digest.lacking |= UINT64_C(1) << number;
            continue;
        }
        const struct port *port = &view->own.ports[index];
        digest.ports[number] = tw_hash((uint64_t)view->peer, port->address ? port->address : port->fabric);
    }
    return digest;
}

static void combine(void *into, const void *other)
{
    struct digest *total = into;
    const struct digest *part = other;
    total->rdma_offered |= part->rdma_offered;
    total->lacking |= part->lacking;
    for (unsigned number = 0; number < TW_ROUTE_LIMIT; number++)
        total->ports[number] += part->ports[number];
}

static void add_route(struct tw_routes *routes, struct tw_route route)
{
    for (size_t i = 0; i < routes->count; i++)
        if (routes->route[i].network == route.network && routes->route[i].provider == route.provider)
            return;
    routes->route[routes->count++] = route;
}

static void add_routes(const struct view *view, const struct digest *digest, const struct tw_devices *devices,
                       bool rdma, struct tw_routes *routes)
{
    for (unsigned number = 0; number < TW_ROUTE_LIMIT; number++) {
        const struct port *wanted = &view->first.ports[number % TW_DEVICE_LIMIT];
        if (digest->lacking >> number & 1 || wanted->rdma != rdma)
            continue;
        /* All TCP providers on the same ports are one network. An RDMA provider is its own, since RDMA may be
         * blocked where TCP passes. */
        uint64_t network = digest->ports[number] + (rdma ? wanted->provider : 0);
        int index = match(view, number);
        add_route(routes, (struct tw_route){ index < 0 ? NULL : devices->info[index], wanted->provider,
                                             network, number });
    }
}

static void list_routes(const struct view *view, const struct digest *digest,
                        const struct tw_devices *devices, struct tw_routes *routes)
{
    *routes = (struct tw_routes){ .rdma_offered = digest->rdma_offered };
    add_routes(view, digest, devices, true, routes);
    routes->rdma_count = routes->count;
    add_routes(view, digest, devices, false, routes);
}

void tw_routes_agree(const struct tw_net_config *config, const struct tw_devices *devices,
                     struct tw_routes *routes)
{
    struct view view = own_view(config);
    struct digest digest = digest_of(&view);
    config->bootstrap->allreduce(&digest, sizeof digest, combine);
    list_routes(&view, &digest, devices, routes);
    if (!routes->count)
        tw_fatal("the PEs have no provider and network in common. Give them the same SHMEM_PROVIDER, and set "
                 "SHMEM_INTERFACE to an interface that joins their hosts.");
}

bool tw_routes_guess(const struct tw_net_config *config, const struct tw_devices *devices,
                     struct tw_routes *routes)
{
    struct view view = own_view(config), first = view, second = view;
    first.peer = 0;
    second.peer = config->root_probe_peer;
    first.own = view.first;
    second.own = record_of(config, second.peer);
    if (!config->one_host) {
        first.other_host = second.own;
        second.other_host = first.own;
    }
    struct digest digest = digest_of(&first), other = digest_of(&second);
    combine(&digest, &other);
    list_routes(&view, &digest, devices, routes);
    if (!routes->rdma_count && own.ports[0].rdma) /* giving up RDMA needs a warning */
        routes->route[0].device = NULL;
    return routes->count && match(&first, routes->route[0].number) == 0 &&
           match(&second, routes->route[0].number) == 0;
}
