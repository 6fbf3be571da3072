#include "transport/route.h"

#include "base/error.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Hashes, so that the exchange stays small. */
struct offer {
    uint64_t host;
    uint32_t count;
    struct port {
        uint32_t provider; /* with the address format and the modes, which must agree too */
        uint32_t network, address;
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
    bool has_ip = tw_quirks_of(info->fabric_attr->prov_name)->over_ip && info->src_addr;
    return (struct port){ (uint32_t)provider, (uint32_t)mix_text(provider, info->fabric_attr->name),
                          has_ip ? (uint32_t)mix(1, info->src_addr, info->src_addrlen) : 0 };
}

struct census {
    const struct offer *offers;
    int peers;
};

/* An address that another host has too, such as a container bridge's, leads nowhere. */
static bool is_ambiguous(struct census census, const struct offer *owner, const struct port *port,
                         int witness)
{
    const struct offer *other = &census.offers[witness];
    for (uint32_t i = 0; port->address && other->host != owner->host && i < other->count; i++)
        if (other->ports[i].address == port->address)
            return true;
    return false;
}

static int witness_of(struct census census, int peer)
{
    for (int step = 1; step < census.peers; step++)
        if (census.offers[(peer + step) % census.peers].host != census.offers[peer].host)
            return (peer + step) % census.peers;
    return peer;
}

/* A PE's best port on the model's network, or if routed, of the model's provider. -1 if it has none. */
static int match(struct census census, int peer, const struct port *model, bool routed)
{
    const struct offer *offer = &census.offers[peer];
    for (uint32_t i = 0; i < offer->count; i++) {
        const struct port *port = &offer->ports[i];
        if (port->provider == model->provider && (routed || port->network == model->network) &&
            !is_ambiguous(census, offer, port, witness_of(census, peer)))
            return (int)i;
    }
    return -1;
}

/* A number that stands for everyone's choice of port, or 0 if some PE has none. */
static uint64_t route_identity(struct census census, const struct port *model, bool routed)
{
    uint64_t identity = 1;
    for (int peer = 0; peer < census.peers; peer++) {
        int port = match(census, peer, model, routed);
        if (port < 0)
            return 0;
        /* Another provider over the same wires would fare no better. */
        const struct port *chosen = &census.offers[peer].ports[port];
        identity = mix(identity, chosen->address ? &chosen->address : &chosen->network, sizeof(uint32_t));
    }
    return identity;
}

void tw_routes_agree(const struct tw_net_config *config, const struct tw_devices *devices,
                     struct tw_routes *routes)
{
    struct offer own, *offers = tw_calloc((size_t)config->peers, sizeof own);
    memset(&own, 0, sizeof own);
    own.host = config->one_host ? 0 : host_identity();
    own.count = (uint32_t)devices->count;
    for (size_t i = 0; i < devices->count; i++)
        own.ports[i] = port_of(devices->info[i]);
    config->allgather(&own, sizeof own, offers);

    struct census census = { offers, config->peers };
    uint64_t identities[TW_ROUTE_LIMIT];
    *routes = (struct tw_routes){ .witness = config->one_host ? -1 : witness_of(census, config->self) };
    for (int routed = 0; routed <= 1; routed++)
        for (uint32_t i = 0; i < offers[0].count && routes->count < TW_ROUTE_LIMIT; i++) {
            uint64_t identity = route_identity(census, &offers[0].ports[i], routed);
            for (size_t earlier = 0; earlier < routes->count; earlier++)
                identity = identity == identities[earlier] ? 0 : identity;
            if (!identity)
                continue;
            identities[routes->count] = identity;
            routes->device[routes->count++] =
                devices->info[match(census, config->self, &offers[0].ports[i], routed)];
        }
    free(offers);
    if (!routes->count)
        tw_fatal("the PEs have no provider and network in common. Give them the same SHMEM_PROVIDER, and set "
                 "SHMEM_INTERFACE to an interface that joins their hosts.");
}
