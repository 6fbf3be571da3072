#include "transport/quirks.h"

#include "transport/profile.h"

#include <rdma/fabric.h>
#include <strings.h>

/* A message of this size fits one loopback segment, with TCP's headers and the provider's. */
enum { IP_WIRE_BYTES = (64 << 10) - 128 };

/* One write of more than 16 full TCP segments is paced by BBR, and loses up to a third of its speed. */
enum { IP_FRAGMENT_BYTES = 1023 << 10 };

/* FI_OPT_EFA_EMULATED_WRITE, which the headers of libfabric 1.17 lack. */
enum { EFA_EMULATED_WRITE = -(0xefa << 16) + 2 };

/* Where the target's CPU serves RMA too, it only saves copies. */
#define SOFTWARE .software = { .bulk_bytes = 32 << 10, .bulk_put_bytes = 96 << 10 }

/* An adapter takes some hundreds of nanoseconds for each operation, which a batch beats until its two copies
 * cost as much. A halo exchange in three dimensions is still all lone operations. */
#define HARDWARE                                                                                    \
    .hardware = {                                                                                   \
        .bulk_bytes = 4 << 10, .bulk_put_bytes = 4 << 10, .stream_bytes = 512, .lone_operations = 8 \
    }

#define ADAPTER .rdma = true, .hardware_rma = true, SOFTWARE, HARDWARE
#define OVER_IP .over_ip = true, .wire_bytes = IP_WIRE_BYTES, .fragment_bytes = IP_FRAGMENT_BYTES, SOFTWARE

/* Best first. The row with no name stands for every provider that is not listed. */
static const struct tw_quirks table[] = {
    { "cxi", TW_SLEEP_DESCRIPTOR, ADAPTER, .cheap_contexts = true, .reports_delivery = true,
      .cached_atomics = true, .own_queue_size = true, .maps_constants_since = FI_VERSION(2, 2),
      .triggers = TW_TRIGGERS_DEFERRED_WORK, .flushes_work = true },
    { "efa", TW_SLEEP_TIMED, ADAPTER, .emulated_write_option = EFA_EMULATED_WRITE, .own_mr_cache = true,
      .reports_delivery = true, .one_packet_fabric = "efa-direct" },
    { "gni", TW_SLEEP_TIMED, ADAPTER, .reports_delivery = true },
    { "psm2", TW_SLEEP_TIMED, SOFTWARE, .rdma = true, .reports_delivery = true,
      .triggers = TW_TRIGGERS_FLAG },
    { "opx", TW_SLEEP_TIMED, SOFTWARE, .rdma = true },
    /* ofi_rxm accepts FI_DELIVERY_COMPLETE, which verbs lacks. On iWARP a write completes once it is sent. */
    { "verbs;ofi_rxm", TW_SLEEP_DESCRIPTOR, ADAPTER, .rxm_pins = true, .in_order_data = true,
      .unordered_fabric = "Ethernet-iWARP" },
    { "psm3", TW_SLEEP_TIMED, SOFTWARE, .rdma = true, .reports_delivery = true,
      .triggers = TW_TRIGGERS_FLAG },
    { "net", TW_SLEEP_SOCKET_SET, OVER_IP, .in_order_data = true, .reports_delivery = true,
      .false_atomics = true },
    { "tcp", TW_SLEEP_SOCKET_SET, OVER_IP, .in_order_data = true, .reports_delivery = true,
      .false_atomics = true },
    { "tcp;ofi_rxm", TW_SLEEP_DESCRIPTOR, OVER_IP, .in_order_data = true, .reports_delivery = true },
    { "sockets", TW_SLEEP_TIMED, OVER_IP, .reports_delivery = true, .triggers = TW_TRIGGERS_DEFERRED_WORK,
      .fires_in_thread = true },
    { "net;ofi_rxm", TW_SLEEP_TIMED, OVER_IP, .reports_delivery = true, .only_on_demand = true },
    { "udp;ofi_rxd", TW_SLEEP_TIMED, OVER_IP, .only_on_demand = true },
    { "verbs;ofi_rxd", TW_SLEEP_TIMED, SOFTWARE, .only_on_demand = true, .only_by_full_name = true },
    { "shm", TW_SLEEP_TIMED, SOFTWARE, .only_on_demand = true },
    { NULL, TW_SLEEP_TIMED, SOFTWARE },
};

const struct tw_quirks *tw_quirks_of(const char *provider)
{
    const struct tw_quirks *quirks = table;
    while (quirks->provider && strcasecmp(quirks->provider, provider) != 0)
        quirks++;
    return quirks;
}

enum tw_triggers tw_quirks_triggers(const struct tw_quirks *quirks)
{
    if (!tw_profile.triggers)
        return TW_TRIGGERS_NONE;
    return quirks->triggers && !tw_profile.deferred_work ? TW_TRIGGERS_FLAG : quirks->triggers;
}

size_t tw_quirks_rank(const struct tw_quirks *quirks) { return (size_t)(quirks - table); }
