/* libc, and fork handlers that were registered before Twill's, run in the child before Twill's handler does.
 * So the child does not inherit the writable data at all, and its first access faults and installs the copy.
 */
#include "memory/fork.h"

#include "base/error.h"

#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

/* With libtwill.a, Twill's own variables and its table of library functions are missing too. So this lies
 * behind the copy, and the forking thread points to it. */
struct fork_state {
    long (*syscall)(long number, ...);
    long parent;
    char *copy;
    size_t bytes;
    struct tw_segment segments[TW_SEGMENTS];
    unsigned count;
    bool installed, blocked_faults;
};
static TW_THREAD_LOCAL struct fork_state *forking;
static struct sigaction program_action;

TW_UNINSTRUMENTED static void install_copy(struct fork_state *state)
{
    char *from = state->copy;
    for (const struct tw_segment *segment = state->segments; segment < state->segments + state->count;
         segment++) {
        if (state->syscall(SYS_mremap, from, segment->bytes, segment->bytes, MREMAP_MAYMOVE | MREMAP_FIXED,
                           segment->base) == -1)
            state->syscall(SYS_exit_group, 1);
        if (!segment->writable)
            state->syscall(SYS_mprotect, segment->base, segment->bytes, PROT_READ);
        from += segment->bytes;
    }
    state->installed = true;
}

TW_UNINSTRUMENTED static void handle_fault(int number, siginfo_t *information, void *context)
{
    struct fork_state *state = forking;
    if (state && !state->installed && state->syscall(SYS_getpid) != state->parent)
        install_copy(state);
    else if (program_action.sa_handler == SIG_DFL || program_action.sa_handler == SIG_IGN)
        sigaction(SIGSEGV, &program_action, NULL); /* the access is repeated, and faults again */
    else if (program_action.sa_flags & SA_SIGINFO)
        program_action.sa_sigaction(number, information, context);
    else
        program_action.sa_handler(number);
}

static void advise_writable(const struct fork_state *state, int advice)
{
    for (const struct tw_segment *segment = state->segments; segment < state->segments + state->count;
         segment++)
        if (segment->writable)
            madvise(segment->base, segment->bytes, advice);
}

/* Returns whether SIGSEGV was blocked before. */
static bool mask_faults(int how)
{
    sigset_t faults, before;
    sigemptyset(&faults);
    sigaddset(&faults, SIGSEGV);
    pthread_sigmask(how, &faults, &before);
    return sigismember(&before, SIGSEGV);
}

char *tw_fork_prepare(const struct tw_segment *segments, unsigned count)
{
    struct fork_state state = { .syscall = syscall, .parent = getpid() };
    for (unsigned i = 0; i < count; i++) {
        if (!segments[i].identical) {
            state.segments[state.count++] = segments[i];
            state.bytes += segments[i].bytes;
        }
    }
    state.copy = mmap(NULL, state.bytes + sizeof state, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (state.copy == MAP_FAILED)
        tw_fatal_system("copy the program's static data for a forked child");
    state.blocked_faults = mask_faults(SIG_UNBLOCK);
    forking = memcpy(state.copy + state.bytes, &state, sizeof state);

    sigaction(SIGSEGV, NULL, &program_action);
    struct sigaction action = { .sa_sigaction = handle_fault,
                                .sa_mask = program_action.sa_mask,
                                .sa_flags = SA_SIGINFO | (program_action.sa_flags & SA_ONSTACK) };
    sigaction(SIGSEGV, &action, NULL);
    advise_writable(forking, MADV_DONTFORK);
    return state.copy;
}

static void restore_signals(const struct fork_state *state)
{
    struct sigaction now;
    if (sigaction(SIGSEGV, NULL, &now) == 0 && now.sa_sigaction == handle_fault)
        sigaction(SIGSEGV, &program_action, NULL);
    if (state->blocked_faults)
        mask_faults(SIG_BLOCK);
}

void tw_fork_parent(void)
{
    struct fork_state *state = forking;
    if (!state)
        return;
    advise_writable(state, MADV_DOFORK);
    restore_signals(state);
    forking = NULL;
    munmap(state->copy, state->bytes + sizeof *state);
}

TW_UNINSTRUMENTED void tw_fork_child(void)
{
    struct fork_state *state = forking;
    if (!state)
        return;
    if (!state->installed)
        install_copy(state);
    restore_signals(state);
    forking = NULL;
    munmap(state, sizeof *state);
}
