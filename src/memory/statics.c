/* The data is copied and mapped by raw system calls, because sanitizers object to a copy across their red
 * zones, and a wrapper could want a lock that a stopped thread holds. With libtwill.a this file's own
 * variables move too, so none changes between a copy and its mapping. */
#include "memory/statics.h"

#include "base/cancel.h"
#include "base/error.h"
#include "base/stop_threads.h"
#include "memory/budget.h"
#include "memory/fork.h"
#include "memory/memfd.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

struct tw_statics tw_statics = { .file = -1 };
static pthread_mutex_t fork_lock = PTHREAD_MUTEX_INITIALIZER; /* the data is not moved during a fork */
static bool shared;
static bool has_earlier_fork_handlers;
static ino_t file_inode;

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
static bool save(const struct tw_segment *segment, const char *bss, int file, size_t file_offset)
{
    enum { CHUNK = 512 };
    const uint64_t present_or_swapped = UINT64_C(3) << 62;
    size_t page = (size_t)sysconf(_SC_PAGESIZE), pages = segment->bytes / page;
    long pagemap =
        shared || pages < CHUNK ? -1 : syscall(SYS_openat, AT_FDCWD, "/proc/self/pagemap", O_RDONLY);
    bool good = true;
    for (size_t first = 0; first < pages && good; first += CHUNK) {
        uint64_t entries[CHUNK];
        size_t count = TW_MIN((size_t)CHUNK, pages - first), bytes = count * sizeof *entries;
        off_t at = (off_t)(((uintptr_t)segment->base / page + first) * sizeof *entries);
        bool known = pagemap >= 0 && syscall(SYS_pread64, pagemap, entries, bytes, at) == (long)bytes;
        for (size_t i = 0; i < count && good; i++) {
            size_t offset = (first + i) * page;
            bool untouched = known && segment->base + offset >= bss && !(entries[i] & present_or_swapped);
            if (!untouched && !is_zero(segment->base + offset, page))
                good = transfer(SYS_pwrite64, file, segment->base + offset, page, file_offset + offset);
        }
    }
    if (pagemap >= 0)
        syscall(SYS_close, pagemap);
    return good;
}

static int protection_of(const struct tw_segment *segment)
{
    return PROT_READ | (segment->writable ? PROT_WRITE : 0);
}

static bool has_file(void)
{
    struct stat status;
    return shared && fstat(tw_statics.file, &status) == 0 && status.st_ino == file_inode;
}

static void read_layout(void)
{
    tw_image_read(&tw_statics.image);
    tw_statics.file_bytes = 0;
    for (unsigned i = 0; i < tw_statics.image.count; i++) {
        const struct tw_segment *segment = &tw_statics.image.segments[i];
        tw_statics.file_offsets[i] = tw_statics.file_bytes;
        tw_statics.file_bytes += segment->identical ? 0 : segment->bytes;
    }
    const struct tw_segment *data = &tw_statics.image.segments[0];
    TW_ASSERT(tw_statics.file_offsets[0] == 0);
    tw_statics.file_start = data->bytes < TW_STATICS_LARGE_BYTES ? 0 : (uintptr_t)data->base % TW_HEAP_UNIT;
}

struct move {
    int file;
    int error; /* 0 once every segment has moved */
};

/* A write between a segment's copy and its mapping would be lost, so nothing else may run. */
static void move_segments(void *argument)
{
    struct move *move = argument;
    for (unsigned i = 0; i < tw_statics.image.count; i++) {
        const struct tw_segment *segment = &tw_statics.image.segments[i];
        size_t offset = tw_statics.file_start + tw_statics.file_offsets[i];
        if (!segment->identical && (!save(segment, tw_statics.image.bss, move->file, offset) ||
                                    syscall(SYS_mmap, segment->base, segment->bytes, protection_of(segment),
                                            MAP_SHARED | MAP_FIXED, move->file, offset) == -1)) {
            move->error = errno;
            return;
        }
    }
    move->error = 0;
}

/* Takes over the descriptor. False if the other threads cannot be stopped. */
static bool move_into(int file)
{
    struct move move = { file, EINTR };
    if (!tw_run_with_threads_stopped(move_segments, &move)) {
        close(file);
        return false;
    }
    struct stat status;
    errno = move.error;
    if (move.error || fstat(file, &status) != 0)
        tw_fatal_system("move the program's static data into shared memory");
    tw_statics.file = file;
    file_inode = status.st_ino;
    shared = true;
    return true;
}

static int create_file(void)
{
    return tw_memfd_create("twill-statics", tw_statics.file_start + tw_statics.file_bytes);
}

static bool read_file_into(char *copy)
{
    off_t first = (off_t)tw_statics.file_start;
    for (off_t end = first, start; (start = lseek(tw_statics.file, end, SEEK_DATA)) >= 0;) {
        end = lseek(tw_statics.file, start, SEEK_HOLE);
        if (end < 0 || !transfer(SYS_pread64, tw_statics.file, copy + (start - first), (size_t)(end - start),
                                 (size_t)start))
            return false;
    }
    return errno == ENXIO;
}

/* For a program that has closed our descriptor. */
__attribute__((no_sanitize("address", "thread"))) static void read_memory_into(char *copy)
{
    for (unsigned i = 0; i < tw_statics.image.count; i++) {
        const struct tw_segment *segment = &tw_statics.image.segments[i];
        const volatile uint64_t *from = (const volatile uint64_t *)segment->base;
        uint64_t *to = (uint64_t *)(copy + tw_statics.file_offsets[i]);
        for (size_t word = 0; !segment->identical && word < segment->bytes / sizeof *to; word++)
            if (from[word])
                to[word] = from[word];
    }
}

/* The copy is taken before the fork: afterwards the parent would already be changing the original. */
static void before_fork(void)
{
    int error = errno;
    tw_cancel_disable();
    pthread_mutex_lock(&fork_lock);
    if (shared) {
        char *copy = tw_fork_prepare(tw_statics.image.segments, tw_statics.image.count);
        if (!has_file() || !read_file_into(copy))
            read_memory_into(copy);
    }
    errno = error;
}

static void after_fork_in_parent(void)
{
    tw_fork_parent();
    pthread_mutex_unlock(&fork_lock);
    tw_cancel_restore();
}

TW_UNINSTRUMENTED static void after_fork_in_child(void)
{
    tw_fork_child();
    if (has_file())
        close(tw_statics.file);
    shared = false;
    pthread_mutex_unlock(&fork_lock);
    tw_cancel_restore();
}

/* The copy for a child must be taken after every prepare handler that writes the data, and handlers run in
 * reverse order of registration. So libtwill.so is linked to be initialised first, and an executable that
 * may have registered a handler before it loaded Twill keeps its data private.
 *
 * With other threads running, the move is left to initialisation, where any failure here is reported too. */
__attribute__((constructor(101))) static void share_at_load(void)
{
    if (tw_statics.image.count)
        return;
    int error = errno;
    pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child);
    read_layout();
    has_earlier_fork_handlers = tw_statics.image.uses_atfork && tw_image_opened_twill(&tw_statics.image);
    int file = !has_earlier_fork_handlers && tw_is_only_thread() ? create_file() : -1;
    if (file >= 0)
        move_into(file);
    errno = error;
}

const char *tw_statics_share(void)
{
    share_at_load(); /* with libtwill.a, the caller may be an earlier constructor */
    if (has_earlier_fork_handlers)
        return "the executable uses pthread_atfork and loaded Twill with dlopen, so its static data cannot "
               "be "
               "moved safely. Link it with libtwill.so, or name that in LD_PRELOAD.";
    if (has_file())
        return NULL;
    int file = create_file();
    if (file < 0)
        tw_fatal_system("create shared memory for the program's static data");
    pthread_mutex_lock(&fork_lock);
    bool moved = move_into(file);
    pthread_mutex_unlock(&fork_lock);
    return moved ? NULL
                 : "the program's threads cannot be stopped with ptrace while its static data is moved. Load "
                   "libtwill.so before starting threads, for example with LD_PRELOAD.";
}

bool tw_statics_are_shared(void) { return has_file(); }
bool tw_statics_try_hold(void) { return pthread_mutex_trylock(&fork_lock) == 0; }
void tw_statics_release(void) { pthread_mutex_unlock(&fork_lock); }
