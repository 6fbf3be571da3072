/* Slurm lets a step run on when one of its tasks dies, so the other PEs would wait. The guard is a small
 * process that cancels the step if this PE ends between start and stop. Guards take turns, and one that finds
 * the step over does nothing, so Slurm's controller gets a few calls however many PEs die. Not thread-safe.
 */
#pragma once

void tw_step_guard_start(int pe, int pes);
void tw_step_guard_stop(void);

/* The seconds from a PE's death to its guard's turn. Pure. */
int tw_step_guard_pause(int pe, int pes);
