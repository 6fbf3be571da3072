#include "check/crash.h"

#include "base/error.h"
#include "check/failure.h"

#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <ucontext.h>
#include <unistd.h>

/* The thread may hold a lock that its own report needs, such as malloc's. */
enum { REPORT_SECONDS = 10 };

static const struct fatal_signal {
    int number;
    const char *name;
} signals[] = { { SIGSEGV, "SIGSEGV" }, { SIGBUS, "SIGBUS" },   { SIGABRT, "SIGABRT" }, { SIGFPE, "SIGFPE" },
                { SIGILL, "SIGILL" },   { SIGTRAP, "SIGTRAP" }, { SIGSYS, "SIGSYS" } };

static pid_t process; /* as opposed to a forked child */
static volatile sig_atomic_t reported_signal;
static TW_THREAD_LOCAL sigjmp_buf *unwinding;
static TW_THREAD_LOCAL bool reporting;

/* It is blocked until the handler returns, so a core file has the registers of the fault. */
static void raise_on_return(int number)
{
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    pthread_sigmask(SIG_BLOCK, &only, NULL);
    signal(number, SIG_DFL);
    raise(number);
}

static void give_up(int number)
{
    (void)number;
    signal(reported_signal, SIG_DFL);
    raise(reported_signal);
}

static void limit_time(int number)
{
    sigset_t alarm_only;
    sigemptyset(&alarm_only);
    sigaddset(&alarm_only, SIGALRM);
    reported_signal = number;
    signal(SIGALRM, give_up);
    pthread_sigmask(SIG_UNBLOCK, &alarm_only, NULL);
    alarm(REPORT_SECONDS);
}

/* The unwinder cannot start from an address that holds no code, so this undoes the call that led there. */
static void undo_wild_call(mcontext_t *registers, const void *fault)
{
#if defined(__x86_64__)
    if ((uintptr_t)registers->gregs[REG_RIP] == (uintptr_t)fault) {
        registers->gregs[REG_RIP] = *(const greg_t *)registers->gregs[REG_RSP] - 1;
        registers->gregs[REG_RSP] += sizeof(greg_t);
    }
#elif defined(__aarch64__)
    if (registers->pc == (uintptr_t)fault)
        registers->pc = registers->regs[30] - 4;
#else
    (void)registers, (void)fault;
#endif
}

/* A damaged stack makes the unwinder fault, which ends the stack there. */
static void capture(const siginfo_t *info, ucontext_t *context, struct tw_stack *stack)
{
    sigjmp_buf recovery;
    const mcontext_t registers = context->uc_mcontext;
    if (sigsetjmp(recovery, true) == 0) {
        unwinding = &recovery;
        if (info->si_signo == SIGSEGV && info->si_code > 0)
            undo_wild_call(&context->uc_mcontext, info->si_addr);
        tw_stack_capture_interrupted(stack);
    }
    unwinding = NULL;
    context->uc_mcontext = registers;
}

static void print(const char *text)
{
    for (ssize_t written = 1; *text && written > 0; text += TW_MAX(written, 0))
        written = write(STDERR_FILENO, text, strlen(text));
}

static void report(const siginfo_t *info, ucontext_t *context)
{
    const struct fatal_signal *fatal = signals;
    while (fatal < signals + TW_COUNT(signals) - 1 && fatal->number != info->si_signo)
        fatal++;
    struct tw_stack stack = { 0 };
    capture(info, context, &stack);
    const char *stacks = tw_failure_gather(fatal->name, &stack);
    if (stacks && !*stacks)
        return;
    char line[128], address[48] = "";
    if ((info->si_signo == SIGSEGV || info->si_signo == SIGBUS) && info->si_code > 0 &&
        info->si_code != SI_KERNEL)
        snprintf(address, sizeof address, ", on access to address 0x%zx", (size_t)info->si_addr);
    snprintf(line, sizeof line, "twill: PE %d: fatal signal %s%s.", tw_error_hooks.pe, fatal->name, address);
    limit_time(info->si_signo);
    print(line);
    print(stacks ? stacks : tw_failure_describe());
    print("\n");
    alarm(0); /* a large core file takes longer */
}

static void handle(int number, siginfo_t *info, void *context)
{
    if (unwinding)
        siglongjmp(*unwinding, 1);
    if (!reporting && !tw_is_failing() && getpid() == process) {
        reporting = true;
        report(info, context);
    }
    raise_on_return(number);
}

void tw_crash_prepare(void)
{
    process = getpid();
    for (size_t i = 0; i < TW_COUNT(signals); i++) {
        struct sigaction old,
            ours = { .sa_sigaction = handle, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER };
        if (sigaction(signals[i].number, NULL, &old) == 0 && old.sa_handler == SIG_DFL)
            sigaction(signals[i].number, &ours, NULL);
    }
}
