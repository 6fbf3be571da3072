#include "memory/memfd.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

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
    if (file >= 0 && file <= STDERR_FILENO) {
        int low = file;
        file = tw_memfd_keep(low);
        close(low);
    }
    if (file >= 0 && (fchmod(file, S_IRUSR | S_IWUSR) != 0 || ftruncate(file, (off_t)bytes) != 0)) {
        close(file);
        return -1;
    }
    return file;
}

int tw_memfd_keep(int file) { return fcntl(file, F_DUPFD_CLOEXEC, STDERR_FILENO + 1); }

/* After mlockall(MCL_FUTURE), a new mapping is made resident and counts against ulimit -l. Neither happens
 * to a page that is unlocked first and then grown. */
static void *map_unlocked(void *address, size_t bytes, int flags, int file, size_t offset)
{
    void *seed = mmap(NULL, page_bytes(), PROT_NONE, flags, file, (off_t)offset);
    if (seed == MAP_FAILED)
        return NULL;
    munlock(seed, page_bytes());
    /* Directly, because UCX replaces mremap with a function that drops the last argument. */
    void *grown = (void *)syscall(SYS_mremap, seed, page_bytes(), bytes,
                                  MREMAP_MAYMOVE | (address ? MREMAP_FIXED : 0), address);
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
