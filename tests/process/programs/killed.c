/* PE 2 is killed as the PEs begin to map each other's memory, and takes a while to die. */
#include <shmem.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

enum { BALLAST_BYTES = 256 << 20, AF_UNIX = 1 }; /* sys/socket.h would declare another connect */
static bool victim;

/* Twill connects to an abstract Unix socket to get its neighbours' memory. */
int connect(int descriptor, const struct sockaddr_un *address, unsigned bytes)
{
    bool is_abstract = address->sun_family == AF_UNIX && !address->sun_path[0];
    if (is_abstract && victim)
        raise(SIGKILL);
    if (is_abstract)
        usleep(2000);
    return (int)syscall(SYS_connect, descriptor, address, bytes);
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
