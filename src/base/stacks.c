#include "base/stacks.h"

#include "base/error.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* A stack and its guard are two mappings, and Linux gives a process 65,530. Past the first limit, a thread
 * gets only the second. */
enum { PROCESS_STACKS = 16384, LEAST_THREAD_STACKS = 32 };

enum { SIGNAL_STACK_BYTES = 256 << 10 };

/* From the top down: the signal stack and its guard, then each stack and its guard. */
static TW_THREAD_LOCAL struct {
    char *base;
    size_t bytes, stack_bytes, count, opened;
} region;

static atomic_size_t process_stacks;
static struct sigaction previous;

static char *signal_stack(void) { return region.base + region.bytes - SIGNAL_STACK_BYTES; }

/* Not tw_fatal: the thread may have stopped anywhere, with any lock. */
static void print_overflow(void)
{
    char line[256];
    int length = snprintf(line, sizeof line,
                          "twill: PE %d: shmemx_forall: stack overflow: an iteration needs more than its %zu "
                          "KiB. Raise SHMEM_FORALL_STACK_SIZE, or keep large arrays off the stack.\n",
                          tw_error_hooks.pe, region.stack_bytes >> 10);
    if (write(STDERR_FILENO, line, (size_t)length) < 0)
        return;
}

static bool is_in_region(const void *address)
{
    return (uintptr_t)address - (uintptr_t)region.base < region.bytes;
}

void tw_stacks_check_frame(const void *frame)
{
    if (!is_in_region(frame))
        return;
    print_overflow();
    abort();
}

static void handle_fault(int number, siginfo_t *info, void *context)
{
    bool sent = info->si_code <= 0;
    if (!sent && is_in_region(info->si_addr)) {
        print_overflow();
    } else if (previous.sa_handler != SIG_DFL && previous.sa_handler != SIG_IGN) {
        if (previous.sa_flags & SA_SIGINFO)
            previous.sa_sigaction(number, info, context);
        else
            previous.sa_handler(number);
        return;
    } else if (sent && previous.sa_handler == SIG_IGN) {
        return;
    }
    /* The instruction faults again on return, so a core file shows it. */
    signal(number, SIG_DFL);
    if (sent)
        raise(number);
}

static void install_handler(void)
{
    sigaction(SIGSEGV, NULL, &previous);
    struct sigaction action = previous;
    action.sa_sigaction = handle_fault;
    action.sa_flags |= SA_SIGINFO | SA_ONSTACK;
    sigaction(SIGSEGV, &action, NULL);
}

static void provide_signal_stack(void)
{
    stack_t current;
    if (sigaltstack(NULL, &current) == 0 && (current.ss_flags & SS_DISABLE) &&
        mprotect(signal_stack(), SIGNAL_STACK_BYTES, PROT_READ | PROT_WRITE) == 0)
        sigaltstack(&(stack_t){ .ss_sp = signal_stack(), .ss_size = SIGNAL_STACK_BYTES }, NULL);
}

size_t tw_stacks_reserve(size_t count, size_t bytes)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    TW_ASSERT(!region.base && count > 0);
    size_t total;
    void *base;
    for (count = TW_MIN(count, PROCESS_STACKS);; count /= 2) {
        if (count == 0)
            tw_fatal("there is no address space for a stack of %zu bytes. Lower SHMEM_FORALL_STACK_SIZE, or "
                     "raise the limit on address space (ulimit -v).",
                     bytes);
        if (bytes > SIZE_MAX / 4 / count)
            continue;
        total = 2 * (count * bytes + SIGNAL_STACK_BYTES);
        base = mmap(NULL, total, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (base != MAP_FAILED)
            break;
    }
    /* Neither mlockall nor a huge page may make the unused part of a stack resident. */
    munlock(base, total);
    madvise(base, total, MADV_NOHUGEPAGE);
    region = (__typeof__(region)){ base, total, bytes, count, 0 };
    provide_signal_stack();
    pthread_once(&once, install_handler);
    return count;
}

char *tw_stacks_open(void)
{
    if (region.opened == region.count ||
        (region.opened >= LEAST_THREAD_STACKS && atomic_load(&process_stacks) >= PROCESS_STACKS))
        return NULL;
    char *stack = region.base + (2 * (region.count - region.opened) - 1) * region.stack_bytes;
    if (mprotect(stack, region.stack_bytes, PROT_READ | PROT_WRITE) != 0) {
        if (region.opened == 0)
            tw_fatal_system("make a stack of SHMEM_FORALL_STACK_SIZE bytes");
        return NULL;
    }
    region.opened++;
    atomic_fetch_add(&process_stacks, 1);
    return stack;
}

void tw_stacks_release(void)
{
    stack_t current;
    if (sigaltstack(NULL, &current) == 0 && current.ss_sp == signal_stack())
        sigaltstack(&(stack_t){ .ss_flags = SS_DISABLE }, NULL);
    munmap(region.base, region.bytes);
    atomic_fetch_sub(&process_stacks, region.opened);
    region = (__typeof__(region)){ 0 };
}
