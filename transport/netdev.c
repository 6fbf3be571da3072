#include "transport/netdev.h"

#include <dirent.h>
#include <fnmatch.h>
#include <ifaddrs.h>
#include <limits.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NODE_TYPE_IWARP = 4 };

/* The number that a file of sysfs starts with, or -1. */
static long read_number(const char *path)
{
    char text[16];
    FILE *file = fopen(path, "re");
    if (!file)
        return -1;
    long number = fgets(text, sizeof text, file) ? strtol(text, NULL, 10) : -1;
    fclose(file);
    return number;
}

enum tw_adapters tw_netdev_adapters(void)
{
    enum tw_adapters found = TW_ADAPTERS_NONE;
    /* A container sees the host's adapters in sysfs even if it was given none. */
    DIR *devices = access("/dev/infiniband", F_OK) == 0 ? opendir("/sys/class/infiniband") : NULL;
    if (!devices)
        return found;
    for (struct dirent *entry; found != TW_ADAPTERS_SOME_IWARP && (entry = readdir(devices));) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "/sys/class/infiniband/%s/node_type", entry->d_name);
        long type = read_number(path);
        if (type >= 0)
            found = type == NODE_TYPE_IWARP ? TW_ADAPTERS_SOME_IWARP : TW_ADAPTERS_INFINIBAND_OR_ROCE;
    }
    closedir(devices);
    return found;
}

const struct sockaddr *tw_netdev_address(const struct fi_info *info)
{
    const struct sockaddr *address = info->src_addr;
    uint32_t format = info->addr_format;
    if (!address || (format != FI_SOCKADDR && format != FI_SOCKADDR_IN && format != FI_SOCKADDR_IN6))
        return NULL;
    return address->sa_family == AF_INET || address->sa_family == AF_INET6 ? address : NULL;
}

static const uint8_t *bytes_of(const struct sockaddr *address, int family)
{
    return family == AF_INET ? (const uint8_t *)&((const struct sockaddr_in *)address)->sin_addr
                             : ((const struct sockaddr_in6 *)address)->sin6_addr.s6_addr;
}

struct tw_netdev tw_netdev_of(const struct fi_info *info)
{
    struct tw_netdev netdev = { 0 };
    const struct sockaddr *address = tw_netdev_address(info);
    struct ifaddrs *list;
    if (!address || getifaddrs(&list) != 0)
        return netdev;
    int family = address->sa_family;
    size_t length = family == AF_INET ? sizeof(struct in_addr) : sizeof(struct in6_addr);
    for (struct ifaddrs *each = list; each && !*netdev.name; each = each->ifa_next) {
        if (!each->ifa_addr || !each->ifa_netmask || each->ifa_addr->sa_family != family ||
            memcmp(bytes_of(each->ifa_addr, family), bytes_of(address, family), length) != 0)
            continue;
        snprintf(netdev.name, sizeof netdev.name, "%s", each->ifa_name);
        for (size_t i = 0; i < length; i++)
            netdev.subnet[i] = bytes_of(address, family)[i] & bytes_of(each->ifa_netmask, family)[i];
    }
    freeifaddrs(list);
    return netdev;
}

static bool has_interface(const char *class, const char *device, const char *interface)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "/sys/class/%s/%s/device/net/%s", class, device, interface);
    return access(path, F_OK) == 0;
}

bool tw_netdev_is_named(const struct fi_info *info, const char *name)
{
    const char *domain = info->domain_attr->name;
    const char *device = info->nic && info->nic->device_attr && info->nic->device_attr->name
                             ? info->nic->device_attr->name
                             : domain;
    /* Sandia OpenSHMEM takes a domain's name as a pattern, and job scripts carry those over. */
    if (strcmp(name, domain) == 0 || fnmatch(name, domain, 0) == 0 || strcmp(name, device) == 0)
        return true;
    /* The address also tells an adapter's ports and VLANs apart. */
    if (tw_netdev_address(info))
        return strcmp(name, tw_netdev_of(info).name) == 0;
    return has_interface("infiniband", device, name) || has_interface("cxi", device, name);
}

int tw_netdev_numa_node(const struct fi_info *info)
{
    char path[PATH_MAX];
    if (info->nic && info->nic->bus_attr && info->nic->bus_attr->bus_type == FI_BUS_PCI) {
        const struct fi_pci_attr *pci = &info->nic->bus_attr->attr.pci;
        snprintf(path, sizeof path, "/sys/bus/pci/devices/%04x:%02x:%02x.%x/numa_node", pci->domain_id,
                 pci->bus_id, pci->device_id, pci->function_id);
    } else {
        const char *name = info->domain_attr->name;
        /* verbs may give no bus address. */
        snprintf(path, sizeof path, "/sys/class/infiniband/%s/device/numa_node", name);
        if (access(path, F_OK) != 0)
            snprintf(path, sizeof path, "/sys/class/net/%s/device/numa_node", name);
    }
    return (int)read_number(path);
}
