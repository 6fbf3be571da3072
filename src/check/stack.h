/* Call stacks, in a form that is valid on every PE. Thread-safe. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TW_STACK_FRAMES = 32 };

struct tw_frame {
    uint32_t module;  /* its id */
    uint32_t address; /* as linked: the last byte of a call, or the instruction that a signal interrupted */
};

/* Unused frames are zero. With libtwill.a, some of the frames are Twill's own. */
struct tw_stack {
    uint32_t count;
    uint32_t interrupted;                    /* the first frame is not a call */
    struct tw_frame frames[TW_STACK_FRAMES]; /* innermost first */
};

/* Loads the unwinder. Until then, or if there is none, stacks are empty. Not for a signal handler. */
void tw_stack_prepare(void);

/* True if Twill is a library of its own, whose frames are left out. */
bool tw_stack_omits_twill(void);

/* This thread's stack. In a signal handler, the second gives the stack that the signal interrupted. Both add
 * one frame at a time, so a fault on a damaged stack leaves those before it. */
void tw_stack_capture(struct tw_stack *stack);
void tw_stack_capture_interrupted(struct tw_stack *stack);

/* Visits this thread's frames, innermost first, while the visitor returns true. */
struct tw_unwound {
    uintptr_t address;       /* of the next instruction to execute */
    uintptr_t stack_pointer; /* at the call, so that the return address is stored below it */
    bool interrupted;
};
void tw_stack_unwind(bool (*visit)(struct tw_unwound frame, void *argument), void *argument);

/* Appends a frame, unless it is Twill's or in no module. The stack must have room. */
void tw_stack_add(struct tw_stack *stack, struct tw_unwound frame);
