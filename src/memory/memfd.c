#include "memory/memfd.h"

#include "base/error.h"
#include "base/sleep.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define LAUNCHER_REPORT_NS (10 * TW_SECOND)

static size_t page_bytes(void) { return (size_t)sysconf(_SC_PAGESIZE); }

size_t tw_memfd_limit(void)
{
    struct rlimit limit;
    return getrlimit(RLIMIT_FSIZE, &limit) == 0 ? (size_t)limit.rlim_cur : SIZE_MAX;
}

int tw_memfd_create(const char *name, size_t bytes)
{
    if (bytes > tw_memfd_limit()) { /* ftruncate would raise SIGXFSZ */
        errno = EFBIG;
        return -1;
    }
    int file = memfd_create(name, MFD_CLOEXEC);
    if (file >= 0 && file <= STDERR_FILENO) { /* a closed standard stream must not come to mean our memory */
        int low = file;
        file = fcntl(low, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        close(low);
    }
    if (file >= 0 && (fchmod(file, S_IRUSR | S_IWUSR) != 0 || ftruncate(file, (off_t)bytes) != 0)) {
        close(file);
        return -1;
    }
    return file;
}

enum process_state { RUNNING, EXITING, ENDED };

/* A process gives up its memory and descriptors well before its parent hears that it has ended. */
static enum process_state state_of(int32_t pid)
{
    enum { PF_EXITING = 4 };
    char path[64], text[512] = "";
    snprintf(path, sizeof path, "/proc/%d/stat", pid);
    FILE *file = fopen(path, "re");
    if (!file)
        return kill(pid, 0) != 0 && errno == ESRCH ? ENDED : RUNNING; /* /proc may hide it */
    const char *field = fgets(text, sizeof text, file) ? strrchr(text, ')') : NULL;
    fclose(file);
    for (int i = 0; field && i < 7; i++) /* from the name to the flags */
        field = strchr(field + 1, ' ');
    if (!field || strstr(text, ") Z "))
        return ENDED;
    return strtoul(field, NULL, 10) & PF_EXITING ? EXITING : RUNNING;
}

/* The launcher knows how the PE ended, so it is given the time to report that first. */
static void await_launcher_if_dead(int pe, int32_t pid)
{
    if (state_of(pid) == RUNNING)
        return;
    while (state_of(pid) == EXITING)
        tw_sleep_ns(10 * TW_MILLISECOND);
    tw_sleep_ns(LAUNCHER_REPORT_NS);
    tw_fatal(
        "PE %d ended during start-up. See the launcher's report, and the kernel's log for a lack of memory.",
        pe);
}

int tw_memfd_open(int pe, int32_t pid, int32_t file)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd/%d", pid, file);
    int opened = open(path, O_RDWR | O_CLOEXEC), error = errno;
    if (opened >= 0)
        return opened;
    if (error == EMFILE || error == ENFILE || error == ENOMEM)
        tw_fatal_system("open a neighbour's memory");
    await_launcher_if_dead(pe, pid);
    tw_fatal(
        "cannot open the memory of PE %d through %s: %s. Make the executable readable and not setuid, or "
        "set SHMEM_SHARED_PES=1.",
        pe, path, strerror(error));
}

/* After mlockall(MCL_FUTURE), a new mapping is made resident and counts against ulimit -l. Neither happens
 * to a page that is unlocked first and then grown. */
static void *map_unlocked(void *place, size_t bytes, int flags, int file, size_t offset)
{
    void *seed = mmap(NULL, page_bytes(), PROT_NONE, flags, file, (off_t)offset);
    if (seed == MAP_FAILED)
        return NULL;
    munlock(seed, page_bytes());
    void *grown = mremap(seed, page_bytes(), bytes, MREMAP_MAYMOVE | (place ? MREMAP_FIXED : 0), place);
    if (grown == MAP_FAILED)
        munmap(seed, page_bytes());
    return grown == MAP_FAILED ? NULL : grown;
}

void *tw_memfd_reserve(size_t bytes)
{
    return map_unlocked(NULL, bytes, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
}

char *tw_memfd_map(int file, size_t offset, size_t bytes, size_t alignment)
{
    size_t page = page_bytes(), kept = TW_ROUND_UP(bytes, page) + page,
           slack = TW_MAX(alignment, page) - page;
    char *area = tw_memfd_reserve(kept + slack);
    if (!area)
        tw_fatal_system("reserve address space for shared memory");
    size_t skipped = -(uintptr_t)area & (slack + page - 1);
    char *base = area + skipped;
    if (skipped)
        munmap(area, skipped);
    if (skipped < slack)
        munmap(base + kept, slack - skipped);
    if (!map_unlocked(base, bytes, MAP_SHARED, file, offset) ||
        mprotect(base, bytes, PROT_READ | PROT_WRITE) != 0)
        tw_fatal_system("map shared memory");
    madvise(base, bytes, MADV_DONTDUMP);
    return base;
}

void tw_memfd_unmap(void *base, size_t bytes) { munmap(base, bytes + page_bytes()); }
