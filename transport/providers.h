/* Which of this host's devices could serve the job, best first. A device is one fi_info.
 * Call these between tw_libfabric_enter and tw_libfabric_leave, with the library loaded. */
#pragma once

#include <rdma/fabric.h>
#include <stdbool.h>
#include <stddef.h>

/* What the job asks of a provider. */
struct tw_hints {
    const char *provider, *interface; /* or NULL */
    bool one_host, atomics, triggers;
    int pe; /* decides among equal adapters */
};

enum { TW_DEVICE_LIMIT = 16 };

struct tw_devices {
    size_t count;
    struct fi_info *info[TW_DEVICE_LIMIT];
};

/* Call this before the rest. While a shared receive queue is requested, verbs hides an adapter that lacks
 * one, so this withdraws the request if verbs offers nothing. */
void tw_providers_check_shared_receives(void);

/* Triggers are a preference; the other hints are conditions. */
void tw_devices_find(const struct tw_hints *hints, struct tw_devices *devices);
void tw_devices_free(struct tw_devices *devices);

/* The providers that libfabric has, as one info each. Free the list with freeinfo. */
struct fi_info *tw_providers_list(void);

/* Why no device matches the hints, as what follows the provider's name in a sentence. */
const char *tw_provider_lack(const struct tw_hints *hints);
