#include "check/stats.h"

#include "base/error.h"
#include "base/settings.h"
#include "check/stats_csv.h"
#include "check/stats_summary.h"
#include "coll/coll.h"
#include "coll/team.h"
#include "job/job.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static int file; /* on PE 0; otherwise, and for a summary, -1 */

static bool wants_summary(void) { return strcmp(tw_settings.stats, "1") == 0; }

/* It is emptied only at the end, so that a job that fails leaves the last results. */
static int open_file(void) { return open(tw_settings.stats, O_WRONLY | O_CREAT | O_CLOEXEC, 0666); }

static _Noreturn void refuse_path(void)
{
    tw_fatal("cannot write %s: %s. Set SHMEM_STATS to a file that PE 0 can write, or to 1 for a summary.",
             tw_settings.stats, strerror(errno));
}

void tw_stats_start(void)
{
    file = -1;
    if (tw_job.pe == 0 && !wants_summary() && (file = open_file()) < 0)
        refuse_path();
    tw_stats_gather_start();
}

void tw_stats_stop(void) { tw_stats_gather_stop(); }
void tw_stats_start_clock(void) { tw_stats_record_start_clock(); }

/* False, with errno set, if the file could not be written. */
static bool output(bool (*is_reachable)(int pe))
{
    if (wants_summary()) {
        tw_stats_print_summary(stderr, is_reachable);
        fflush(stderr);
        return true;
    }
    FILE *stream = file < 0 ? NULL : fdopen(file, "w");
    if (!stream || (ftruncate(file, 0) != 0 && errno != EINVAL)) /* a pipe gives EINVAL */
        return false;
    tw_stats_write_csv(stream, is_reachable);
    bool written = !ferror(stream);
    return fclose(stream) == 0 && written;
}

void tw_stats_report(void)
{
    const struct tw_call gathering = { .kind = TW_CALL_FINALIZE };
    tw_stats_record_stop_clock();
    tw_coll_sync_as(tw_team_world.comm, gathering);
    if (tw_job.pe == 0 && !output(NULL))
        refuse_path();
    tw_coll_sync_as(tw_team_world.comm, gathering);
}

void tw_stats_report_early(bool (*is_reachable)(int pe))
{
    if (tw_job.pe != 0 && !wants_summary())
        file = open_file();
    if (!output(is_reachable)) {
        tw_warn("cannot write %s: %s. Here is a summary instead.", tw_settings.stats, strerror(errno));
        tw_stats_print_summary(stderr, is_reachable);
    } else if (tw_job.pe != 0 && !wants_summary() && !tw_job_is_neighbour(0)) {
        tw_warn("this PE has written %s in place of PE 0. Look for it on this PE's host.", tw_settings.stats);
    }
}
