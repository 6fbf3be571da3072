/* A thread's stacks for fibers, each above a guard as large as itself. An overflow is reported, and ends the
 * process by SIGSEGV. The handler for that is set at first use, and passes other faults to the one before it.
 * Each thread has its own stacks. */
#pragma once

#include <stddef.h>

/* Reserves address space for `count` stacks, or for fewer if it is short, and returns for how many. The size
 * is a multiple of the page size. */
size_t tw_stacks_reserve(size_t count, size_t bytes);

/* The lowest address of one more stack. NULL if no more can be had, which is never so for the first. */
char *tw_stacks_open(void);

/* Unmaps them all. */
void tw_stacks_release(void);

/* For a frame that is not on the running stack. If it has stepped over the guard, reports the overflow. */
void tw_stacks_check_frame(const void *frame) __attribute__((cold));
