/* Prints what the collectives cost, as CSV, on hosts of 128 PEs. See simulator.h.
 *
 *     simulate [--details] [HOSTS...]
 *
 * --details adds a column that says whether the results were checked, or the schedules only counted. */
#include "core/simulator.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

enum { HOST_PES = 128, MOST_HOSTS = 1024, WORD = 8, KIB = 1 << 10, MIB = 1 << 20 };

/* An alltoall's data grows as the square of the PEs. */
enum { CHECKED_ALLTOALL_BYTES = 256 * MIB };

static bool details;
static int hosts;

static int host_of(int pe, int hosts_so_far)
{
    (void)hosts_so_far;
    return pe / HOST_PES;
}

static void report(const char *series, struct cost cost)
{
    const char *metrics[] = { "steps", "messages", "bytes" };
    size_t values[] = { cost.steps, cost.messages, cost.bytes };
    const char *detail = cost.is_checked ? ",checked" : ",counted";
    for (int i = 0; i < 3; i++)
        printf("%s,%s,%d,%d,%zu%s\n", metrics[i], series, hosts * HOST_PES, hosts, values[i],
               details ? detail : "");
}

static struct cost alltoall(size_t bytes)
{
    size_t pes = (size_t)hosts * HOST_PES;
    return (pes * pes * bytes <= CHECKED_ALLTOALL_BYTES ? simulate_alltoall : count_alltoall)(
        tw_alltoall_method(simulated_layout(0), bytes, false),
        (struct tw_blocks){ WORD, bytes / WORD, WORD, WORD });
}

static void simulate(int count)
{
    hosts = count;
    simulate_job(hosts * HOST_PES, host_of);
    report("barrier", simulate_allreduce(0));
    report("sum 8 B", simulate_allreduce(WORD));
    report("sum 1 MiB", simulate_leader_allreduce(MIB));
    report("broadcast 8 B", simulate_leader_broadcast(WORD, 0));
    report("broadcast 1 MiB", simulate_leader_broadcast(MIB, 0));
    report("scan 8 B", simulate_scan(WORD));
    report("scan 1 MiB", simulate_scan(MIB));
    report("fcollect 1 B", simulate_allgather(1, true));
    report("alltoall 8 B", alltoall(WORD));
    report("alltoall 1 KiB", alltoall(KIB));
}

static int parse_hosts(const char *text)
{
    char *end;
    long count = strtol(text, &end, 10);
    if (*end || count < 2 || count > MOST_HOSTS) {
        fprintf(stderr, "simulate: '%s' is no number of hosts. Give --details, then numbers from 2 to %d.\n",
                text, MOST_HOSTS);
        exit(2);
    }
    return (int)count;
}

int main(int argc, char **argv)
{
    mallopt(M_TRIM_THRESHOLD, 1024 * MIB); /* each collective reuses the pages of the last */
    mallopt(M_MMAP_THRESHOLD, 16 * MIB);
    details = argc > 1 && strcmp(argv[1], "--details") == 0;
    int first = 1 + details;
    for (int i = first; i < argc; i++)
        parse_hosts(argv[i]);
    printf("metric,series,pes,hosts,value%s\n", details ? ",results" : "");
    for (int i = first; i < argc; i++)
        simulate(parse_hosts(argv[i]));
    for (int count = 2; first == argc && count <= MOST_HOSTS; count *= count == 2 ? 2 : 4)
        simulate(count);
    return 0;
}
