/* By system calls, because hwloc cannot read a policy back exactly: it reports "preferred" as "bound". */
#include "memory/numa.h"

#include "base/error.h"
#include "job/topology.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The kernel's numbers. Older headers lack some of them. */
enum { DEFAULT = 0, PREFERRED = 1, BIND = 2, INTERLEAVE = 3, WEIGHTED_INTERLEAVE = 6, MODE_MASK = 0xff };
enum { OF_ADDRESS = 2 };
enum { NODE_LIMIT = TW_NUMA_NODE_LIMIT, WORD_BITS = 64 };

static struct tw_numa_policy own;

/* The thread's policy, for NULL. Where the kernel or a container refuses the call, it is the default. */
struct tw_numa_policy tw_numa_policy_at(const void *address)
{
    struct tw_numa_policy policy = { .mode = DEFAULT };
    syscall(SYS_get_mempolicy, &policy.mode, policy.nodes, (long)NODE_LIMIT, address,
            address ? (long)OF_ADDRESS : 0L);
    return policy;
}

void tw_numa_apply(const struct tw_numa_policy *policy, void *base, size_t bytes)
{
    /* mbind reads one bit fewer than it is told. */
    if (policy->mode != DEFAULT &&
        syscall(SYS_mbind, base, bytes, (long)policy->mode, policy->nodes, NODE_LIMIT + 1L, 0L) != 0)
        tw_debug("memory: cannot set the NUMA policy: %s", strerror(errno));
}

void tw_numa_start(void)
{
    own = tw_numa_policy_at(NULL);
    if (own.mode != DEFAULT) {
        tw_debug("memory: keeps the process's own NUMA policy");
        return;
    }
    int node = tw_topology_numa_node();
    if (node < 0 || node >= NODE_LIMIT)
        return;
    own.mode = PREFERRED;
    own.nodes[node / WORD_BITS] = 1UL << node % WORD_BITS;
    tw_debug("memory: prefers NUMA node %d", node);
}

void tw_numa_place(void *base, size_t bytes) { tw_numa_apply(&own, base, bytes); }

bool tw_numa_interleaves(void)
{
    int mode = own.mode & MODE_MASK, nodes = 0;
    for (size_t i = 0; i < TW_COUNT(own.nodes); i++)
        nodes += __builtin_popcountl(own.nodes[i]);
    return nodes > 1 && (mode == INTERLEAVE || mode == WEIGHTED_INTERLEAVE);
}

enum { LINE_BYTES = 512 };

/* The rest of the first line that begins with the label, or NULL. */
static const char *find_line(const char *path, const char *label, char line[LINE_BYTES])
{
    FILE *file = fopen(path, "re");
    if (!file)
        return NULL;
    bool found = false;
    while (!found && fgets(line, LINE_BYTES, file))
        found = strncmp(line, label, strlen(label)) == 0;
    fclose(file);
    return found ? line + strlen(label) : NULL;
}

bool tw_numa_is_confined(void)
{
    char lines[2][LINE_BYTES];
    const char *allowed = find_line("/proc/self/status", "Mems_allowed_list:\t", lines[0]);
    const char *all = find_line("/sys/devices/system/node/has_memory", "", lines[1]);
    return (own.mode & MODE_MASK) == BIND || (allowed && all && strcmp(allowed, all) != 0);
}
