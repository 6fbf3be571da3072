/* Counters. A counter has the same number on every PE. Its value lies in the node segment, so that neighbours
 * add to it directly, and its queue of armed requests is guarded by the progress lock. */
#pragma once

#include "base/handles.h"
#include "comm/op.h"
#include "trigger/provider_counter.h"
#include "trigger/queue.h"

struct tw_counter {
    struct tw_handle handle; /* while due, linked among the counters to fire */
    _Atomic uint64_t life;   /* tells it from earlier counters of its number; 0 once destroyed */
    bool is_listed;
    struct tw_queue queue;
    struct tw_provider_counter *provider; /* on every PE, or NULL on all */
};

/* `start` is given the holder of each queue entry that falls due, under the progress lock. */
void tw_counters_start(void (*start)(uint64_t *holder));
void tw_counters_stop(void);

/* Collective over the world, without the lock. Every PE gets the same SHMEMX_ result. A NULL argument stands
 * for a bad one. */
int tw_counter_create(struct tw_counter **counter);
int tw_counter_destroy(struct tw_counter *counter);

/* Thread-safe. The first gives NULL for a counter that has been destroyed. */
struct tw_counter *tw_counter_of(const void *handle);
uint64_t tw_counter_value(const struct tw_counter *counter);

/* Without the lock. An add to another host travels as an atomic on the default context does. The value stops
 * at its limit. Whatever a value that these have seen was to fire has started by the time they return. */
void tw_counter_add(struct tw_counter *counter, uint64_t amount, int pe);
uint64_t tw_counter_read(struct tw_counter *counter);
void tw_counter_wait(struct tw_counter *counter, uint64_t threshold);

/* The rest need the lock. */

/* Brings its value and the provider's counter, if it has one, up to date with each other. Says whether the
 * value has changed. */
bool tw_counter_synchronise(struct tw_counter *counter);

/* Adds 1, without waiting. If that makes a request due, tw_counters_fire or the next poll starts it. */
void tw_counter_notify(struct tw_counter *counter, int pe);

/* Makes the record the message that adds 1 on its PE, which is no neighbour. Not for a counter that has a
 * provider's. */
void tw_counter_set_notification(const struct tw_counter *counter, struct tw_op *op);

/* The threshold is not 0. False if there is no memory. */
bool tw_counter_enqueue(struct tw_counter *counter, uint64_t threshold, uint64_t *holder);

/* Start what is due on one counter, or on all that have been added to. */
void tw_counter_fire(struct tw_counter *counter);
void tw_counters_fire(void);
