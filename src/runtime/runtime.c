#include "runtime/runtime.h"

#include "base/biased_lock.h"
#include "base/cancel.h"
#include "base/error.h"
#include "base/membarrier.h"
#include "base/settings.h"
#include "base/threads.h"
#include "check/check.h"
#include "coll/active_set.h"
#include "coll/team.h"
#include "comm/comm.h"
#include "comm/context.h"
#include "comm/fabric.h"
#include "comm/peer_state.h"
#include "comm/pipeline.h"
#include "job/launcher.h"
#include "job/start.h"
#include "job/topology.h"
#include "memory/heap.h"
#include "memory/node_segment.h"
#include "memory/statics.h"
#include "msg/msg.h"
#include "runtime/allocate.h"
#include "runtime/exit.h"
#include "runtime/last_thread.h"
#include "trigger/trigger.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

static pthread_mutex_t nesting_lock = PTHREAD_MUTEX_INITIALIZER;
static atomic_int depth;
static pid_t owner; /* the process that first initialised, as opposed to a forked child */
static bool ended_at_exit;
static struct {
    bool begun, failed, destructor_ran;
} exiting; /* only the thread in exit() uses it */

static void print_configuration(void)
{
    if (tw_job.pe == 0) {
        tw_settings_warn_of_ignored();
        if (tw_settings.version || tw_settings.info)
            printf("Twill %s, OpenSHMEM 1.6\n", TWILL_VERSION);
        if (tw_settings.info)
            tw_settings_print(stdout);
        if (tw_settings.version || tw_settings.info)
            fflush(stdout);
    }
    const struct tw_net_traits *net = tw_fabric.traits;
    tw_debug("%d PEs, %d sharing memory here%s; heap of %zu bytes; provider %s on %s; batching %s",
             tw_job.pes, tw_job.neighbour_count, tw_job.oversubscribed ? ", more than cores" : "",
             tw_map.segments[TW_SEGMENT_HEAP].bytes, net ? net->provider : "none",
             net ? net->domain : "no interface", tw_fabric.batching ? "on" : "off");
}

static void start(void)
{
    char problem[512];
    if (!tw_settings_read(problem, sizeof problem))
        tw_fatal("%s", problem);
    tw_membarrier_register();
    tw_bias_start();
    tw_check_prepare();
    const char *cannot_share = tw_statics_share();
    tw_job_connect();
    tw_job_publish(tw_statics.image.library_digest, tw_statics.image.program_digest, cannot_share,
                   tw_budget_resources());
    tw_map_prepare();
    tw_fabric_prepare();
    tw_job_start();
    tw_map_start();
    tw_topology_start(tw_node_segment_claim(tw_topology_shared_bytes()));
    tw_allocate_start();
    tw_comm_prepare();
    tw_pipeline_prepare();
    tw_msg_start();
    tw_node_areas_start();
    tw_exit_start();
    tw_trigger_start();
    tw_check_start();
    tw_comm_start();
    tw_teams_start();
    tw_map.direct_pes = (unsigned)tw_job.pes;
    tw_map.direct_atomic_pes = tw_fabric.atomics ? 0 : tw_map.direct_pes;
    tw_check_open();
    tw_pipeline_start();
    print_configuration();
    tw_allocate_open();
    if (tw_job.oversubscribed)
        tw_topology_balance();
}

static void stop(void)
{
    struct tw_call finalize = { .kind = TW_CALL_FINALIZE };
    tw_pipeline_stop();
    enum tw_trigger_load requests = tw_trigger_wind_down();
    tw_check_finish();
    tw_quiet_every_stream();
    tw_peer_state_set(requests == TW_TRIGGER_EXCHANGING ? TW_PEER_FINALIZING : TW_PEER_FINISHED);
    bool all_is_quiet = tw_coll_agree(tw_team_world.comm, finalize, requests == TW_TRIGGER_UNUSED);
    tw_trigger_halt();
    if (!all_is_quiet) { /* requests have gone on since the quiet */
        tw_quiet_every_stream();
        tw_coll_sync_as(tw_team_world.comm, finalize);
    }
    tw_check_close();
    tw_comm_stop();
    tw_active_sets_stop();
    tw_teams_stop();
    tw_check_stop();
    tw_trigger_stop();
    tw_msg_stop();
    tw_map_stop(ended_at_exit);
    tw_job_stop();
}

static void finalize_at_exit(void)
{
    if (getpid() != owner || tw_exit_takes_over())
        return;
    if (atomic_load(&depth) > 0 && exiting.failed) /* the launcher ends the others */
        return;
    tw_cancel_disable();
    if (atomic_load(&depth) > 0) {
        tw_routine = "shmem_finalize (at exit)";
        fflush(stdout);
        ended_at_exit = true;
        stop();
        atomic_store(&depth, 0);
    }
    tw_launcher_disconnect();
    tw_cancel_restore();
}

/* Any exit handler or destructor of the program's may still call Twill, so until those have run this
 * only records the status. */
static void record_exit(int status, void *unused)
{
    (void)unused;
    if (getpid() != owner || tw_exit_takes_over())
        return;
    exiting.begun = true;
    exiting.failed = (status & 0xff) != 0;
    if (exiting.destructor_ran)
        finalize_at_exit();
}

/* This follows the exit handlers, and the destructors of the executable and of libraries that link to Twill.
 * libfabric's destructor comes later, and leaves it unusable. Without it, a handler that is registered now
 * can wait for all the other destructors too. */
__attribute__((destructor(101))) static void destruct(void)
{
    exiting.destructor_ran = true;
    if (exiting.begun && (tw_fabric.traits || on_exit(record_exit, NULL) != 0))
        finalize_at_exit();
}

__attribute__((constructor)) static void prepare(void)
{
    tw_error_hooks.end_job =
        tw_launcher_fail; /* so that even a call before initialisation is reported once */
    tw_last_thread_prepare();
}

void tw_runtime_init(void)
{
    tw_cancel_disable();
    pthread_mutex_lock(&nesting_lock);
    if (!owner) {
        owner = getpid();
        on_exit(record_exit, NULL);
    }
    if (owner != getpid() || ended_at_exit)
        tw_fatal("a forked child or an exiting PE cannot join the job. Initialise in the PE's own process.");
    if (atomic_load(&depth) == 0) {
        tw_default_stack_begin();
        start();
        tw_default_stack_end();
    }
    atomic_fetch_add(&depth, 1);
    pthread_mutex_unlock(&nesting_lock);
    tw_cancel_restore();
}

void tw_runtime_finalize(void)
{
    if (getpid() != owner || tw_exit_takes_over())
        return;
    tw_cancel_disable();
    pthread_mutex_lock(&nesting_lock);
    if (atomic_load(&depth) == 1) {
        stop();
    } else if (atomic_load(&depth) > 1) {
        tw_pipeline_flush();
        tw_check_completion((struct tw_scope){ .context = &tw_default_context });
        tw_coll_barrier(tw_team_world.comm);
    }
    if (atomic_load(&depth) > 0)
        atomic_fetch_sub(&depth, 1);
    pthread_mutex_unlock(&nesting_lock);
    tw_cancel_restore();
}

bool tw_runtime_initialized(void) { return atomic_load(&depth) > 0; }
bool tw_runtime_exiting(void) { return ended_at_exit || tw_exit_takes_over(); }

void tw_runtime_refuse(void)
{
    if (owner)
        tw_fatal("called after shmem_finalize. Call shmem_init again first.");
    char problem[512];
    if (tw_settings_read(problem, sizeof problem)) /* for those that shape the report */
        tw_check_prepare();
    tw_fatal("called before shmem_init. Call shmem_init first.");
}

void tw_runtime_global_exit(int status)
{
    tw_cancel_disable();
    if (!tw_runtime_initialized() || getpid() != owner)
        exit(status);
    tw_exit_everyone(status);
}
