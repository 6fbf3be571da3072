/* Describes this build of Twill, its settings and the fabrics it could use, as "key: value" lines. */
#include "base/settings.h"
#include "memory/huge.h"
#include "memory/hugetlb.h"
#include "transport/net.h"

#include <hwloc.h>
#include <inttypes.h>
#include <pmix.h>
#include <shmem.h>

static const char usage[] = "Usage: oshinfo [--help | --version]\n"
                            "Prints Twill's version, build options and settings, and which huge pages and\n"
                            "libfabric providers it can use on this host.\n";

static void describe_huge_pages(void)
{
    const char *obstacle = tw_huge_obstacle();
    printf("transparent huge pages: %s%s\n", obstacle ? "no, " : "yes", obstacle ? obstacle : "");
    struct tw_hugetlb_pool pool = tw_hugetlb_pool();
    if (pool.pages)
        printf("reserved huge pages: up to %" PRIu64 " of 2 MiB, with %" PRIu64 " free now\n", pool.pages,
               pool.available);
    else
        puts("reserved huge pages: none of 2 MiB");
}

static int describe(void)
{
    char problem[512];
    if (!tw_settings_read(problem, sizeof problem)) {
        fprintf(stderr, "oshinfo: %s\n", problem);
        return 1;
    }
    tw_settings_warn_of_ignored();
    printf("version: %s\n", TWILL_VERSION);
    printf("openshmem: %d.%d\n", SHMEM_MAJOR_VERSION, SHMEM_MINOR_VERSION);
    printf("build: %s\n", TWILL_BUILD_OPTIONS);
    printf("pmix: %s\n", PMIx_Get_version());
    printf("hwloc: %s\n", HWLOC_VERSION);
    describe_huge_pages();
    tw_net_describe(tw_settings.provider, tw_settings.interface, tw_settings.atomics == TW_ATOMICS_FABRIC,
                    stdout);
    tw_settings_print(stdout);
    return 0;
}

int main(int count, char **arguments)
{
    int status = 0;
    if (count == 1) {
        status = describe();
    } else if (count == 2 && strcmp(arguments[1], "--version") == 0) {
        puts("oshinfo (Twill) " TWILL_VERSION);
    } else if (count == 2 && strcmp(arguments[1], "--help") == 0) {
        fputs(usage, stdout);
    } else {
        fprintf(stderr, "oshinfo: %s is not expected. See oshinfo --help.\n", arguments[count - 1]);
        return 2;
    }
    if (fflush(stdout) != 0) {
        perror("oshinfo: cannot write");
        return 1;
    }
    return status;
}
