/* Runs a schedule over tagged messages. Once started, it advances in any thread's polls, so a blocking
 * collective is a start and a wait. Under the progress lock, unless it says otherwise. */
#pragma once

#include "coll/call.h"
#include "coll/combine.h"
#include "coll/schedule.h"
#include "job/group.h"
#include "memory/segment.h"
#include "msg/msg.h"

/* It starts as zero bytes. Its owner fills in the first part. */
struct tw_run {
    struct tw_schedule schedule;
    const struct tw_group *group;
    uint64_t key;               /* the same on every member, and on no other run that may overlap this one */
    struct tw_call_label label; /* every message is checked against it */
    char *buffers[TW_BUFFERS];  /* but the scratch buffer is tw_run_prepare's */
    struct tw_symaddr symmetric[TW_SCRATCH]; /* source and dest, if a step names a neighbour's */
    struct tw_reduction reduction;
    void (*done)(struct tw_run *run);

    /* A run that meets another call ends at once, and cannot be used again. */
    const struct tw_run_message *mismatch;

    size_t next_step, step_bytes; /* how far a long copy or reduction has got */
    size_t used_messages, unfinished_messages;
    bool round_is_started;
    struct tw_run_message *messages;
    size_t message_capacity, scratch_capacity;
    struct tw_work work;
};

struct tw_run_message {
    struct tw_msg msg;
    struct tw_run *run;
    struct iovec piece;
    int rank; /* of the other side */
    bool receives;
    union {
        struct tw_msg_label carried;
        struct tw_call_label label;
    };
};

/* These need no lock. Prepare gets the memory that the schedule needs, or returns false. */
bool tw_run_prepare(struct tw_run *run);
size_t tw_run_memory(const struct tw_run *run);
void tw_run_free(struct tw_run *run);

/* Returns true if the run has ended at once. Otherwise a poll calls its `done`. It copies or reduces about
 * `budget` bytes at most, and leaves the rest to the polls. */
bool tw_run_start(struct tw_run *run, size_t budget);

/* Makes a run that has not ended start nothing more, and withdraws its receives. */
void tw_run_halt(struct tw_run *run);

/* For a run that is taking long: the PE whose call it needs now, or -1. It also ends the run with a mismatch
 * if two members are sending to each other in different calls, and so neither receives. */
int tw_run_awaited_pe(struct tw_run *run);
