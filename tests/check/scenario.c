#include "scenario.h"

#include <string.h>

int me, pes;

static struct {
    const char *name;
    void (*body)(void);
} scenarios[64];
static int count;

void scenario_register(const char *name, void (*body)(void))
{
    scenarios[count].name = name;
    scenarios[count++].body = body;
}

int main(int argc, char **argv)
{
    int chosen = 0;
    while (argc == 2 && chosen < count && strcmp(scenarios[chosen].name, argv[1]) != 0)
        chosen++;
    if (argc != 2 || chosen == count) {
        fprintf(stderr, "Name one scenario.\n");
        return 2;
    }
    shmem_init();
    me = shmem_my_pe();
    pes = shmem_n_pes();
    shmem_barrier_all();
    scenarios[chosen].body();
    shmem_finalize();
    return 0;
}
