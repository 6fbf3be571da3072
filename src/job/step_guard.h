/* Slurm lets a step run on when one of its tasks dies, so the other PEs would wait. The guard is a small
 * process that cancels the step if this PE ends between start and stop. Not thread-safe. */
#pragma once

void tw_step_guard_start(void);
void tw_step_guard_stop(void);
