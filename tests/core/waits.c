#include "harness/case.h"

#include <sys/resource.h>
#include <unistd.h>

static long sleeps(void)
{
    struct rusage usage;
    REQUIRE(getrusage(RUSAGE_THREAD, &usage) == 0);
    return usage.ru_nvcsw;
}

/* A slow turn of a wait is also how a peer's get shows, which keeps a waiter up. */
CASE(a_wait_with_a_slow_condition_still_sleeps)
{
    enum { WORDS = 20000, ENOUGH = 20 };
    static long words[WORDS], slept;
    for (long round = 1; !slept; round++) {
        long before = sleeps();
        if (my_pe == 0) {
            shmem_long_wait_until_any(words, WORDS, NULL, SHMEM_CMP_EQ, round);
            slept = sleeps() - before >= ENOUGH;
        } else if (my_pe == 1) {
            usleep(50000);
            shmem_long_p(&words[0], round, 0);
        }
        shmem_long_broadcast(SHMEM_TEAM_WORLD, &slept, &slept, 1, 0);
    }
}
