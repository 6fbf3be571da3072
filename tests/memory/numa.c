/* For a host of two NUMA nodes, with a PE bound to each. */
#include "probe.h"

#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#define BYTES (8 * MIB)

static char static_table[BYTES];

static int own_node(void)
{
    unsigned cpu, node = 0;
    syscall(SYS_getcpu, &cpu, &node, NULL);
    return (int)node;
}

/* As numactl would. The last PE interleaves, and the first is bound to the node that it does not run on. */
__attribute__((constructor)) static void set_policy(void)
{
    enum { BIND = 2, INTERLEAVE = 3 };
    unsigned long nodes = own_node() ? 3 : 2;
    if (getenv("TWILL_TEST_POLICY") &&
        syscall(SYS_set_mempolicy, own_node() ? INTERLEAVE : BIND, &nodes, 64L))
        abort();
}

/* Samples 15 pages apart, so that an interleaving shows. */
static int percent_on(int node, const char *start, size_t bytes)
{
    enum { NODE_OF_ADDRESS = 3 };
    size_t samples = 0, found = 0;
    for (size_t offset = 4096; offset < bytes; offset += (size_t)15 * 4096, samples++) {
        int actual = -1;
        REQUIRE(syscall(SYS_get_mempolicy, &actual, NULL, 0L, start + offset, (long)NODE_OF_ADDRESS) == 0);
        found += actual == node;
    }
    return samples ? (int)(100 * found / samples) : 0;
}

static void let_the_neighbour_fill(char *table, size_t bytes)
{
    static int node;
    node = own_node();
    shmem_barrier_all();
    REQUIRE(table && shmem_int_g(&node, next_pe) != node);
    memset(shmem_ptr(table, next_pe), 1, bytes);
    shmem_barrier_all();
}

CASE(pages_lie_on_their_owners_node)
{
    char *tables[] = { shmem_malloc(BYTES), static_table };
    for (int i = 0; i < 2; i++) {
        let_the_neighbour_fill(tables[i], BYTES);
        CHECK_EQ(percent_on(own_node(), tables[i], BYTES), 100);
        EVENTUALLY((map_pages(tables[i], BYTES), transparent_bytes(tables[i], BYTES) >= BYTES - 2 * MIB));
        CHECK_EQ(percent_on(own_node(), tables[i], BYTES), 100);
    }
    shmem_free(tables[0]);
}

CASE(reserved_pages_lie_on_their_owners_node)
{
    char *block = shmem_malloc(4 * BYTES);
    let_the_neighbour_fill(block, 4 * BYTES);
    CHECK_EQ(percent_on(own_node(), block, 4 * BYTES), 100);
    CHECK(reserved_bytes(block, 4 * BYTES) >= 4 * BYTES - 2 * MIB);
    shmem_free(block);
}

/* Needs TWILL_TEST_POLICY. */
CASE(the_programs_own_policy_holds)
{
    char *block = shmem_malloc(BYTES);
    let_the_neighbour_fill(block, BYTES);
    int percent = percent_on(1, block, BYTES);
    CHECK_THAT(own_node() ? percent > 40 && percent < 60 : percent == 100, "%d%% on node 1", percent);
    shmem_free(block);
}

/* Node 1 must have less than this free. */
CASE(a_full_node_spills)
{
    size_t bytes = 96 * MIB;
    char *block = shmem_malloc(bytes);
    REQUIRE(block);
    if (own_node() == 1) {
        for (size_t offset = 0; offset < bytes; offset += 4096)
            block[offset] = 1;
        CHECK(percent_on(0, block, bytes) > 0);
    }
    shmem_free(block);
}
