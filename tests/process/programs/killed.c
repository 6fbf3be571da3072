/* PE 2 is killed as the PEs begin to map each other's memory, and takes a while to die. */
#include <shmem.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { BALLAST_BYTES = 256 << 20 };
static bool victim;

/* Twill first gives this advice for its own heap, just before it opens its neighbours'. */
int madvise(void *address, size_t bytes, int advice)
{
    if (advice == MADV_HUGEPAGE && victim)
        raise(SIGKILL);
    if (advice == MADV_HUGEPAGE)
        usleep(2000);
    return (int)syscall(SYS_madvise, address, bytes, advice);
}

int main(void)
{
    const char *rank = getenv("PMIX_RANK");
    victim = rank && strcmp(rank, "2") == 0;
    if (victim && mmap(NULL, BALLAST_BYTES, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0) == MAP_FAILED)
        return 3;
    shmem_init();
}
