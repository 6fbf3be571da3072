#include "transport/providers.h"

#include "transport/environment.h"
#include "transport/library.h"
#include "transport/netdev.h"
#include "transport/profile.h"

#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LEAST_MESSAGE_BYTES = 17 << 10 };

/* Best first. The entry with no name stands for every provider that is not listed. */
static const struct tw_quirks known[] = {
    { "cxi", TW_SLEEP_DESCRIPTOR, .rdma = true, .hardware_rma = true, .reports_delivery = true,
      .cached_atomics = true, .own_queue_size = true, .maps_constants_since = FI_VERSION(2, 2) },
    { "efa", TW_SLEEP_NAPS, .rdma = true, .reports_delivery = true },
    { "gni", TW_SLEEP_NAPS, .rdma = true, .hardware_rma = true, .reports_delivery = true },
    { "psm2", TW_SLEEP_NAPS, .rdma = true, .reports_delivery = true },
    { "opx", TW_SLEEP_NAPS, .rdma = true },
    /* ofi_rxm accepts FI_DELIVERY_COMPLETE, which verbs lacks. On iWARP a write completes once it is sent. */
    { "verbs;ofi_rxm", TW_SLEEP_DESCRIPTOR, .rdma = true, .hardware_rma = true, .rxm_pins = true },
    { "psm3", TW_SLEEP_NAPS, .rdma = true, .reports_delivery = true },
    { "net", TW_SLEEP_SOCKET_SET, .over_ip = true, .in_order_data = true, .reports_delivery = true,
      .false_atomics = true },
    { "tcp", TW_SLEEP_SOCKET_SET, .over_ip = true, .in_order_data = true, .reports_delivery = true,
      .false_atomics = true },
    { "tcp;ofi_rxm", TW_SLEEP_DESCRIPTOR, .over_ip = true, .in_order_data = true, .reports_delivery = true },
    { "sockets", TW_SLEEP_NAPS, .over_ip = true, .reports_delivery = true },
    { "net;ofi_rxm", TW_SLEEP_NAPS, .over_ip = true, .reports_delivery = true, .only_on_demand = true },
    { "udp;ofi_rxd", TW_SLEEP_NAPS, .over_ip = true, .only_on_demand = true },
    { "verbs;ofi_rxd", TW_SLEEP_NAPS, .only_on_demand = true, .only_by_full_name = true },
    { "shm", TW_SLEEP_NAPS, .only_on_demand = true },
    { NULL, .sleep = TW_SLEEP_NAPS },
};

const struct tw_quirks *tw_quirks_of(const char *provider)
{
    const struct tw_quirks *quirks = known;
    while (quirks->provider && strcasecmp(quirks->provider, provider) != 0)
        quirks++;
    return quirks;
}

static struct fi_info *ask(const char *provider, uint64_t capabilities)
{
    struct fi_info *hints = tw_libfabric.dupinfo(NULL), *found = NULL;
    if (!hints)
        return NULL;
    hints->fabric_attr->prov_name = provider ? strdup(provider) : NULL;
    hints->caps = capabilities;
    hints->mode = FI_CONTEXT | FI_CONTEXT2;
    hints->ep_attr->type = FI_EP_RDM;
    hints->tx_attr->op_flags = capabilities & FI_RMA ? FI_DELIVERY_COMPLETE : 0;
    hints->domain_attr->threading = FI_THREAD_DOMAIN;
    hints->domain_attr->data_progress = FI_PROGRESS_MANUAL;
    hints->domain_attr->resource_mgmt = FI_RM_ENABLED;
    hints->domain_attr->mr_mode =
        FI_MR_LOCAL | FI_MR_VIRT_ADDR | FI_MR_ALLOCATED | FI_MR_PROV_KEY | FI_MR_ENDPOINT;
    if (tw_profile.basic_registration) {
        hints->domain_attr->mr_mode = FI_MR_BASIC;
        hints->mode |= FI_LOCAL_MR;
    }
    if (tw_libfabric.getinfo(tw_libfabric.api_version, NULL, NULL, 0, hints, &found) != 0)
        found = NULL;
    tw_libfabric.freeinfo(hints);
    return found;
}

static uint64_t capabilities_for(const struct tw_wish *wish)
{
    return (tw_profile.rma ? FI_MSG | FI_RMA : FI_TAGGED) | (wish->atomics ? FI_ATOMIC : 0);
}

enum address_kind { ROUTABLE_V4, ROUTABLE_V6, LOOPBACK_V4, LOOPBACK_V6, LINK_LOCAL };

static enum address_kind address_kind_of(const struct fi_info *info)
{
    const struct sockaddr_in *v4 = (const struct sockaddr_in *)tw_netdev_address(info);
    const struct sockaddr_in6 *v6 = info->src_addr;
    if (info->addr_format == FI_SOCKADDR_IB) /* verbs lists it for every port, but not all can open it */
        return LINK_LOCAL;
    if (!v4)
        return ROUTABLE_V4;
    if (v4->sin_family == AF_INET)
        return ntohl(v4->sin_addr.s_addr) >> 24 == IN_LOOPBACKNET ? LOOPBACK_V4 : ROUTABLE_V4;
    if (IN6_IS_ADDR_LOOPBACK(&v6->sin6_addr))
        return LOOPBACK_V6;
    return IN6_IS_ADDR_LINKLOCAL(&v6->sin6_addr) ? LINK_LOCAL : ROUTABLE_V6;
}

static bool on_interface(const struct fi_info *info, const struct tw_wish *wish)
{
    enum address_kind kind = address_kind_of(info);
    bool over_ip = tw_quirks_of(info->fabric_attr->prov_name)->over_ip;
    if (over_ip && kind == LINK_LOCAL)
        return false;
    if (wish->interface)
        return tw_netdev_is_named(info, wish->interface);
    return !over_ip || wish->one_host == (kind >= LOOPBACK_V4);
}

/* NULL if the device will do. */
static const char *fault_of(const struct fi_info *info, const struct tw_wish *wish)
{
    const struct tw_quirks *quirks = tw_quirks_of(info->fabric_attr->prov_name);
    const char *named = wish->provider ? wish->provider : getenv("FI_PROVIDER");
    if (quirks->only_on_demand && (!named || (quirks->only_by_full_name && !strstr(named, "ofi_"))))
        return "is used only when named";
    if (wish->atomics && quirks->false_atomics)
        return "lacks atomics (FI_ATOMIC), which SHMEM_ATOMICS=fabric needs";
    /* efa-direct reports its limit for RMA, but sends one packet at most. */
    if (info->ep_attr->max_msg_size < LEAST_MESSAGE_BYTES ||
        strcmp(info->fabric_attr->name, "efa-direct") == 0)
        return "lacks messages of 17 KiB";
    if (!wish->one_host && (info->caps & (FI_LOCAL_COMM | FI_REMOTE_COMM)) == FI_LOCAL_COMM)
        return "cannot reach other hosts";
    if (on_interface(info, wish))
        return NULL;
    if (wish->interface)
        return "has no interface or domain of the name in SHMEM_INTERFACE";
    return wish->one_host ? "has no loopback interface" : "has no interface that leaves this host";
}

/* Lower is better: by provider, then distance, then kind of address. */
static long rank_of(const struct fi_info *info)
{
    const char *name = info->fabric_attr->prov_name;
    long provider = tw_quirks_of(name) - known;
    for (size_t i = 0; i < TW_COUNT(tw_profile.own_providers); i++)
        if (tw_profile.own_providers[i] && strcmp(name, tw_profile.own_providers[i]) == 0)
            provider = (long)i - (long)TW_COUNT(tw_profile.own_providers);
    return (provider * 2 + tw_netdev_is_far(info)) * (LINK_LOCAL + 1) + address_kind_of(info);
}

/* An adapter has one domain, but a device for each of its interfaces. */
static bool same_device(const struct fi_info *a, const struct fi_info *b)
{
    return strcmp(a->fabric_attr->prov_name, b->fabric_attr->prov_name) == 0 &&
           strcmp(a->fabric_attr->name, b->fabric_attr->name) == 0 &&
           strcmp(a->domain_attr->name, b->domain_attr->name) == 0 &&
           (tw_quirks_of(a->fabric_attr->prov_name)->over_ip ||
            strcmp(tw_netdev_of(a).name, tw_netdev_of(b).name) == 0);
}

static void consider(const struct fi_info *info, struct tw_devices *devices, long *ranks)
{
    long rank = rank_of(info);
    for (size_t i = 0; i < devices->count; i++)
        if (ranks[i] <= rank && same_device(info, devices->info[i]))
            return;
    if (devices->count == TW_DEVICE_LIMIT && rank >= ranks[TW_DEVICE_LIMIT - 1])
        return;
    struct fi_info *copy = tw_libfabric.dupinfo(info);
    if (!copy)
        return;
    if (devices->count == TW_DEVICE_LIMIT)
        tw_libfabric.freeinfo(devices->info[--devices->count]);
    size_t at = devices->count++;
    for (; at > 0 && ranks[at - 1] > rank; at--) {
        ranks[at] = ranks[at - 1];
        devices->info[at] = devices->info[at - 1];
    }
    ranks[at] = rank;
    devices->info[at] = copy;
}

void tw_providers_check_shared_receives(void)
{
    struct fi_info *list = tw_netdev_adapters() != TW_ADAPTERS_NONE ? ask("verbs", FI_MSG) : NULL;
    if (list)
        tw_libfabric.freeinfo(list);
    else
        tw_environment_drop_shared_receives();
}

void tw_devices_find(const struct tw_wish *wish, struct tw_devices *devices)
{
    long ranks[TW_DEVICE_LIMIT] = { 0 };
    devices->count = 0;
    if (wish->atomics && !tw_profile.atomics)
        return;
    for (int triggers = wish->triggers && tw_profile.triggers; triggers >= 0; triggers--) {
        struct fi_info *list = ask(wish->provider, capabilities_for(wish) | (triggers ? FI_TRIGGER : 0));
        for (struct fi_info *info = list; info; info = info->next) {
            if (!triggers)
                info->caps &= ~FI_TRIGGER;
            if (!fault_of(info, wish))
                consider(info, devices, ranks);
        }
        tw_libfabric.freeinfo(list);
    }
}

void tw_devices_free(struct tw_devices *devices)
{
    while (devices->count)
        tw_libfabric.freeinfo(devices->info[--devices->count]);
}

struct fi_info *tw_providers_list(void)
{
    struct fi_info *list;
    return tw_libfabric.getinfo(tw_libfabric.api_version, NULL, NULL, FI_PROV_ATTR_ONLY, NULL, &list) == 0
               ? list
               : NULL;
}

static bool is_installed(const char *provider)
{
    struct fi_info *list = tw_providers_list();
    size_t length = strcspn(provider, ";");
    bool found = false;
    for (struct fi_info *info = list; info; info = info->next)
        found |= strlen(info->fabric_attr->prov_name) == length &&
                 strncasecmp(info->fabric_attr->prov_name, provider, length) == 0;
    tw_libfabric.freeinfo(list);
    return found;
}

const char *tw_provider_lack(const struct tw_wish *wish)
{
    static const struct {
        uint64_t capability;
        const char *lack;
    } needs[] = {
        { 0, "has no device here with reliable endpoints (FI_EP_RDM) in this profile's modes" },
        { FI_MSG, "lacks messages (FI_MSG)" },
        { FI_TAGGED, "lacks matched messages (FI_TAGGED)" },
        { FI_RMA, "lacks puts and gets that report delivery (FI_RMA, FI_DELIVERY_COMPLETE)" },
        { FI_ATOMIC, "lacks atomics (FI_ATOMIC), which SHMEM_ATOMICS=fabric needs" },
    };
    if (wish->provider && !is_installed(wish->provider))
        return "is not in this libfabric, or found none of its hardware";
    if (wish->atomics && !tw_profile.atomics)
        return "has no atomics in this build's profile, and SHMEM_ATOMICS=fabric needs them";
    const char *fault = "cannot serve";
    uint64_t asked = 0;
    for (size_t i = 0; i < TW_COUNT(needs); i++) {
        if (needs[i].capability & ~capabilities_for(wish))
            continue;
        asked |= needs[i].capability;
        struct fi_info *list = ask(wish->provider, asked);
        if (!list)
            return asked || !getenv("FI_PROVIDER") ? needs[i].lack : "has no device that FI_PROVIDER allows";
        const struct fi_info *best = list;
        for (const struct fi_info *info = list; info; info = info->next)
            best = rank_of(info) < rank_of(best) ? info : best;
        const char *found = fault_of(best, wish);
        fault = found ? found : fault;
        tw_libfabric.freeinfo(list);
    }
    return fault;
}
