#include "transport/providers.h"

#include "base/error.h"
#include "transport/adapters.h"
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

static long provider_rank_of(const struct fi_info *info)
{
    const char *name = info->fabric_attr->prov_name;
    for (size_t i = 0; i < TW_COUNT(tw_profile.own_providers); i++)
        if (tw_profile.own_providers[i] && strcmp(name, tw_profile.own_providers[i]) == 0)
            return (long)i - (long)TW_COUNT(tw_profile.own_providers);
    return (long)tw_quirks_rank(tw_quirks_of(name));
}

/* Lower is better. */
static long rank_of(const struct fi_info *info)
{
    return provider_rank_of(info) * (LINK_LOCAL + 1) + address_kind_of(info);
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

struct candidates {
    struct tw_device *all;
    size_t count;
};

static void consider(struct fi_info *info, struct candidates *candidates)
{
    for (const struct tw_device *each = candidates->all; each < candidates->all + candidates->count; each++)
        if (rank_of(each->info) <= rank_of(info) && same_device(info, each->info))
            return;
    bool is_rdma = tw_quirks_of(info->fabric_attr->prov_name)->rdma;
    candidates->all = tw_realloc(candidates->all, (candidates->count + 1) * sizeof *candidates->all);
    candidates->all[candidates->count++] = (struct tw_device){
        .info = info,
        .provider = provider_rank_of(info),
        .address_kind = address_kind_of(info),
        .is_rdma = is_rdma,
        .speed = is_rdma && info->nic && info->nic->link_attr ? info->nic->link_attr->speed : 0,
        .numa_node = tw_netdev_numa_node(info),
    };
}

/* With counters bound to memory, cxi cannot confirm a fetching atomic's delivery. With FI_TRIGGER, discarding
 * registers a word again, which must keep its key. */
static bool can_trigger(const struct fi_info *info, const struct tw_hints *hints)
{
    const struct tw_quirks *quirks = tw_quirks_of(info->fabric_attr->prov_name);
    int mode = info->domain_attr->mr_mode;
    if (tw_quirks_triggers(quirks) == TW_TRIGGERS_FLAG)
        return mode != FI_MR_BASIC && !(mode & FI_MR_PROV_KEY);
    return tw_quirks_triggers(quirks) && !(hints->atomics && quirks->cached_atomics);
}

/* What one provider needs, and a hint would have asked of all. */
static void apply_quirks(struct fi_info *info)
{
    const struct tw_quirks *quirks = tw_quirks_of(info->fabric_attr->prov_name);
    if (quirks->own_mr_cache)
        info->domain_attr->mr_mode &= ~FI_MR_LOCAL;
    if (quirks->cheap_contexts) /* they are used outside the endpoint's lock */
        info->domain_attr->threading = FI_THREAD_SAFE;
    if ((info->caps & FI_TRIGGER) && quirks->fires_in_thread && tw_profile.deferred_work)
        info->domain_attr->data_progress = FI_PROGRESS_AUTO;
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
    devices->count = 0;
    if (hints->atomics && !tw_profile.atomics)
        return;
    struct fi_info *lists[2] = { NULL, NULL }; /* without triggers, and with */
    struct candidates candidates = { tw_malloc(0), 0 };
    for (int triggers = hints->triggers && tw_profile.triggers; triggers >= 0; triggers--) {
        lists[triggers] =
            get_info(hints->provider,
                     capabilities_for(hints) | (triggers ? FI_TRIGGER | FI_RMA_EVENT | FI_ATOMIC : 0));
        for (struct fi_info *info = lists[triggers]; info; info = info->next) {
            if (!triggers)
                info->caps &= ~FI_TRIGGER;
            apply_quirks(info);
            if (!fault_of(info, hints) && (!triggers || can_trigger(info, hints)))
                consider(info, &candidates);
        }
    }
    cpu_set_t cpus;
    if (sched_getaffinity(0, sizeof cpus, &cpus) != 0)
        memset(&cpus, 0xff, sizeof cpus);
    tw_devices_sort(candidates.all, candidates.count, &cpus, (unsigned)hints->pe);
    for (size_t i = 0; i < candidates.count && devices->count < TW_DEVICE_LIMIT; i++)
        devices->count +=
            (devices->info[devices->count] = tw_libfabric.dupinfo(candidates.all[i].info)) != NULL;
    free(candidates.all);
    tw_libfabric.freeinfo(lists[0]);
    tw_libfabric.freeinfo(lists[1]);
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
