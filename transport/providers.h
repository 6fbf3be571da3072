/* What is known of each provider, and which of this host's devices could serve the job, best first.
 * Call these between tw_libfabric_enter and tw_libfabric_leave, with the library loaded. */
#pragma once

#include <rdma/fabric.h>
#include <stdbool.h>
#include <stddef.h>

enum tw_sleep_method {
    TW_SLEEP_NAPS,       /* nothing announces traffic, so look again after a short sleep */
    TW_SLEEP_DESCRIPTOR, /* FI_WAIT_FD and fi_trywait */
    TW_SLEEP_SOCKET_SET, /* the set of sockets inside its wait object, which is itself always readable */
};

/* What fi_getinfo does not tell, or tells wrongly. */
struct tw_quirks {
    const char *provider;
    enum tw_sleep_method sleep;
    bool rdma;             /* tried before all others, and giving it up earns a warning */
    bool over_ip;          /* its domains are the host's network interfaces */
    bool hardware_rma;     /* the target's CPU plays no part */
    bool in_order_data;    /* send-after-write, if granted, covers the data and not just the headers */
    bool reports_delivery; /* its source shows that FI_DELIVERY_COMPLETE holds a write's completion back */
    bool cached_atomics;   /* an atomic reaches host memory only with FI_DELIVERY_COMPLETE */
    bool own_queue_size;   /* a size for the completion queue would shrink its hardware queue */
    bool rxm_pins;         /* ofi_rxm registers its buffers */
    uint32_t maps_constants_since; /* before this version, a read-only source fails once it is posted */
    bool false_atomics;            /* advertised, then refused */
    bool only_on_demand;           /* never chosen unless named */
    bool only_by_full_name;        /* nor when only its core provider is named, which has a better layer */
};

const struct tw_quirks *tw_quirks_of(const char *provider);

struct tw_wish {
    const char *provider, *interface; /* or NULL */
    bool one_host, atomics, triggers;
};

enum { TW_DEVICE_LIMIT = 16 };

struct tw_devices {
    size_t count;
    struct fi_info *info[TW_DEVICE_LIMIT];
};

/* First. verbs does not offer an adapter that lacks a shared receive queue while one is asked for. */
void tw_providers_check_shared_receives(void);

/* Triggers are a preference; the rest of the wish is a condition. */
void tw_devices_find(const struct tw_wish *wish, struct tw_devices *devices);
void tw_devices_free(struct tw_devices *devices);

/* The providers that libfabric has, as one info each. Free the list with freeinfo. */
struct fi_info *tw_providers_list(void);

/* Why a wish finds no device, as what follows the provider's name in a sentence. */
const char *tw_provider_lack(const struct tw_wish *wish);
