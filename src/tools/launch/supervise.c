#include "supervise.h"

#include "binding.h"
#include "output.h"
#include "process_tree.h"
#include "server.h"
#include "spawn.h"
#include "support.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/wait.h>

/* Seconds for PEs to follow one that left early, and to act on a signal before they are killed. */
static const double grace_time = 3, cleanup_time = 1;

static struct {
    const struct tw_options *options;
    struct tw_server_state *server;
    pid_t *processes; /* 0 once reaped */
    int running;
    int status;
    const char *report;
    bool ending;      /* the status and the report are final */
    bool interrupted; /* by the user, who will not wait for the output to be read */
    int first_exited; /* the first PE to exit, or -1 */
    int unfinalized;  /* the first PE to exit without ending the job while others might need it, or -1 */
    double time_limit, unfinalized_deadline, kill_time;
} job = { .first_exited = -1,
          .unfinalized = -1,
          .time_limit = INFINITY,
          .unfinalized_deadline = INFINITY,
          .kill_time = INFINITY };

static void signal_pes(int number)
{
    for (int pe = 0; pe < job.options->pes; pe++)
        if (job.processes[pe])
            kill(job.processes[pe], number);
}

/* The first cause wins. With no signal, the PEs are left to finish by themselves for a while. */
static void end_job(int status, int signal_number, const char *report)
{
    if (job.ending)
        return;
    job.ending = true;
    job.status = job.status ? job.status : status;
    job.report = report;
    job.kill_time = tw_seconds() + (signal_number ? cleanup_time : grace_time);
    if (signal_number) {
        signal_pes(signal_number);
        signal_pes(SIGCONT);
    }
}

static void handle_abort(void)
{
    const struct tw_abort *request = job.server->first_abort;
    if (!request || job.ending)
        return;
    const char *report = request->message;
    if (report && strncmp(report, "twill: ", 7) != 0)
        report = tw_format("oshrun: PE %d aborted the job with status %d: %s", request->pe, request->status,
                           report);
    end_job(request->status & 0xff, SIGKILL, report);
}

static const char *describe_signal(int number)
{
#if __GLIBC__ * 100 + __GLIBC_MINOR__ >= 232
    if (sigabbrev_np(number))
        return tw_format("SIG%s, %s", sigabbrev_np(number), strsignal(number));
#endif
    return strsignal(number);
}

static void handle_exit(int pe, int state)
{
    handle_abort();
    job.processes[pe] = 0;
    job.running--;
    if (job.ending)
        return;
    bool released = job.server->released[pe];
    int status = WEXITSTATUS(state), error = tw_spawn_error();
    if (job.first_exited < 0)
        job.first_exited = pe;
    if (error) {
        end_job(error == ENOENT ? TW_EXIT_NOT_FOUND : TW_EXIT_CANNOT_RUN, SIGKILL,
                tw_format("oshrun: cannot run %s: %s. Check the file and its interpreter.",
                          job.options->command[0], strerror(error)));
    } else if (WIFSIGNALED(state)) {
        int number = WTERMSIG(state);
        end_job(
            TW_EXIT_SIGNAL + number, released ? 0 : SIGTERM,
            tw_format("oshrun: PE %d was killed by signal %d (%s).", pe, number, describe_signal(number)));
    } else if (released) {
        job.status = job.status ? job.status : status;
        if (job.unfinalized < 0 && !job.server->finalized[pe] && tw_server_hosts_mpi())
            job.unfinalized = pe;
    } else if (status) {
        end_job(status, SIGTERM,
                job.options->pes == 1
                    ? NULL
                    : tw_format("oshrun: PE %d exited with status %d, which ends the job.", pe, status));
    } else if (job.unfinalized < 0) {
        job.unfinalized = pe;
    }
}

static void reap(void)
{
    int state;
    for (pid_t child; (child = waitpid(-1, &state, WNOHANG)) > 0;)
        for (int pe = 0; pe < job.options->pes; pe++)
            if (job.processes[pe] == child)
                handle_exit(pe, state);
}

static void handle_signals(void)
{
    for (struct tw_signal received; (received = tw_process_tree_next_signal()).number;) {
        if (received.ends_job) {
            job.interrupted = true;
            end_job(TW_EXIT_SIGNAL + received.number, received.from_terminal ? SIGCONT : received.number,
                    NULL);
        } else {
            signal_pes(received.number);
        }
    }
}

static int first_running_pe(void)
{
    int pe = 0;
    while (!job.processes[pe])
        pe++;
    return pe;
}

/* Finds PEs that wait, or may wait, for one that is gone. */
static void check_for_missing_pes(double now)
{
    int waiter = job.server->gathering;
    if (job.ending || !job.running)
        return;
    if (waiter >= 0 && job.first_exited >= 0 && waiter != job.first_exited)
        end_job(TW_EXIT_FAILURE, SIGTERM,
                tw_format("twill: PE %d: shmem_init: PE %d exited without calling it. Call it on every PE.",
                          waiter, job.first_exited));
    else if (now >= job.unfinalized_deadline)
        end_job(TW_EXIT_FAILURE, SIGTERM,
                tw_format("twill: PE %d: exited without finalizing while PE %d still depends on it. "
                          "Finalize OpenSHMEM, and any MPI, on every PE.",
                          job.unfinalized, first_running_pe()));
    else if (job.unfinalized >= 0 && job.server->connected >= 0 && isinf(job.unfinalized_deadline))
        job.unfinalized_deadline = now + grace_time;
}

static void handle_events(void)
{
    eventfd_t count;
    eventfd_read(job.server->doorbell, &count);
    handle_signals();
    handle_abort();
    reap();
    double now = tw_seconds();
    check_for_missing_pes(now);
    if (now >= job.time_limit && !job.interrupted) {
        job.interrupted = true;
        end_job(TW_EXIT_TIMEOUT, SIGTERM, tw_format(TW_TIMEOUT_REPORT, job.options->timeout));
    }
}

static void await_output(void)
{
    int finished = tw_output_finish(job.report);
    double deadline = job.time_limit;
    for (bool hurried = false; !tw_process_tree_wait(finished, hurried || !job.interrupted ? deadline : 0);) {
        handle_events();
        if (job.interrupted && !hurried) {
            hurried = true;
            deadline = tw_seconds() + cleanup_time;
        } else if (hurried && tw_seconds() >= deadline) {
            tw_output_abandon();
            return;
        }
    }
}

int tw_supervise(const struct tw_options *options)
{
    job.options = options;
    if (options->timeout > 0)
        job.time_limit = tw_seconds() + options->timeout;
    tw_spawn_prepare(options);
    tw_process_tree_start();
    job.processes = tw_allocated(calloc((size_t)options->pes, sizeof *job.processes));
    hwloc_topology_t topology = tw_binding_plan(options);
    tw_output_start(options);
    job.server = tw_server_start(options->pes, topology);
    for (int pe = 0; pe < options->pes; pe++, job.running++)
        job.processes[pe] = tw_spawn(pe);

    while (job.running && tw_seconds() < job.kill_time) {
        tw_process_tree_wait(job.server->doorbell,
                             job.ending ? job.kill_time : TW_MIN(job.time_limit, job.unfinalized_deadline));
        handle_events();
    }
    signal_pes(SIGKILL);
    tw_process_tree_kill();
    memset(job.processes, 0, (size_t)options->pes * sizeof *job.processes);
    job.running = 0;
    tw_server_clean_up();
    await_output();
    return job.status ? job.status : tw_output_failed();
}
