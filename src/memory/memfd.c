#include "memory/memfd.h"

#include "base/error.h"
#include "memory/annotate.h"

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

static int create(const char *name, size_t bytes, unsigned flags)
{
    if (bytes > tw_memfd_limit()) { /* ftruncate would raise SIGXFSZ */
        errno = EFBIG;
        return -1;
    }
    int file = memfd_create(name, MFD_CLOEXEC | flags);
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

int tw_memfd_create(const char *name, size_t bytes) { return create(name, bytes, 0); }

int tw_memfd_create_huge(const char *name)
{
    const unsigned of_2_mib = 21u << 26; /* MFD_HUGE_2MB, which glibc does not define */
    return create(name, 0, MFD_HUGETLB | of_2_mib);
}

int tw_memfd_keep(int file) { return fcntl(file, F_DUPFD_CLOEXEC, STDERR_FILENO + 1); }

struct tw_memfd tw_memfd_identify(int file)
{
    struct stat status;
    return fstat(file, &status) == 0 ? (struct tw_memfd){ file, status.st_dev, status.st_ino }
                                     : (struct tw_memfd){ .file = -1 };
}

bool tw_memfd_measure(struct tw_memfd memfd, size_t *bytes)
{
    struct stat status;
    if (fstat(memfd.file, &status) != 0 || status.st_dev != memfd.device || status.st_ino != memfd.inode)
        return false;
    *bytes = (size_t)status.st_blocks * 512;
    return true;
}

bool tw_memfd_is_open(struct tw_memfd memfd) { return tw_memfd_measure(memfd, &(size_t){ 0 }); }

void tw_memfd_close(struct tw_memfd memfd)
{
    if (tw_memfd_is_open(memfd))
        close(memfd.file);
}

size_t tw_memfd_resident_bytes(const void *unit)
{
    enum { UNIT_BYTES = 2 << 20, SMALLEST_PAGE_BYTES = 4096 };
    unsigned char pages[UNIT_BYTES / SMALLEST_PAGE_BYTES] = { 0 };
    size_t resident = 0;
    if (mincore((void *)unit, UNIT_BYTES, pages) != 0)
        return 0;
    for (size_t i = 0; i < TW_COUNT(pages); i++)
        resident += pages[i] & 1;
    return resident * page_bytes();
}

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

void tw_memfd_map_over(void *base, int file, size_t offset, size_t bytes)
{
    /* Memcheck follows an mprotect byte by byte, which takes minutes for a whole heap. */
    if (tw_is_under_memcheck() ? mmap(base, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file,
                                      (off_t)offset) == MAP_FAILED
                               : !map_unlocked(base, bytes, MAP_SHARED, file, offset) ||
                                     mprotect(base, bytes, PROT_READ | PROT_WRITE) != 0)
        tw_fatal_system("map shared memory");
    madvise(base, bytes, MADV_DONTDUMP);
}

char *tw_memfd_map(int file, size_t offset, size_t bytes, size_t alignment)
{
    size_t page = page_bytes(), kept = TW_ROUND_UP(bytes, page) + page,
           slack = TW_MAX(alignment, page) - page;
    char *area = tw_memfd_reserve(kept + slack);
    if (!area)
        tw_fatal_system("reserve address space for shared memory");
    size_t skipped = (offset - (uintptr_t)area) & (slack + page - 1);
    char *base = area + skipped;
    if (skipped)
        munmap(area, skipped);
    if (skipped < slack)
        munmap(base + kept, slack - skipped);
    tw_memfd_map_over(base, file, offset, bytes);
    return base;
}

void tw_memfd_unmap(void *base, size_t bytes) { munmap(base, bytes + page_bytes()); }
