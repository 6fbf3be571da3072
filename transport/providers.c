#include "transport/providers.h"

#include "transport/environment.h"
#include "transport/library.h"
#include "transport/netdev.h"
#include "transport/profile.h"
#include "transport/quirks.h"

#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LEAST_MESSAGE_BYTES = 17 << 10 };

static struct fi_info *get_info(const char *provider, uint64_t capabilities)
{
    struct fi_info *wanted = tw_libfabric.dupinfo(NULL), *found = NULL;
    if (!wanted)
        return NULL;
    wanted->fabric_attr->prov_name = provider ? strdup(provider) : NULL;
    wanted->caps = capabilities;
    wanted->mode = FI_CONTEXT | FI_CONTEXT2;
    wanted->ep_attr->type = FI_EP_RDM;
    wanted->tx_attr->op_flags = capabilities & FI_RMA ? FI_DELIVERY_COMPLETE : 0;
    wanted->domain_attr->threading = FI_THREAD_DOMAIN;
    wanted->domain_attr->data_progress = FI_PROGRESS_MANUAL;
    wanted->domain_attr->resource_mgmt = FI_RM_ENABLED;
    wanted->domain_attr->mr_mode =
        FI_MR_LOCAL | FI_MR_VIRT_ADDR | FI_MR_ALLOCATED | FI_MR_PROV_KEY | FI_MR_ENDPOINT;
    if (tw_profile.basic_registration) {
        wanted->domain_attr->mr_mode = FI_MR_BASIC;
        wanted->mode |= FI_LOCAL_MR;
    }
    if (tw_libfabric.getinfo(tw_libfabric.api_version, NULL, NULL, 0, wanted, &found) != 0)
        found = NULL;
    tw_libfabric.freeinfo(wanted);
    return found;
}

static uint64_t capabilities_for(const struct tw_hints *hints)
{
    return (tw_profile.rma ? FI_MSG | FI_RMA : FI_TAGGED) | (hints->atomics ? FI_ATOMIC : 0);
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

static bool on_interface(const struct fi_info *info, const struct tw_hints *hints)
{
    enum address_kind kind = address_kind_of(info);
    bool over_ip = tw_quirks_of(info->fabric_attr->prov_name)->over_ip;
    if (over_ip && kind == LINK_LOCAL)
        return false;
    if (hints->interface)
        return tw_netdev_is_named(info, hints->interface);
    return !over_ip || hints->one_host == (kind >= LOOPBACK_V4);
}

/* NULL if the device will do. */
static const char *fault_of(const struct fi_info *info, const struct tw_hints *hints)
{
    const struct tw_quirks *quirks = tw_quirks_of(info->fabric_attr->prov_name);
    const char *named = hints->provider ? hints->provider : getenv("FI_PROVIDER");
    if (quirks->only_on_demand && (!named || (quirks->only_by_full_name && !strstr(named, "ofi_"))))
        return "is used only when named";
    if (hints->atomics && quirks->false_atomics)
        return "lacks atomics (FI_ATOMIC), which SHMEM_ATOMICS=fabric needs";
    if (info->ep_attr->max_msg_size < LEAST_MESSAGE_BYTES ||
        (quirks->one_packet_fabric && strcmp(info->fabric_attr->name, quirks->one_packet_fabric) == 0))
        return "lacks messages of 17 KiB";
    if (!hints->one_host && (info->caps & (FI_LOCAL_COMM | FI_REMOTE_COMM)) == FI_LOCAL_COMM)
        return "cannot reach other hosts";
    if (on_interface(info, hints))
        return NULL;
    if (hints->interface)
        return "has no interface or domain of the name in SHMEM_INTERFACE";
    return hints->one_host ? "has no loopback interface" : "has no interface that leaves this host";
}

/* Lower is better: by provider, then distance, then kind of address. */
static long rank_of(const struct fi_info *info)
{
    const char *name = info->fabric_attr->prov_name;
    long provider = (long)tw_quirks_rank(tw_quirks_of(name));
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

/* What one provider needs, and a hint would have asked of all. */
static void apply_quirks(struct fi_info *info)
{
    const struct tw_quirks *quirks = tw_quirks_of(info->fabric_attr->prov_name);
    if (quirks->own_mr_cache)
        info->domain_attr->mr_mode &= ~FI_MR_LOCAL;
    if (quirks->cheap_contexts) /* they are used outside the endpoint's lock */
        info->domain_attr->threading = FI_THREAD_SAFE;
}

void tw_providers_check_shared_receives(void)
{
    struct fi_info *list = tw_netdev_adapters() != TW_ADAPTERS_NONE ? get_info("verbs", FI_MSG) : NULL;
    if (list)
        tw_libfabric.freeinfo(list);
    else
        tw_environment_drop_shared_receives();
}

void tw_devices_find(const struct tw_hints *hints, struct tw_devices *devices)
{
    long ranks[TW_DEVICE_LIMIT] = { 0 };
    devices->count = 0;
    if (hints->atomics && !tw_profile.atomics)
        return;
    for (int triggers = hints->triggers && tw_profile.triggers; triggers >= 0; triggers--) {
        struct fi_info *list =
            get_info(hints->provider, capabilities_for(hints) | (triggers ? FI_TRIGGER : 0));
        for (struct fi_info *info = list; info; info = info->next) {
            if (!triggers)
                info->caps &= ~FI_TRIGGER;
            apply_quirks(info);
            if (!fault_of(info, hints))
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

const char *tw_provider_lack(const struct tw_hints *hints)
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
    if (hints->provider && !is_installed(hints->provider))
        return "is not in this libfabric, or found none of its hardware";
    if (hints->atomics && !tw_profile.atomics)
        return "has no atomics in this build's profile, and SHMEM_ATOMICS=fabric needs them";
    const char *fault = "cannot serve";
    uint64_t required = 0;
    for (size_t i = 0; i < TW_COUNT(needs); i++) {
        if (needs[i].capability & ~capabilities_for(hints))
            continue;
        required |= needs[i].capability;
        struct fi_info *list = get_info(hints->provider, required);
        if (!list)
            return required || !getenv("FI_PROVIDER") ? needs[i].lack
                                                      : "has no device that FI_PROVIDER allows";
        const struct fi_info *best = list;
        for (const struct fi_info *info = list; info; info = info->next)
            best = rank_of(info) < rank_of(best) ? info : best;
        const char *found = fault_of(best, hints);
        fault = found ? found : fault;
        tw_libfabric.freeinfo(list);
    }
    return fault;
}
