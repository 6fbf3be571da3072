/* What the kernel knows of this host's network devices, and libfabric does not tell. Keeps no state. */
#pragma once

#include <net/if.h>
#include <rdma/fabric.h>
#include <stdbool.h>

/* The devices that libibverbs can open. */
enum tw_adapters { TW_ADAPTERS_NONE, TW_ADAPTERS_INFINIBAND_OR_ROCE, TW_ADAPTERS_SOME_IWARP };
enum tw_adapters tw_netdev_adapters(void);

/* The device's own IP address, or NULL if it is addressed in another way. */
const struct sockaddr *tw_netdev_address(const struct fi_info *info);

struct tw_netdev {
    char name[IF_NAMESIZE];
    uint8_t subnet[16];
};

/* The interface that has the device's IP address. All zeros if there is none. */
struct tw_netdev tw_netdev_of(const struct fi_info *info);

/* Whether the name is the device's own, or that of a network interface on it, such as ib0. */
bool tw_netdev_is_named(const struct fi_info *info, const char *name);

/* The NUMA node that the device hangs off, or -1. */
int tw_netdev_numa_node(const struct fi_info *info);
