/* What fi_getinfo does not tell about a provider, or tells wrongly. A new quirk is a field here, set in the
 * provider's row of the table in quirks.c. Other files test these fields, and not the provider's name.
 * Constant. */
#pragma once

#include "transport/net.h"

enum tw_sleep_method {
    TW_SLEEP_TIMED,      /* nothing announces traffic, so poll again after a short sleep */
    TW_SLEEP_DESCRIPTOR, /* FI_WAIT_FD and fi_trywait */
    TW_SLEEP_SOCKET_SET, /* the epoll set inside its wait object, since the object itself is always readable
                          */
};

/* How a provider starts an operation when a counter that peers raise reaches a threshold. */
enum tw_triggers {
    TW_TRIGGERS_NONE,
    TW_TRIGGERS_FLAG,          /* FI_TRIGGER, and only when it is polled */
    TW_TRIGGERS_DEFERRED_WORK, /* FI_QUEUE_WORK, and by itself */
};

struct tw_quirks {
    const char *provider;
    enum tw_sleep_method sleep;

    /* Choosing it. */
    bool rdma;              /* tried before all others, with a warning if the job falls back */
    bool over_ip;           /* it uses IP sockets, and its domains are the host's interfaces */
    bool only_on_demand;    /* never chosen unless named */
    bool only_by_full_name; /* naming only its core provider is not enough */
    bool false_atomics;     /* it advertises atomics, and then refuses them */
    const char
        *one_packet_fabric; /* this fabric of its reports long messages, but sends one packet at most */

    /* Opening it. */
    bool own_queue_size; /* giving a size for the completion queue would shrink its hardware queue */
    bool rxm_pins;       /* ofi_rxm registers its buffers */
    bool own_mr_cache; /* it caches only what it registers itself, and only if the caller does not offer to */
    int emulated_write_option; /* if not 0, the fi_getopt that says whether this device lacks hardware_rma */

    /* Moving data. */
    bool hardware_rma;   /* the target's CPU plays no part */
    bool cheap_contexts; /* more endpoints cost little, need no connections, and have hardware counters */
    bool in_order_data;  /* the orders that it grants cover the data, and not just the headers */
    const char *unordered_fabric; /* except on this fabric, where only a read is sure to follow a write */
    bool reports_delivery; /* its source shows that FI_DELIVERY_COMPLETE holds a write's completion back */
    bool cached_atomics;   /* an atomic reaches host memory only with FI_DELIVERY_COMPLETE */
    uint32_t maps_constants_since;     /* before this version, a read-only source fails once it is posted */
    size_t wire_bytes, fragment_bytes; /* if not 0, they lower the profile's limits of the same names */

    /* Offloading. */
    enum tw_triggers triggers;
    bool fires_in_thread; /* it needs FI_PROGRESS_AUTO to fire by itself */
    bool flushes_work;    /* FI_FLUSH_WORK works */

    /* Where batches end and RMA begins: see tw_net_traits. The second set is for hardware RMA. */
    struct tw_net_thresholds software, hardware;
};

const struct tw_quirks *tw_quirks_of(const char *provider);

/* What the profile leaves of its triggers. */
enum tw_triggers tw_quirks_triggers(const struct tw_quirks *quirks);

/* Its place in the order of preference. Lower is better. */
size_t tw_quirks_rank(const struct tw_quirks *quirks);
