#include "transport/endpoint.h"

#include "base/error.h"
#include "transport/chunks.h"
#include "transport/environment.h"
#include "transport/library.h"
#include "transport/memlock.h"
#include "transport/profile.h"

#include <errno.h>
#include <poll.h>
#include <rdma/fi_cm.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

enum { QUEUE_LIMIT = 256, FIRST_ADDRESSES = 1024, KEY_TRIES = 1024 };

struct tw_endpoint tw_endpoint;

void tw_endpoint_lock_contended(void)
{
    atomic_fetch_add_explicit(&tw_endpoint.queuing, 1, memory_order_relaxed);
    tw_lock_contended(&tw_endpoint.lock);
    atomic_fetch_sub_explicit(&tw_endpoint.queuing, 1, memory_order_relaxed);
}

void tw_endpoint_check(ssize_t result, const char *attempt)
{
    if (tw_likely(result >= 0))
        return;
    errno = (int)-result;
    if (errno == EMFILE || errno == ENFILE || errno == ENOMEM)
        tw_fatal_system(attempt);
    tw_fatal("cannot %s with the provider %s on %s: %s. Try another SHMEM_PROVIDER or SHMEM_INTERFACE; "
             "oshinfo lists them.",
             attempt, tw_endpoint.info->fabric_attr->prov_name, tw_endpoint.info->domain_attr->name,
             tw_libfabric.strerror((int)-result));
}

bool tw_endpoint_grants(uint64_t orders, size_t bytes)
{
    const struct fi_info *info = tw_endpoint.info;
    return (info->tx_attr->msg_order & info->rx_attr->msg_order & orders) == orders &&
           (!(orders & FI_ORDER_WAW) || info->ep_attr->max_order_waw_size >= bytes) &&
           (!(orders & (FI_ORDER_RAW | FI_ORDER_RMA_RAW)) || info->ep_attr->max_order_raw_size >= bytes);
}

/* The same for the data too. A fabric atomic could overtake a write, so not with those. */
static bool keeps_data_in(const struct fi_info *info, uint64_t orders, size_t bytes)
{
    const struct tw_quirks *quirks = tw_endpoint.quirks;
    return tw_profile.rma && tw_profile.send_after_write && quirks->in_order_data &&
           !tw_endpoint.config.atomics &&
           !(quirks->unordered_fabric && strcmp(info->fabric_attr->name, quirks->unordered_fabric) == 0) &&
           tw_endpoint_grants(orders, bytes);
}

static enum tw_flush flush_of(size_t fragment_bytes)
{
    if (!tw_profile.rma || tw_endpoint.quirks->reports_delivery)
        return TW_FLUSH_NEVER;
    return tw_endpoint_grants(FI_ORDER_RAW, fragment_bytes) ||
                   tw_endpoint_grants(FI_ORDER_RMA_RAW, fragment_bytes)
               ? TW_FLUSH_ONCE_POSTED
               : TW_FLUSH_ONCE_COMPLETE;
}

static struct tw_limits limits_of(const struct fi_info *info)
{
    int mode = info->domain_attr->mr_mode;
    if (mode == FI_MR_BASIC)
        mode = FI_MR_VIRT_ADDR | FI_MR_ALLOCATED | FI_MR_PROV_KEY;
    if (tw_profile.basic_registration)
        mode |= FI_MR_LOCAL | FI_MR_ALLOCATED;
    /* Registering a source first shows whether it can be mapped, and if not it is copied. */
    if (tw_libfabric.version() < tw_endpoint.quirks->maps_constants_since || tw_endpoint.quirks->own_mr_cache)
        mode |= FI_MR_LOCAL;
    size_t longest = info->ep_attr->max_msg_size / 8 * 8;
    /* Whether a write may complete before delivery, because no later message can overtake it. Not on
     * hardware, which confirms delivery without the target's CPU. */
    bool ordered = keeps_data_in(info, FI_ORDER_SAW, 0) &&
                   info->domain_attr->cq_data_size >= sizeof(uint64_t) && !tw_endpoint.quirks->hardware_rma;
    struct tw_limits limits = {
        .wire_bytes = TW_MIN(tw_profile.wire_bytes, longest),
        .inject_bytes = TW_MIN(tw_profile.inject_bytes, info->tx_attr->inject_size),
        .fragment_bytes = TW_MIN(tw_profile.fragment_bytes, longest),
        .copy_bytes = tw_profile.copy_bytes,
        .vector_limit = TW_MAX(1, TW_MIN(tw_profile.vector_limit, info->tx_attr->iov_limit)),
        .transmits = TW_MIN(QUEUE_LIMIT, info->tx_attr->size - info->tx_attr->size / 4),
        .receives = TW_MIN(QUEUE_LIMIT, info->rx_attr->size),
        .local_keys = mode & FI_MR_LOCAL,
        .pinned = mode & (FI_MR_ALLOCATED | FI_MR_LOCAL),
        .provider_keys = mode & FI_MR_PROV_KEY,
        .virtual_addresses = mode & FI_MR_VIRT_ADDR,
        .write_flags = ordered ? FI_REMOTE_CQ_DATA : FI_DELIVERY_COMPLETE,
    };
    if (tw_endpoint.quirks->wire_bytes)
        limits.wire_bytes = TW_MIN(limits.wire_bytes, tw_endpoint.quirks->wire_bytes);
    if (tw_endpoint.quirks->fragment_bytes)
        limits.fragment_bytes = TW_MIN(limits.fragment_bytes, tw_endpoint.quirks->fragment_bytes);
    limits.flush = flush_of(limits.fragment_bytes);
    limits.triggers = info->caps & FI_TRIGGER ? tw_quirks_triggers(tw_endpoint.quirks) : TW_TRIGGERS_NONE;
    limits.counts_injects = tw_profile.rma && tw_endpoint.quirks->cheap_contexts;
    limits.orders_puts =
        keeps_data_in(info, FI_ORDER_SAW | FI_ORDER_WAW | FI_ORDER_RAW, limits.fragment_bytes);
    if (limits.local_keys) {
        limits.vector_limit = 1; /* each piece may need a registration of its own */
        limits.copy_bytes = TW_MAX(limits.copy_bytes, 16 << 10);
    }
    return limits;
}

/* The wait object holds the provider's epoll set, and socket pairs that only fi_cq_sread would drain. */
static int find_socket_set(struct fid_cq *queue)
{
    struct pollfd members[8];
    struct fi_wait_pollfd set = { .nfds = TW_COUNT(members), .fd = members };
    /* The members are listed only after a first wait. */
    fi_cq_sread(queue, &(struct fi_cq_data_entry){ 0 }, 1, NULL, 2);
    if (fi_control(&queue->fid, FI_GETWAIT, &set) != 0)
        return -1;
    int found = -1, count = 0;
    for (size_t i = 0; i < set.nfds; i++) {
        struct stat status;
        if (fstat(members[i].fd, &status) == 0 && !S_ISSOCK(status.st_mode)) {
            found = members[i].fd;
            count++;
        }
    }
    return count == 1 ? found : -1;
}

static int open_queue(enum fi_wait_obj wait, struct fid_cq **queue)
{
    /* Room for everything that can be posted, since hardware does not notice an overrun. The quota lets each
     * peer post one transmit beyond the limit. */
    size_t beyond = TW_MIN((size_t)tw_endpoint.config.peers, tw_endpoint.info->tx_attr->size);
    size_t size = TW_MAX((size_t)QUEUE_LIMIT, beyond) + (size_t)3 * QUEUE_LIMIT;
    struct fi_cq_attr attributes = { .size = tw_endpoint.quirks->own_queue_size ? 0 : size,
                                     .format = FI_CQ_FORMAT_DATA,
                                     .wait_obj = wait };
    return fi_cq_open(tw_endpoint.domain, &attributes, queue, NULL);
}

/* The epoll set belongs to the domain, so a temporary completion queue can reveal it. The real queue then
 * needs no wait object, which every completion would have to signal. */
static int socket_set(void)
{
    struct fid_cq *queue;
    if (open_queue(FI_WAIT_POLLFD, &queue) != 0)
        return -1;
    int found = -1;
    /* If this thread is descheduled for the whole timeout, fi_cq_sread returns before it lists the members.
     */
    for (int tries = 0; tries < 8 && found < 0; tries++)
        found = find_socket_set(queue);
    fi_close(&queue->fid);
    return found;
}

static int open_completion_queue(void)
{
    enum tw_sleep_method method = tw_profile.wait_descriptor ? tw_endpoint.quirks->sleep : TW_SLEEP_TIMED;
    tw_endpoint.descriptor = method == TW_SLEEP_SOCKET_SET ? socket_set() : -1;
    if (method != TW_SLEEP_DESCRIPTOR || open_queue(FI_WAIT_FD, &tw_endpoint.cq) != 0)
        return open_queue(FI_WAIT_NONE, &tw_endpoint.cq);
    if (fi_control(&tw_endpoint.cq->fid, FI_GETWAIT, &tw_endpoint.descriptor) != 0)
        tw_endpoint.descriptor = -1;
    return 0;
}

bool tw_endpoint_may_sleep(void)
{
    struct fid *queue = &tw_endpoint.cq->fid;
    return tw_endpoint.descriptor < 0 || tw_endpoint.quirks->sleep != TW_SLEEP_DESCRIPTOR ||
           fi_trywait(tw_endpoint.fabric, &queue, 1) != -FI_EAGAIN;
}

bool tw_endpoint_can_pin(size_t bytes)
{
    if (!tw_memlock.limited || !tw_endpoint.limits.pinned)
        return true;
    void *trial = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (trial == MAP_FAILED)
        return false;
    struct fid_mr *region = tw_endpoint_register(trial, bytes, FI_RECV, TW_ANY_KEY);
    if (region)
        fi_close(&region->fid);
    munmap(trial, bytes);
    return region;
}

/* ofi_rxm pins its buffers as it needs them, and when it cannot, it only returns -FI_EAGAIN. So the room for
 * them is checked first, with that for the pool and the heap's first chunk. */
static int check_room(void)
{
    size_t bytes = tw_chunk_start(1) + TW_MEMLOCK_RESERVE;
    if (tw_endpoint.limits.local_keys)
        bytes += tw_memlock.pool_buffers * tw_endpoint.limits.wire_bytes;
    if (tw_endpoint.quirks->rxm_pins)
        bytes += tw_environment_rxm_bytes();
    return tw_endpoint_can_pin(bytes) ? 0 : -FI_ENOSPC;
}

static int open_address_vector(void)
{
    /* Providers allocate for this count at once, and grow past it. */
    struct fi_av_attr table = { .type = tw_endpoint.info->domain_attr->av_type,
                                .count = (size_t)TW_MIN(tw_endpoint.config.peers, FIRST_ADDRESSES) };
    if (table.type == FI_AV_UNSPEC)
        table.type = FI_AV_TABLE;
    return fi_av_open(tw_endpoint.domain, &table, &tw_endpoint.av, NULL);
}

/* Comes first once there is an endpoint, since ofi_rxm crashes in closing one with no address vector. */
static int bind_endpoint(void)
{
    int result = fi_ep_bind(tw_endpoint.ep, &tw_endpoint.av->fid, 0);
    return result == 0 ? fi_ep_bind(tw_endpoint.ep, &tw_endpoint.cq->fid, FI_TRANSMIT | FI_RECV) : result;
}

static int get_name(struct tw_name *name)
{
    name->length = TW_NAME_LIMIT;
    int result = fi_getname(&tw_endpoint.ep->fid, name->bytes, &name->length);
    name->length =
        tw_endpoint.info->addr_format == FI_ADDR_STR ? TW_NAME_LIMIT : TW_ROUND_UP(name->length, 8);
    return result;
}

static bool has_hardware_rma(void)
{
    int option = tw_endpoint.quirks->emulated_write_option;
    bool emulated = true;
    size_t bytes = sizeof emulated;
    return tw_profile.rma && tw_endpoint.quirks->hardware_rma &&
           (!option ||
            (fi_getopt(&tw_endpoint.ep->fid, FI_OPT_ENDPOINT, option, &emulated, &bytes) == 0 && !emulated));
}

static int take_step(enum tw_open_step step)
{
    struct tw_endpoint *own = &tw_endpoint;
    switch (step) {
    case TW_OPEN_FABRIC: return tw_libfabric.fabric(own->info->fabric_attr, &own->fabric, NULL);
    case TW_OPEN_DOMAIN: return fi_domain(own->fabric, own->info, &own->domain, NULL);
    case TW_OPEN_ADDRESS_VECTOR: return open_address_vector();
    case TW_OPEN_QUEUE: return open_completion_queue();
    case TW_OPEN_ENDPOINT: return fi_endpoint(own->domain, own->info, &own->ep, NULL);
    case TW_OPEN_BIND: return bind_endpoint();
    case TW_OPEN_PIN: return check_room();
    case TW_OPEN_ENABLE: return fi_enable(own->ep);
    default: return get_name(&own->name);
    }
}

/* Closes what the steps before this one opened. */
static void undo_before(enum tw_open_step step)
{
    if (step > TW_OPEN_ENDPOINT)
        tw_endpoint_stop();
    if (step > TW_OPEN_QUEUE)
        fi_close(&tw_endpoint.cq->fid);
    if (step > TW_OPEN_ADDRESS_VECTOR)
        fi_close(&tw_endpoint.av->fid);
    if (step > TW_OPEN_DOMAIN)
        fi_close(&tw_endpoint.domain->fid);
    if (step > TW_OPEN_FABRIC)
        fi_close(&tw_endpoint.fabric->fid);
    tw_endpoint = (struct tw_endpoint){ 0 };
}

struct tw_failure tw_endpoint_open(const struct tw_net_config *config, struct fi_info *info)
{
    tw_endpoint = (struct tw_endpoint){ .config = *config, .info = info };
    memcpy(&tw_endpoint.job, config->job_key, sizeof tw_endpoint.job);
    memcpy(&tw_endpoint.secret, config->job_key + sizeof tw_endpoint.job, sizeof tw_endpoint.secret);
    tw_endpoint.quirks = tw_quirks_of(info->fabric_attr->prov_name);
    tw_endpoint.limits = limits_of(info);
    info->tx_attr->op_flags = 0; /* each call passes its own flags */
    for (enum tw_open_step step = TW_OPEN_FABRIC; step <= TW_OPEN_NAME; step++) {
        int error = -take_step(step);
        if (!error)
            continue;
        if (error == EMFILE || error == ENFILE)
            tw_endpoint_check(-error, "open the fabric");
        /* An adapter's queues are pinned too. */
        bool memlock =
            step == TW_OPEN_PIN || (error == ENOMEM && tw_memlock.limited && tw_endpoint.quirks->rdma);
        undo_before(step);
        return memlock ? (struct tw_failure){ TW_OPEN_PIN, 0 } : (struct tw_failure){ step, (uint16_t)error };
    }
    tw_endpoint.limits.hardware_rma = has_hardware_rma();
    return (struct tw_failure){ TW_OPEN_NONE, 0 };
}

void tw_endpoint_stop(void)
{
    if (tw_endpoint.ep && fi_close(&tw_endpoint.ep->fid) != -FI_EBUSY)
        tw_endpoint.ep = NULL;
}

void tw_endpoint_close(void) { undo_before(TW_OPEN_PROBE); }

bool tw_endpoint_open_counter(struct fid_cntr **fid)
{
    struct fi_cntr_attr attributes = { .events = FI_CNTR_EVENTS_COMP, .wait_obj = FI_WAIT_NONE };
    return fi_cntr_open(tw_endpoint.domain, &attributes, fid, NULL) == 0;
}

uint64_t tw_endpoint_key(uint64_t number)
{
    size_t bytes = tw_endpoint.info->domain_attr->mr_key_size;
    uint64_t mask = bytes == 0 || bytes >= 8 ? INT64_MAX : (UINT64_C(1) << 8 * bytes) - 1;
    /* The factor is odd, so different numbers give different keys at any width. */
    return (tw_endpoint.secret + number * (tw_endpoint.secret >> 23 | 1)) & mask;
}

struct fid_mr *tw_endpoint_register(void *base, size_t bytes, uint64_t access, unsigned key_number)
{
    return tw_endpoint_register_counted(base, bytes, access, key_number, NULL);
}

struct fid_mr *tw_endpoint_register_counted(void *base, size_t bytes, uint64_t access, unsigned key_number,
                                            struct fid_cntr *counter)
{
    static uint64_t unnumbered;
    struct fid_mr *region;
    int result, tries = 0;
    do {
        uint64_t number = key_number == TW_ANY_KEY ? TW_NUMBERED_KEYS + unnumbered++ : key_number;
        uint64_t key = tw_endpoint.limits.provider_keys ? 0 : tw_endpoint_key(number);
        result = fi_mr_reg(tw_endpoint.domain, base, bytes, access, 0, key, counter ? FI_RMA_EVENT : 0,
                           &region, NULL);
    } while (result == -FI_ENOKEY && key_number == TW_ANY_KEY && ++tries < KEY_TRIES);
    if (result != 0)
        return NULL;
    if ((counter && fi_mr_bind(region, &counter->fid, FI_REMOTE_WRITE) != 0) ||
        ((tw_endpoint.info->domain_attr->mr_mode & FI_MR_ENDPOINT) &&
         (fi_mr_bind(region, &tw_endpoint.ep->fid, 0) != 0 || fi_mr_enable(region) != 0))) {
        fi_close(&region->fid);
        return NULL;
    }
    return region;
}
