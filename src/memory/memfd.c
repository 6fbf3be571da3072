#include "memory/memfd.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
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

int tw_memfd_open(int pe, int32_t pid, int32_t file)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd/%d", pid, file);
    int opened = open(path, O_RDWR | O_CLOEXEC);
    if (opened < 0 && (errno == EMFILE || errno == ENFILE || errno == ENOMEM))
        tw_fatal_system("open a neighbour's memory");
    if (opened < 0)
        tw_fatal("cannot open the memory of PE %d through %s: %s. If that PE is alive, make the executable "
                 "readable and not setuid, or set SHMEM_SHARED_PES=1.",
                 pe, path, strerror(errno));
    return opened;
}

char *tw_memfd_map(int file, size_t offset, size_t bytes, size_t alignment)
{
    size_t page = page_bytes(), kept = TW_ROUND_UP(bytes, page) + page,
           slack = TW_MAX(alignment, page) - page;
    char *area = mmap(NULL, kept + slack, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (area == MAP_FAILED)
        tw_fatal_system("reserve address space for shared memory");
    size_t skipped = -(uintptr_t)area & (slack + page - 1);
    char *base = area + skipped;
    if (skipped)
        munmap(area, skipped);
    if (skipped < slack)
        munmap(base + kept, slack - skipped);
    if (mmap(base, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, (off_t)offset) == MAP_FAILED)
        tw_fatal_system("map shared memory");
    madvise(base, bytes, MADV_DONTDUMP);
    return base;
}

void tw_memfd_unmap(void *base, size_t bytes) { munmap(base, bytes + page_bytes()); }
