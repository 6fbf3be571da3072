#include "base/files.h"

#include "base/compiler.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

bool tw_can_open_files(int count)
{
    int spare[64], opened = 0;
    while (opened < TW_MIN(count, (int)TW_COUNT(spare)) && (spare[opened] = eventfd(0, EFD_CLOEXEC)) >= 0)
        opened++;
    for (int i = 0; i < opened; i++)
        close(spare[i]);
    return opened == count;
}

void tw_allow_open_files(long total)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= (rlim_t)total)
        return;
    limit.rlim_cur = TW_MIN((rlim_t)total, limit.rlim_max);
    setrlimit(RLIMIT_NOFILE, &limit);
}

uint64_t tw_number_in_file(const char *path)
{
    char text[32], *end = text;
    FILE *file = fopen(path, "re");
    if (!file)
        return UINT64_MAX;
    uint64_t number = fgets(text, sizeof text, file) ? strtoull(text, &end, 10) : 0;
    fclose(file);
    return end == text ? UINT64_MAX : number;
}
