#include "transport/route.h"

#include "base/error.h"
#include "transport/netdev.h"
#include "transport/quirks.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A PE's bootstrap record: its host and its devices, as hashes so that the exchange stays small. */
struct record {
    uint64_t host;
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

/* A host is one network stack, whatever it is called: one namespace of one running kernel. */
static uint64_t host_identity(void)
{
    char name[256] = "";
    struct stat network = { 0 };
    int boot = open("/proc/sys/kernel/random/boot_id", O_RDONLY | O_CLOEXEC);
    if (boot < 0 || read(boot, name, sizeof name - 1) <= 0)
        gethostname(name, sizeof name - 1);
    if (boot >= 0)
        close(boot);
    stat("/proc/self/ns/net", &network);
    return mix(mix_text(1, name), &network.st_ino, sizeof network.st_ino);
}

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

struct job {
    const struct record *records;
    const int *probe_peers;
    int peers;
};

/* What the PEs' ports must have in common, besides the provider. */
enum scope { SAME_FABRIC, SAME_SUBNET, ROUTED, SCOPES };

/* An address that another host has too, such as a container bridge's, cannot reach that host. */
static bool is_ambiguous(struct job job, int peer, const struct port *port)
{
    const struct record *other = &job.records[job.probe_peers[peer]];
    for (uint32_t i = 0; port->address && other->host != job.records[peer].host && i < other->count; i++)
        if (other->ports[i].address == port->address)
            return true;
    return false;
}

/* For each PE, the next PE in rank order that is on another host. The second pass handles the wrap-around. */
static int *find_probe_peers(const struct record *records, int peers)
{
    int *probe_peers = tw_calloc((size_t)peers, sizeof *probe_peers), found = -1;
    for (int step = 2 * peers - 1; step >= 0; step--) {
        int peer = step % peers, next = (peer + 1) % peers;
        if (records[next].host != records[peer].host)
            found = next;
        probe_peers[peer] = found < 0 ? next : found;
    }
    return probe_peers;
}

/* A PE's best port that matches the wanted one within the scope, or -1. */
static int match(struct job job, int peer, const struct port *wanted, enum scope scope)
{
    const struct record *record = &job.records[peer];
    for (uint32_t i = 0; i < record->count; i++) {
        const struct port *port = &record->ports[i];
        if (port->provider == wanted->provider && (scope != SAME_FABRIC || port->fabric == wanted->fabric) &&
            (scope != SAME_SUBNET || port->subnet == wanted->subnet) && !is_ambiguous(job, peer, port))
            return (int)i;
    }
    return -1;
}

/* A hash of every PE's matching port, or 0 if some PE has none. It is the same for all TCP providers on
 * those ports. An RDMA provider gets its own, since RDMA may be blocked where TCP passes. */
static uint64_t network_of(struct job job, const struct port *wanted, enum scope scope)
{
    uint64_t network = wanted->rdma ? wanted->provider : 1;
    for (int peer = 0; peer < job.peers; peer++) {
        int port = match(job, peer, wanted, scope);
        if (port < 0)
            return 0;
        const struct port *chosen = &job.records[peer].ports[port];
        network = mix(network, chosen->address ? &chosen->address : &chosen->fabric, sizeof(uint32_t));
    }
    return network;
}

static void add_route(struct tw_routes *routes, struct tw_route route)
{
    for (size_t i = 0; i < routes->count; i++)
        if (routes->route[i].network == route.network && routes->route[i].provider == route.provider)
            return;
    routes->route[routes->count++] = route;
}

static void add_routes(struct job job, int self, const struct tw_devices *devices, bool rdma,
                       struct tw_routes *routes)
{
    const struct record *first = &job.records[0];
    for (enum scope scope = 0; scope < SCOPES; scope++)
        for (const struct port *wanted = first->ports; wanted < first->ports + first->count; wanted++) {
            uint64_t network = wanted->rdma == rdma ? network_of(job, wanted, scope) : 0;
            if (network)
                add_route(routes, (struct tw_route){ devices->info[match(job, self, wanted, scope)],
                                                     wanted->provider, network });
        }
}

void tw_routes_agree(const struct tw_net_config *config, const struct tw_devices *devices,
                     struct tw_routes *routes)
{
    struct record own, *records = tw_calloc((size_t)config->peers, sizeof own);
    memset(&own, 0, sizeof own);
    own.host = config->one_host ? 0 : host_identity();
    own.count = (uint32_t)devices->count;
    for (size_t i = 0; i < devices->count; i++)
        own.ports[i] = port_of(devices->info[i]);
    config->allgather(&own, sizeof own, records);

    int *probe_peers = find_probe_peers(records, config->peers);
    struct job job = { records, probe_peers, config->peers };
    *routes = (struct tw_routes){ .probe_peer = probe_peers[config->self] };
    add_routes(job, config->self, devices, true, routes);
    routes->rdma_count = routes->count;
    add_routes(job, config->self, devices, false, routes);
    for (int peer = 0; peer < config->peers; peer++)
        routes->rdma_offered |= records[peer].ports[0].rdma;
    free(probe_peers);
    free(records);
    if (!routes->count)
        tw_fatal("the PEs have no provider and network in common. Give them the same SHMEM_PROVIDER, and set "
                 "SHMEM_INTERFACE to an interface that joins their hosts.");
}
