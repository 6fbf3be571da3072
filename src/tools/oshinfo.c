/* Describes this build of Twill, its settings and the fabrics it could use, as "key: value" lines. */
#include "base/settings.h"
#include "transport/net.h"

#include <hwloc.h>
#include <pmix.h>
#include <shmem.h>

static const char usage[] = "Usage: oshinfo [--help | --version]\n"
                            "Prints Twill's version, build options and settings, and which libfabric\n"
                            "providers it can use on this host.\n";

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
