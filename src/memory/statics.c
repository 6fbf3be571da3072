/* The data is copied and mapped by raw system calls, because sanitizers object to a copy across their red
 * zones. With libtwill.a this file's own variables move too, so none changes between a copy and its mapping.
 */
#include "memory/statics.h"

#include "base/error.h"
#include "memory/memfd.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

struct tw_statics tw_statics = { .file = -1 };
static bool shared;
static ino_t file_inode;
static TW_THREAD_LOCAL char *fork_copy;

static bool transfer(long call, int file, char *memory, size_t bytes, size_t offset)
{
    for (size_t done = 0; done < bytes;) {
        long moved = syscall(call, file, memory + done, bytes - done, offset + done);
        if (moved <= 0 && errno != EINTR)
            return false;
        done += moved > 0 ? (size_t)moved : 0;
    }
    return true;
}

__attribute__((no_sanitize("address", "thread"))) static bool is_zero(const char *page, size_t bytes)
{
    const volatile uint64_t *words = (const volatile uint64_t *)page;
    for (size_t i = 0; i < bytes / sizeof *words; i++)
        if (words[i])
            return false;
    return true;
}

/* Skips pages of zeros, and does not even read the pages of .bss that the kernel says were never touched. */
static bool save(const struct tw_space *space, const char *bss, int file, size_t file_offset)
{
    enum { CHUNK = 512 };
    const uint64_t present_or_swapped = UINT64_C(3) << 62;
    size_t page = (size_t)sysconf(_SC_PAGESIZE), pages = space->bytes / page;
    int pagemap = shared || pages < CHUNK ? -1 : open("/proc/self/pagemap", O_RDONLY | O_CLOEXEC);
    bool good = true;
    for (size_t first = 0; first < pages && good; first += CHUNK) {
        uint64_t entries[CHUNK];
        size_t count = TW_MIN((size_t)CHUNK, pages - first), bytes = count * sizeof *entries;
        off_t at = (off_t)(((uintptr_t)space->base / page + first) * sizeof *entries);
        bool known = pagemap >= 0 && pread(pagemap, entries, bytes, at) == (ssize_t)bytes;
        for (size_t i = 0; i < count && good; i++) {
            size_t offset = (first + i) * page;
            bool untouched = known && space->base + offset >= bss && !(entries[i] & present_or_swapped);
            if (!untouched && !is_zero(space->base + offset, page))
                good = transfer(SYS_pwrite64, file, space->base + offset, page, file_offset + offset);
        }
    }
    if (pagemap >= 0)
        close(pagemap);
    return good;
}

static int protection_of(const struct tw_space *space)
{
    return PROT_READ | (space->writable ? PROT_WRITE : 0);
}

static bool has_file(void)
{
    struct stat status;
    return shared && fstat(tw_statics.file, &status) == 0 && status.st_ino == file_inode;
}

static bool share(void)
{
    tw_image_read(&tw_statics.image);
    tw_statics.file_bytes = 0;
    for (unsigned i = 0; i < tw_statics.image.count; i++) {
        tw_statics.file_offsets[i] = tw_statics.file_bytes;
        tw_statics.file_bytes += tw_statics.image.spaces[i].identical ? 0 : tw_statics.image.spaces[i].bytes;
    }
    struct stat status;
    int file = tw_memfd_create("twill-statics", tw_statics.file_bytes);
    if (file < 0 || fstat(file, &status) != 0)
        return false;

    sigset_t all, before; /* a handler's write between the copy and the mapping would be lost */
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool good = true;
    for (unsigned i = 0; i < tw_statics.image.count && good; i++) {
        const struct tw_space *space = &tw_statics.image.spaces[i];
        good = space->identical || (save(space, tw_statics.image.bss, file, tw_statics.file_offsets[i]) &&
                                    syscall(SYS_mmap, space->base, space->bytes, protection_of(space),
                                            MAP_SHARED | MAP_FIXED, file, tw_statics.file_offsets[i]) != -1);
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!good)
        tw_fatal_system("move the program's static data into shared memory");
    tw_statics.file = file;
    file_inode = status.st_ino;
    shared = true;
    return true;
}

static bool read_file_into(char *copy)
{
    for (off_t end = 0, start; (start = lseek(tw_statics.file, end, SEEK_DATA)) >= 0;) {
        end = lseek(tw_statics.file, start, SEEK_HOLE);
        if (end < 0 ||
            !transfer(SYS_pread64, tw_statics.file, copy + start, (size_t)(end - start), (size_t)start))
            return false;
    }
    return errno == ENXIO;
}

/* For a program that has closed our descriptor. */
__attribute__((no_sanitize("address", "thread"))) static void read_memory_into(char *copy)
{
    for (unsigned i = 0; i < tw_statics.image.count; i++) {
        const struct tw_space *space = &tw_statics.image.spaces[i];
        const volatile uint64_t *from = (const volatile uint64_t *)space->base;
        uint64_t *to = (uint64_t *)(copy + tw_statics.file_offsets[i]);
        for (size_t word = 0; !space->identical && word < space->bytes / sizeof *to; word++)
            if (from[word])
                to[word] = from[word];
    }
}

/* The copy is taken before the fork: afterwards the parent would already be changing the original. */
static void before_fork(void)
{
    if (!shared)
        return;
    int error = errno;
    fork_copy = mmap(NULL, tw_statics.file_bytes, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (fork_copy == MAP_FAILED)
        tw_fatal_system("copy the program's static data for a forked child");
    if (!has_file() || !read_file_into(fork_copy))
        read_memory_into(fork_copy);
    errno = error;
}

static void after_fork_in_parent(void)
{
    if (fork_copy)
        munmap(fork_copy, tw_statics.file_bytes);
    fork_copy = NULL;
}

static void after_fork_in_child(void)
{
    if (!fork_copy)
        return;
    for (unsigned i = 0; i < tw_statics.image.count; i++) {
        const struct tw_space *space = &tw_statics.image.spaces[i];
        if (space->identical)
            continue;
        if (syscall(SYS_mremap, fork_copy + tw_statics.file_offsets[i], space->bytes, space->bytes,
                    MREMAP_MAYMOVE | MREMAP_FIXED, space->base) == -1)
            _exit(1);
        syscall(SYS_mprotect, space->base, space->bytes, protection_of(space));
    }
    if (has_file())
        close(tw_statics.file);
    shared = false;
    fork_copy = NULL;
}

/* A failure here is met again, and reported, at initialisation. */
__attribute__((constructor(101))) static void share_at_load(void)
{
    pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child);
    int error = errno;
    share();
    errno = error;
}

const char *tw_statics_share(void)
{
    if (!has_file() && !share())
        tw_fatal_system("create shared memory for the program's static data");
    return NULL;
}
