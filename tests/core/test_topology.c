/* hwloc takes a synthetic machine to be this one, with CPU 0 in one package and CPU 1 in the other. */
#include "job/job.h"
#include "job/topology.h"

#include <criterion/criterion.h>
#include <sched.h>
#include <stdlib.h>

static struct tw_location location_on(unsigned long mask)
{
    cpu_set_t cpus, bound;
    CPU_ZERO(&cpus);
    for (int cpu = 0; cpu < 2; cpu++)
        if (mask >> cpu & 1)
            CPU_SET(cpu, &cpus);
    if (sched_setaffinity(0, sizeof cpus, &cpus) != 0 || sched_getaffinity(0, sizeof bound, &bound) != 0 ||
        !CPU_EQUAL(&cpus, &bound))
        cr_skip_test("CPUs 0 and 1 are not both available");
    setenv("HWLOC_SYNTHETIC", "package:2 l3:2 core:2 pu:1(indexes=0,2,4,6,1,3,5,7)", 1);
    setenv("HWLOC_THISSYSTEM", "1", 1);
    tw_job.neighbour_count = 1;
    void *shared = calloc(1, tw_topology_shared_bytes());
    tw_topology_start(shared);
    struct tw_location location = tw_topology_location(0);
    free(shared);
    return location;
}

Test(topology, a_bound_pe_lies_in_its_package_and_cache)
{
    struct tw_location first = location_on(1), second = location_on(2);
    cr_expect_arr_eq(first.domains, ((int[]){ 0, 0, -1, -1 }), sizeof first.domains);
    cr_expect_arr_eq(second.domains, ((int[]){ 1, 2, -1, -1 }), sizeof second.domains);
}

Test(topology, a_pe_that_spans_packages_lies_in_none)
{
    struct tw_location both = location_on(3);
    cr_expect_arr_eq(both.domains, ((int[]){ -1, -1, -1, -1 }), sizeof both.domains);
}
