#include "base/membarrier.h"

#include "base/error.h"

#include <linux/membarrier.h>
#include <sys/syscall.h>
#include <unistd.h>

static bool available;

void tw_membarrier_register(void)
{
    available = syscall(SYS_membarrier, MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED, 0, 0) == 0;
}

bool tw_membarrier_is_available(void) { return available; }

void tw_membarrier(void)
{
    if (syscall(SYS_membarrier, MEMBARRIER_CMD_PRIVATE_EXPEDITED, 0, 0) != 0)
        tw_fatal_system("synchronise the PE's threads");
}
