/* The library's entry points, and stand-ins for the fabric, the domain, the queue and the endpoint. */
#include "fabric/strict/strict.h"

#include <dlfcn.h>
#include <rdma/fi_cm.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REAL(function) ((__typeof__(function) *)real_symbol(#function))
#define OLD_MODES (FI_MR_VIRT_ADDR | FI_MR_ALLOCATED | FI_MR_PROV_KEY)

struct fid_domain *real_domain;
struct fid_ep *real_endpoint;
struct fid_cq *real_queue;
static struct fid_fabric *real_fabric;
uint64_t strict_capabilities;

static void *real_symbol(const char *name)
{
    static void *library;
    if (!library) {
        const char *path = getenv("TWILL_STRICT_LIBFABRIC");
        strict_choose_rules();
        library = dlopen(path ? path : REAL_LIBFABRIC, RTLD_LAZY | RTLD_LOCAL);
        DEMAND(library, "%s", dlerror());
    }
    return dlsym(library, name);
}

EXPORTED uint32_t fi_version(void) { return REAL(fi_version)(); }
EXPORTED const char *fi_strerror(int error) { return REAL(fi_strerror)(error); }
EXPORTED void fi_freeinfo(struct fi_info *info) { REAL(fi_freeinfo)(info); }
EXPORTED struct fi_info *fi_dupinfo(const struct fi_info *info) { return REAL(fi_dupinfo)(info); }

static bool can_serve(const struct fi_info *hints)
{
    int mode = hints->domain_attr->mr_mode;
    if (mode == FI_MR_BASIC)
        mode = OLD_MODES | (hints->mode & FI_LOCAL_MR ? FI_MR_LOCAL : 0);
    uint64_t absent = (rules->no_rma ? FI_RMA : 0) | (rules->no_atomics ? FI_ATOMIC : 0) |
                      (rules->no_triggers ? FI_TRIGGER : 0) | (rules->no_fence ? FI_FENCE : 0);
    uint64_t context = rules->context_bytes > sizeof(struct fi_context) ? FI_CONTEXT2 : FI_CONTEXT;
    return !(hints->caps & absent) && !(rules->mr_mode & ~mode) &&
           (!rules->context_bytes || (hints->mode & context));
}

static const char *real_provider(void)
{
    return rules->real ? rules->real : fi_version() < FI_VERSION(1, 18) ? "net" : "tcp";
}

/* "verbs" names "verbs;ofi_rxm" too. */
static bool is_renamed(const char *name)
{
    return rules->provider && name && strncmp(name, rules->provider, strcspn(rules->provider, ";")) == 0;
}

static void set_provider(struct fi_info *info, const char *name)
{
    free(info->fabric_attr->prov_name);
    info->fabric_attr->prov_name = strdup(name);
}

/* Drops the other providers from the list, if only the renamed one was asked for. */
static int rename_provider(struct fi_info **list, const struct fi_info *hints)
{
    for (struct fi_info **link = list, *info; (info = *link);) {
        if (strcmp(info->fabric_attr->prov_name, real_provider()) == 0) {
            set_provider(info, rules->provider);
            if (!hints) /* a list of core providers */
                info->fabric_attr->prov_name[strcspn(rules->provider, ";")] = '\0';
            free(info->fabric_attr->name);
            info->fabric_attr->name = strdup(rules->fabric);
        } else if (hints && is_renamed(hints->fabric_attr->prov_name)) {
            *link = info->next;
            info->next = NULL;
            fi_freeinfo(info);
            continue;
        }
        link = &info->next;
    }
    return *list ? 0 : -FI_ENODATA;
}

/* Each further adapter is the same device, with one more + after its domain's name. */
static void add_adapters(struct fi_info *list)
{
    const char *wanted = getenv("TWILL_STRICT_ADAPTERS");
    for (struct fi_info *info = list; wanted && info; info = info->next)
        for (long more = strtol(wanted, NULL, 10) - 1; more > 0 && is_renamed(info->fabric_attr->prov_name);
             more--) {
            struct fi_info *copy = fi_dupinfo(info);
            DEMAND(copy, "out of memory");
            free(copy->domain_attr->name);
            DEMAND(asprintf(&copy->domain_attr->name, "%s+", info->domain_attr->name) > 0, "out of memory");
            copy->next = info->next;
            info = info->next = copy;
        }
}

static void advertise(struct fi_info *info)
{
    info->domain_attr->mr_mode = rules->mr_mode;
    info->domain_attr->mr_key_size = rules->key_bytes ? rules->key_bytes : 8;
    info->mode |= rules->context_bytes ? FI_CONTEXT2 : 0;
    info->ep_attr->max_msg_size = rules->message_bytes;
    info->tx_attr->inject_size = rules->inject_bytes;
    info->tx_attr->iov_limit = rules->vector_limit;
    info->tx_attr->size = info->rx_attr->size = rules->queue;
    info->tx_attr->msg_order = info->rx_attr->msg_order = rules->order | rules->false_order;
    info->ep_attr->max_order_raw_size = info->tx_attr->msg_order & FI_ORDER_RAW ? rules->message_bytes : 0;
    info->ep_attr->max_order_waw_size = info->tx_attr->msg_order & FI_ORDER_WAW ? rules->message_bytes : 0;
}

/* Only the old basic mode makes a software provider choose keys and use virtual addresses. */
static struct fi_info *for_real_provider(const struct fi_info *info)
{
    struct fi_info *copy = fi_dupinfo(info);
    if (copy && is_renamed(copy->fabric_attr->prov_name)) {
        set_provider(copy, real_provider());
        free(copy->fabric_attr->name);
        copy->fabric_attr->name = NULL;
        if (copy->domain_attr->name)
            copy->domain_attr->name[strcspn(copy->domain_attr->name, "+")] = '\0';
    }
    if (copy && rules->advertised) {
        copy->tx_attr->msg_order = copy->rx_attr->msg_order = 0;
        copy->ep_attr->max_order_raw_size = copy->ep_attr->max_order_waw_size = 0;
        copy->domain_attr->mr_mode = rules->mr_mode & FI_MR_PROV_KEY ? FI_MR_BASIC : 0;
        copy->tx_attr->size = copy->rx_attr->size = 256;
    }
    if (copy && rules->ordered_bytes)
        copy->ep_attr->max_order_waw_size = 0;
    if (copy && copy->tx_attr->iov_limit)
        copy->tx_attr->iov_limit = 1;
    return copy;
}

EXPORTED int fi_getinfo(uint32_t version, const char *node, const char *service, uint64_t flags,
                        const struct fi_info *hints, struct fi_info **info)
{
    __typeof__(fi_getinfo) *real = REAL(fi_getinfo);
    if (hints && !can_serve(hints))
        return -FI_ENODATA;
    struct fi_info *own = hints ? for_real_provider(hints) : NULL;
    int result = real(version, node, service, flags, own, info);
    fi_freeinfo(own);
    if (result == 0 && rules->provider)
        result = rename_provider(info, hints);
    if (result == 0 && hints)
        add_adapters(*info);
    for (struct fi_info *each = result == 0 && hints ? *info : NULL; each; each = each->next) {
        each->tx_attr->iov_limit = CALL_PIECES; /* so that only a profile's own limit holds it back */
        if (rules->ordered_bytes)
            each->ep_attr->max_order_waw_size = rules->ordered_bytes;
        if (rules->advertised)
            advertise(each);
    }
    return result;
}

/* Each stand-in's context is the real object. */
static int close_real(struct fid *fid)
{
    if (fid->fclass == FI_CLASS_DOMAIN)
        strict_close_spare_counter();
    int result = fi_close(fid->context);
    if (fid->fclass != FI_CLASS_EP)
        return result;
    if (fid->context == real_endpoint) {
        strict_forget_calls();
        real_endpoint = NULL;
    }
    free(fid);
    return result;
}

static int control_real(struct fid *fid, int command, void *argument)
{
    if (command == FI_ENABLE && strict_has_fault("closed"))
        return -FI_EACCES;
    if (fid->fclass == FI_CLASS_DOMAIN)
        return strict_control_work(command, argument);
    return fi_control(fid->context, command, argument);
}

static int bind_real(struct fid *fid, struct fid *other, uint64_t flags)
{
    struct endpoint *endpoint = (struct endpoint *)fid;
    endpoint->is_selective |= (flags & FI_SELECTIVE_COMPLETION) != 0;
    endpoint->has_counter |= other->fclass == FI_CLASS_CNTR;
    return fi_ep_bind(fid->context, other->fclass == FI_CLASS_CQ ? other->context : other, flags);
}

static struct fi_ops object_ops = { sizeof object_ops, .close = close_real, .bind = bind_real,
                                    .control = control_real };

static int get_name(struct fid *fid, void *name, size_t *length)
{
    return fi_getname(fid->context, name, length);
}

static int open_endpoint(struct fid_domain *domain, struct fi_info *info, struct fid_ep **opened,
                         void *context)
{
    static struct fi_ops_cm cm_ops = { sizeof cm_ops, .getname = get_name };
    DEMAND(!real_endpoint || rules->has_contexts, "a second endpoint is not cheap here");
    struct fid_ep *real;
    struct fi_info *own = for_real_provider(info);
    int result = fi_endpoint(domain->fid.context, own, &real, context);
    fi_freeinfo(own);
    if (result != 0)
        return result;
    struct endpoint *endpoint = malloc(sizeof *endpoint);
    DEMAND(endpoint, "out of memory");
    *endpoint = (struct endpoint){ .fid = { .fid = { FI_CLASS_EP, real, &object_ops },
                                            .cm = &cm_ops,
                                            .msg = &strict_msg_ops,
                                            .rma = &strict_rma_ops,
                                            .tagged = &strict_tagged_ops,
                                            .atomic = &strict_atomic_ops } };
    if (!real_endpoint) {
        real_endpoint = real;
        strict_capabilities = info->caps;
    }
    *opened = &endpoint->fid;
    return 0;
}

static int open_queue(struct fid_domain *domain, struct fi_cq_attr *attributes, struct fid_cq **opened,
                      void *context)
{
    static struct fi_ops_cq queue_ops = { sizeof queue_ops, .read = strict_read_queue,
                                          .readerr = strict_read_error };
    static struct fid_cq queue = { .ops = &queue_ops };
    bool descriptor = attributes->wait_obj == FI_WAIT_FD || attributes->wait_obj == FI_WAIT_POLLFD;
    DEMAND(!descriptor || !rules->no_wait_fd, "there are no wait descriptors");
    /* Nothing would wake a sleeper when a held call falls due. */
    if (attributes->wait_obj != FI_WAIT_NONE || attributes->format != FI_CQ_FORMAT_DATA)
        return -FI_ENOSYS;
    int result = fi_cq_open(domain->fid.context, attributes, &real_queue, context);
    queue.fid = (struct fid){ FI_CLASS_CQ, real_queue, &object_ops };
    *opened = &queue;
    return result;
}

static int (*real_insert)(struct fid_av *, const void *, size_t, fi_addr_t *, uint64_t, void *);

static int insert(struct fid_av *table, const void *names, size_t count, fi_addr_t *addresses, uint64_t flags,
                  void *peer)
{
    int inserted = real_insert(table, names, count, addresses, flags, NULL);
    if (inserted == 1 && peer)
        strict_note_address(*addresses, *(int *)peer);
    return inserted;
}

static int open_table(struct fid_domain *domain, struct fi_av_attr *attributes, struct fid_av **opened,
                      void *context)
{
    static struct fi_ops_av table_ops;
    int result = fi_av_open(domain->fid.context, attributes, opened, context);
    if (result != 0)
        return result;
    memcpy(&table_ops, (*opened)->ops, offsetof(struct fi_ops_av, av_set)); /* what every version has */
    real_insert = table_ops.insert;
    table_ops.insert = insert;
    (*opened)->ops = &table_ops;
    return 0;
}

static int open_counter(struct fid_domain *domain, struct fi_cntr_attr *attributes, struct fid_cntr **opened,
                        void *context)
{
    return fi_cntr_open(domain->fid.context, attributes, opened, context);
}

static int open_domain(struct fid_fabric *fabric, struct fi_info *info, struct fid_domain **opened,
                       void *context)
{
    static struct fi_ops_domain domain_ops = { sizeof domain_ops, .av_open = open_table,
                                               .cq_open = open_queue, .endpoint = open_endpoint,
                                               .cntr_open = open_counter };
    static struct fid_domain domain = { .ops = &domain_ops, .mr = &strict_mr_ops };
    const char *uuid = getenv("FI_PSM2_UUID");
    DEMAND(!rules->needs_uuid || (uuid && strlen(uuid) == 36), "FI_PSM2_UUID must hold the job's UUID");
    strict_thread_safe = rules->has_contexts && info->domain_attr->threading == FI_THREAD_SAFE;
    struct fi_info *own = for_real_provider(info);
    int result = fi_domain(fabric->fid.context, own, &real_domain, context);
    fi_freeinfo(own);
    domain.fid = (struct fid){ FI_CLASS_DOMAIN, real_domain, &object_ops };
    *opened = &domain;
    return result;
}

EXPORTED int fi_fabric(struct fi_fabric_attr *attributes, struct fid_fabric **opened, void *context)
{
    static struct fi_ops_fabric fabric_ops = { sizeof fabric_ops, .domain = open_domain };
    static struct fid_fabric fabric = { .ops = &fabric_ops };
    struct fi_fabric_attr own = *attributes;
    strict_renamed = is_renamed(own.prov_name);
    if (strict_renamed)
        own.prov_name = (char *)real_provider();
    int result = REAL(fi_fabric)(&own, &real_fabric, context);
    fabric.fid = (struct fid){ FI_CLASS_FABRIC, real_fabric, &object_ops };
    *opened = &fabric;
    return result;
}
