/* Counters. A counter has the same number on every PE. Its value lies in memory that the neighbours share,
 * and its trigger queue is the engine's. */
#pragma once

#include "comm/context.h"
#include "trigger/queue.h"

struct tw_counter {
    _Atomic uint64_t life; /* tells it from earlier counters of its number; 0 once destroyed */
    struct tw_queue queue;
};

/* `start` is given the holder of each queue entry that falls due, with the engine's lock held. */
void tw_counters_start(void (*start)(uint64_t *holder));
void tw_counters_stop(void);

/* Collective over the world, without the engine's lock. Every PE gets the same SHMEMX_ result. A NULL
 * argument stands for a bad one. */
int tw_counter_create(struct tw_counter **counter);
int tw_counter_destroy(struct tw_counter *counter);

/* Thread-safe. The first gives NULL for anything but a live counter. */
struct tw_counter *tw_counter_of(const void *handle);
uint64_t tw_counter_value(const struct tw_counter *counter);

/* Thread-safe. An add through the fabric travels as a put on the context does. The value stops at its limit.
 */
void tw_counter_add(struct tw_context *context, struct tw_counter *counter, uint64_t amount, int pe);

/* The target's side of that. False if the number is out of range. */
bool tw_counter_accept(uint32_t number, uint64_t amount);

/* Thread-safe. False once all that the value has reached has been started. */
bool tw_counter_is_due(const struct tw_counter *counter);

/* With the engine's lock. The threshold is not 0. False if there is no memory. */
bool tw_counter_enqueue(struct tw_counter *counter, uint64_t threshold, uint64_t *holder);

/* With the engine's lock: starts what is due on one counter, or on all those that have made news. */
void tw_counter_fire(struct tw_counter *counter);
void tw_counters_fire(void);
