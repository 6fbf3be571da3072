#include "harness/case.h"

#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { WORDS = 20000, ENOUGH_SLEEPS = 100 };
static long words[WORDS];

static long sleeps_of_main_thread(void)
{
    static const char name[] = "voluntary_ctxt_switches:";
    FILE *file = fopen("/proc/self/status", "r");
    REQUIRE(file);
    long sleeps = -1;
    for (char line[256]; fgets(line, sizeof line, file);)
        if (strncmp(line, name, strlen(name)) == 0)
            sleeps = strtol(line + strlen(name), NULL, 10);
    fclose(file);
    REQUIRE(sleeps >= 0);
    return sleeps;
}

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    REQUIRE(clock_gettime(clock, &now) == 0);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* The bound is on the waiter's own CPU time, of which it needs a few milliseconds however busy the host is.
 */
static void *end_wait_once_asleep(void *cpu_clock)
{
    long enough = sleeps_of_main_thread() + ENOUGH_SLEEPS;
    double limit = seconds_on(*(clockid_t *)cpu_clock) + 0.5;
    while (seconds_on(*(clockid_t *)cpu_clock) < limit && sleeps_of_main_thread() < enough)
        usleep(5000);
    CHECK_THAT(sleeps_of_main_thread() >= enough, "the waiter kept its core");
    __atomic_store_n(&words[0], 1, __ATOMIC_RELEASE);
    return NULL;
}

/* A slow turn of a wait is also how a peer's get shows, which keeps a waiter up. */
CASE(a_wait_with_a_slow_condition_still_sleeps)
{
    if (my_pe != 0)
        return;
    clockid_t cpu_clock;
    pthread_t observer;
    REQUIRE(pthread_getcpuclockid(pthread_self(), &cpu_clock) == 0);
    REQUIRE(pthread_create(&observer, NULL, end_wait_once_asleep, &cpu_clock) == 0);
    shmem_long_wait_until_any(words, WORDS, NULL, SHMEM_CMP_EQ, 1);
    pthread_join(observer, NULL);
}

static cpu_set_t cpus_at_load;

__attribute__((constructor)) static void record_binding(void)
{
    sched_getaffinity(0, sizeof cpus_at_load, &cpus_at_load);
}

/* With more PEs than CPUs, shmem_init moves each of them. */
CASE(initialising_leaves_the_binding_as_it_was)
{
    cpu_set_t cpus;
    CHECK_EQ(sched_getaffinity(0, sizeof cpus, &cpus), 0);
    CHECK(CPU_EQUAL(&cpus, &cpus_at_load));
}
