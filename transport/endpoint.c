#include "transport/endpoint.h"

#include "base/error.h"
#include "transport/library.h"
#include "transport/profile.h"

#include <errno.h>
#include <poll.h>
#include <rdma/fi_cm.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { QUEUE_LIMIT = 256, NAME_LIMIT = 256 };

/* One write of more than 16 full TCP segments is paced by BBR, and loses up to a third of its speed. */
enum { IP_PIECE_BYTES = 1023 << 10 };

struct tw_endpoint tw_endpoint;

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

static struct tw_limits limits_of(const struct fi_info *info)
{
    int mode = info->domain_attr->mr_mode;
    if (mode == FI_MR_BASIC)
        mode = FI_MR_VIRT_ADDR | FI_MR_ALLOCATED | FI_MR_PROV_KEY;
    if (tw_profile.basic_registration)
        mode |= FI_MR_LOCAL | FI_MR_ALLOCATED;
    size_t longest = info->ep_attr->max_msg_size / 8 * 8;
    /* A fabric atomic is not a message, and may follow a put too. Hardware confirms delivery without the
     * target's CPU, which a message after the put would need. */
    bool ordered = tw_profile.send_after_write && tw_endpoint.quirks->in_order_data &&
                   (info->tx_attr->msg_order & info->rx_attr->msg_order & FI_ORDER_SAW) &&
                   info->domain_attr->cq_data_size >= sizeof(uint64_t) && !tw_endpoint.config.atomics &&
                   !tw_endpoint.quirks->hardware_rma;
    struct tw_limits limits = {
        .wire_bytes = TW_MIN(tw_profile.wire_bytes, longest),
        .inject_bytes = TW_MIN(tw_profile.inject_bytes, info->tx_attr->inject_size),
        .piece_bytes = TW_MIN(tw_profile.piece_bytes, longest),
        .copy_bytes = tw_profile.copy_bytes,
        .vector_limit = TW_MAX(1, TW_MIN(tw_profile.vector_limit, info->tx_attr->iov_limit)),
        .transmits = TW_MIN(QUEUE_LIMIT, info->tx_attr->size),
        .receives = TW_MIN(QUEUE_LIMIT, info->rx_attr->size),
        .local_keys = mode & FI_MR_LOCAL,
        .pinned = mode & (FI_MR_ALLOCATED | FI_MR_LOCAL),
        .provider_keys = mode & FI_MR_PROV_KEY,
        .virtual_addresses = mode & FI_MR_VIRT_ADDR,
        .write_flags = ordered ? FI_REMOTE_CQ_DATA : FI_DELIVERY_COMPLETE,
    };
    if (tw_endpoint.quirks->over_ip)
        limits.piece_bytes = TW_MIN(limits.piece_bytes, (size_t)IP_PIECE_BYTES);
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
    /* Room for everything that can be posted, since hardware does not notice an overrun. */
    struct fi_cq_attr attributes = { .size = (size_t)4 * QUEUE_LIMIT,
                                     .format = FI_CQ_FORMAT_DATA,
                                     .wait_obj = wait };
    return fi_cq_open(tw_endpoint.domain, &attributes, queue, NULL);
}

/* The set is the domain's, so a passing queue can reveal it. The real one then needs no wait object, which
 * every completion would have to signal. */
static int socket_set(void)
{
    struct fid_cq *queue;
    if (open_queue(FI_WAIT_POLLFD, &queue) != 0)
        return -1;
    int found = -1;
    /* A wait that was held up for its whole time has not listed anything. */
    for (int tries = 0; tries < 8 && found < 0; tries++)
        found = find_socket_set(queue);
    fi_close(&queue->fid);
    return found;
}

static void open_completion_queue(void)
{
    enum tw_sleep_method method = tw_profile.wait_descriptor ? tw_endpoint.quirks->sleep : TW_SLEEP_NAPS;
    tw_endpoint.descriptor = method == TW_SLEEP_SOCKET_SET ? socket_set() : -1;
    if (method != TW_SLEEP_DESCRIPTOR || open_queue(FI_WAIT_FD, &tw_endpoint.cq) != 0)
        tw_endpoint_check(open_queue(FI_WAIT_NONE, &tw_endpoint.cq), "open a completion queue");
    else if (fi_control(&tw_endpoint.cq->fid, FI_GETWAIT, &tw_endpoint.descriptor) != 0)
        tw_endpoint.descriptor = -1;
}

bool tw_endpoint_may_sleep(void)
{
    struct fid *queue = &tw_endpoint.cq->fid;
    return tw_endpoint.descriptor < 0 || tw_endpoint.quirks->sleep != TW_SLEEP_DESCRIPTOR ||
           fi_trywait(tw_endpoint.fabric, &queue, 1) != -FI_EAGAIN;
}

static void open_objects(struct fi_info *info)
{
    struct tw_endpoint *own = &tw_endpoint;
    info->tx_attr->op_flags = 0; /* delivery is asked for one operation at a time */
    tw_endpoint_check(tw_libfabric.fabric(info->fabric_attr, &own->fabric, NULL), "open the fabric");
    tw_endpoint_check(fi_domain(own->fabric, info, &own->domain, NULL), "open the fabric's domain");
    struct fi_av_attr table = { .type = info->domain_attr->av_type, .count = (size_t)own->config.peers };
    if (table.type == FI_AV_UNSPEC)
        table.type = FI_AV_TABLE;
    tw_endpoint_check(fi_av_open(own->domain, &table, &own->av, NULL), "open an address vector");
    open_completion_queue();
    tw_endpoint_check(fi_endpoint(own->domain, info, &own->ep, NULL), "open an endpoint");
    tw_endpoint_check(fi_ep_bind(own->ep, &own->av->fid, 0), "bind the address vector");
    tw_endpoint_check(fi_ep_bind(own->ep, &own->cq->fid, FI_TRANSMIT | FI_RECV), "bind the completion queue");
    tw_endpoint_check(fi_enable(own->ep), "enable the endpoint");
}

void tw_endpoint_open(const struct tw_net_config *config, struct fi_info *info)
{
    tw_endpoint = (struct tw_endpoint){ .config = *config, .info = info };
    memcpy(&tw_endpoint.job, config->job_key, sizeof tw_endpoint.job);
    memcpy(&tw_endpoint.secret, config->job_key + sizeof tw_endpoint.job, sizeof tw_endpoint.secret);
    tw_endpoint.quirks = tw_quirks_of(info->fabric_attr->prov_name);
    tw_endpoint.limits = limits_of(info);

    _Alignas(8) char name[NAME_LIMIT] = { 0 };
    size_t length = sizeof name, peers = (size_t)config->peers;
    tw_libfabric_enter(config->job_key);
    open_objects(info);
    tw_endpoint_check(fi_getname(&tw_endpoint.ep->fid, name, &length), "get the endpoint's address");
    tw_libfabric_leave();

    /* Addresses of one format have one length, unless they are strings. */
    length = info->addr_format == FI_ADDR_STR ? sizeof name : TW_ROUND_UP(length, 8);
    char *names = tw_malloc(peers * length);
    config->allgather(name, length, names);
    tw_endpoint.addresses = tw_calloc(peers, sizeof(fi_addr_t));
    for (size_t peer = 0; peer < peers; peer++) {
        int count =
            fi_av_insert(tw_endpoint.av, names + peer * length, 1, &tw_endpoint.addresses[peer], 0, NULL);
        tw_endpoint_check(count == 0 ? -FI_EADDRNOTAVAIL : count, "add a peer's address");
    }
    free(names);
}

void tw_endpoint_close(void)
{
    fi_close(&tw_endpoint.cq->fid);
    fi_close(&tw_endpoint.av->fid);
    fi_close(&tw_endpoint.domain->fid);
    fi_close(&tw_endpoint.fabric->fid);
    free(tw_endpoint.addresses);
    tw_endpoint = (struct tw_endpoint){ 0 };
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
    static uint64_t unnumbered;
    struct fid_mr *region;
    int result, tries = 0;
    do {
        uint64_t number = key_number == TW_ANY_KEY ? TW_NUMBERED_KEYS + unnumbered++ : key_number;
        uint64_t key = tw_endpoint.limits.provider_keys ? 0 : tw_endpoint_key(number);
        result = fi_mr_reg(tw_endpoint.domain, base, bytes, access, 0, key, 0, &region, NULL);
    } while (result == -FI_ENOKEY && key_number == TW_ANY_KEY && ++tries < TW_NUMBERED_KEYS);
    if (result != 0)
        return NULL;
    if ((tw_endpoint.info->domain_attr->mr_mode & FI_MR_ENDPOINT) &&
        (fi_mr_bind(region, &tw_endpoint.ep->fid, 0) != 0 || fi_mr_enable(region) != 0)) {
        fi_close(&region->fid);
        return NULL;
    }
    return region;
}
