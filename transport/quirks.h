/* What fi_getinfo does not tell about a provider, or tells wrongly. A new quirk is a field here, set in the
 * provider's row of the table in quirks.c. Other files test these fields, and not the provider's name.
 * Constant. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum tw_sleep_method {
    TW_SLEEP_TIMED,      /* nothing announces traffic, so poll again after a short sleep */
    TW_SLEEP_DESCRIPTOR, /* FI_WAIT_FD and fi_trywait */
    TW_SLEEP_SOCKET_SET, /* the epoll set inside its wait object, since the object itself is always readable
                          */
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

    /* Moving data. */
    bool hardware_rma;     /* the target's CPU plays no part */
    bool in_order_data;    /* send-after-write, if granted, covers the data and not just the headers */
    bool reports_delivery; /* its source shows that FI_DELIVERY_COMPLETE holds a write's completion back */
    bool cached_atomics;   /* an atomic reaches host memory only with FI_DELIVERY_COMPLETE */
    uint32_t maps_constants_since;     /* before this version, a read-only source fails once it is posted */
    size_t wire_bytes, fragment_bytes; /* if not 0, they lower the profile's limits of the same names */
};

const struct tw_quirks *tw_quirks_of(const char *provider);

/* Its place in the order of preference. Lower is better. */
size_t tw_quirks_rank(const struct tw_quirks *quirks);
