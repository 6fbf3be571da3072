/* The job of bench/scale: starts, scatters atomics over all PEs, and exchanges blocks of 1 KiB. Each PE
 * prints one line of NAME=COUNT words. The argument is the number of atomics of each PE. It is linked with
 * the static library, to read its counters and to see its allocations. */
#include "base/hash.h"
#include "job/job.h"
#include "job/launcher.h"
#include "launch/programs/allocations.h"
#include "transport/net.h"

#include <dirent.h>
#include <inttypes.h>
#include <shmem.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

enum { TABLE_WORDS = 4096, BLOCK_BYTES = 1024 };

static char line[1024];

static void report(const char *name, uint64_t count)
{
    snprintf(line + strlen(line), sizeof line - strlen(line), " %s=%" PRIu64, name, count);
}

static uint64_t private_resident_bytes(void)
{
    uint64_t kib = 0;
    FILE *status = fopen("/proc/self/status", "re");
    for (char text[256]; status && fgets(text, sizeof text, status);)
        if (strncmp(text, "RssAnon:", strlen("RssAnon:")) == 0)
            kib = strtoull(text + strlen("RssAnon:"), NULL, 10);
    if (status)
        fclose(status);
    return kib << 10;
}

static uint64_t count_sockets(void)
{
    uint64_t count = 0;
    DIR *files = opendir("/proc/self/fd");
    for (struct dirent *file; files && (file = readdir(files));) {
        int type, descriptor = (int)strtol(file->d_name, NULL, 10);
        count += file->d_name[0] != '.' &&
                 getsockopt(descriptor, SOL_SOCKET, SO_TYPE, &type, &(socklen_t){ sizeof type }) == 0;
    }
    if (files)
        closedir(files);
    return count;
}

static void report_start(void)
{
    struct tw_launcher_counts launcher = tw_launcher_counts();
    report("fences", launcher.fences);
    report("launcher_gets", launcher.gets);
    report("launcher_calls", launcher.fences + launcher.puts + launcher.gets);
    report("launcher_bytes", launcher.bytes_put + launcher.bytes_got);
    report("allocated_at_start", allocated_bytes());
    report("connections_at_start", tw_net_counts().connections);
}

static void scatter_atomics(long count)
{
    static long sum, total;
    long *table = shmem_calloc(TABLE_WORDS, sizeof *table);
    uint64_t before = tw_net_counts().messages, remote = 0;
    for (long i = 0; i < count; i++) {
        uint64_t draw = tw_hash(tw_hash(0, (uint64_t)shmem_my_pe()), (uint64_t)i);
        int pe = (int)(draw / TABLE_WORDS % (uint64_t)shmem_n_pes());
        remote += !tw_job_is_neighbour(pe);
        shmem_long_atomic_inc(&table[draw % TABLE_WORDS], pe);
    }
    shmem_barrier_all();
    report("remote_atomics", remote);
    report("messages", tw_net_counts().messages - before);
    for (int i = 0; i < TABLE_WORDS; i++)
        sum += table[i];
    shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &total, &sum, 1);
    if (total != count * shmem_n_pes()) {
        fprintf(stderr, "%ld atomics arrived, of %ld\n", total, count * shmem_n_pes());
        shmem_global_exit(1);
    }
}

static void exchange_blocks(void)
{
    size_t pes = (size_t)shmem_n_pes();
    unsigned char *source = shmem_malloc(2 * pes * BLOCK_BYTES), *dest = source + pes * BLOCK_BYTES;
    for (size_t pe = 0; pe < pes; pe++)
        memset(source + pe * BLOCK_BYTES, shmem_my_pe() + 3 * (int)pe, BLOCK_BYTES);
    shmem_alltoallmem(SHMEM_TEAM_WORLD, dest, source, BLOCK_BYTES);
    for (size_t at = 0; at < pes * BLOCK_BYTES; at++) {
        if (dest[at] != (unsigned char)(at / BLOCK_BYTES + 3 * (size_t)shmem_my_pe())) {
            fprintf(stderr, "byte %zu of the alltoall is wrong\n", at);
            shmem_global_exit(1);
        }
    }
    shmem_barrier_all();
}

int main(int argc, char **argv)
{
    shmem_init();
    report_start();
    scatter_atomics(argc > 1 ? strtol(argv[1], NULL, 10) : 1000);
    exchange_blocks();
    report("connections", tw_net_counts().connections);
    report("sockets", count_sockets());
    report("allocated", allocated_bytes());
    report("resident", private_resident_bytes());
    report("array_bytes_for_each_pe", element_bytes_of_arrays((size_t)shmem_n_pes()));
    printf("pe=%d%s\n", shmem_my_pe(), line);
    shmem_finalize();
    return 0;
}
