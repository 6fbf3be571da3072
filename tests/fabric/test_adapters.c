/* How a host's PEs share out its adapters. */
#include "harness/command.h"
#include "transport/adapters.h"

#include <stdlib.h>

enum { MOST = 8 };

struct adapter {
    char *name;
    int numa_node;
    size_t speed;
};

/* Two sockets of four NUMA nodes of 16 CPUs. A CPU of -1 stands for all. */
static const char *choice(const struct adapter *adapters, int cpu, unsigned pe)
{
    struct fi_domain_attr domains[MOST];
    struct fi_info infos[MOST];
    struct tw_device devices[MOST];
    size_t count = 0;
    for (; adapters[count].name; count++) {
        domains[count].name = adapters[count].name;
        infos[count].domain_attr = &domains[count];
        devices[count] = (struct tw_device){ &infos[count], .is_rdma = true, .speed = adapters[count].speed,
                                             .numa_node = adapters[count].numa_node };
    }
    cpu_set_t cpus;
    CPU_ZERO(&cpus);
    for (int each = 0; each < 128; each++)
        if (cpu < 0 || cpu == each)
            CPU_SET(each, &cpus);
    setenv("HWLOC_SYNTHETIC", "package:2 numa:4 core:16 pu:1", 1);
    tw_devices_sort(devices, count, &cpus, pe);
    return devices[0].info->domain_attr->name;
}

#define ADAPTERS(...) ((const struct adapter[]){ __VA_ARGS__, { NULL, 0, 0 } })

Test(adapters, the_nearest_comes_first_though_it_is_on_another_numa_node)
{
    const struct adapter *host = ADAPTERS({ "a", 1, 0 }, { "b", 3, 0 }, { "c", 6, 0 });
    for (unsigned pe = 0; pe < 4; pe++) {
        cr_expect_str_eq(choice(host, 20, pe), "a");
        cr_expect_str_eq(choice(host, 50, pe), "b");
        cr_expect_str_eq(choice(host, 70, pe), "c");
        cr_expect_str_neq(choice(host, 0, pe), "c");
    }
}

Test(adapters, a_slow_one_is_not_shared_out)
{
    for (unsigned pe = 0; pe < 4; pe++)
        cr_expect_str_eq(choice(ADAPTERS({ "slow", 0, 25 }, { "fast", 7, 200 }), 0, pe), "fast");
}

/* One of the four has two addresses. The PEs are bound or not, and lie on the host in a block or in turn. */
Test(adapters, equals_get_equal_shares)
{
    const struct adapter *host =
        ADAPTERS({ "a", 0, 0 }, { "a", 0, 0 }, { "b", 0, 0 }, { "c", 4, 0 }, { "d", 4, 0 });
    for (int is_bound = 0; is_bound < 2; is_bound++)
        for (unsigned stride = 1; stride <= 1024; stride *= 32) {
            int shares[4] = { 0 };
            for (int i = 0; i < 16; i++)
                shares[*choice(host, is_bound ? 8 * i : -1, (unsigned)i * stride + 16384) - 'a']++;
            for (int i = 0; i < 4; i++)
                cr_expect_eq(shares[i], 4, "adapter %d has %d at a stride of %u", i, shares[i], stride);
        }
}

Test(adapters, a_job_uses_them_all)
{
    struct outcome job =
        RUN(.program = "direct", .argv = LIST("*.lone_puts_*"), .pes = 4, .path = PATH_FABRIC,
            .env = LIST(STRICT_FABRIC, "TWILL_STRICT=verbs", "TWILL_STRICT_ADAPTERS=2", "SHMEM_DEBUG=1"));
    EXPECT_STATUS(job, 0);
    cr_expect_eq(count_occurrences(job.err, "verbs;ofi_rxm on lo;"), 2);
    cr_expect_eq(count_occurrences(job.err, "verbs;ofi_rxm on lo+;"), 2);
}
