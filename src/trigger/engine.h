/* The engine is all of a PE's requests and queues, under one lock. Its holder may wait for the fabric, so the
 * fabric's callbacks never take it. They, and the neighbours, leave news at the PE's post instead. */
#pragma once

#include "base/sleep.h"

enum tw_news {
    TW_NEWS_COUNTERS = 1, /* a counter has reached a threshold */
    TW_NEWS_LETTERS = 2,  /* the mailbox is not empty */
    TW_NEWS_ERRANDS = 4,  /* a request is to be resumed */
    TW_NEWS_REPLIES = 8,  /* a confirmation is wanted, or may have come */
    TW_NEWS_ROOM = 16,    /* an outbox can go on */
    TW_NEWS_ALL = 31,
};

/* In memory that the neighbours share. */
struct tw_post {
    _Alignas(TW_CACHE_LINE) atomic_uint news;
    atomic_uint due_counters;                       /* the top of a stack; see counter.c */
    _Alignas(TW_CACHE_LINE) atomic_uint attendants; /* program threads that wait, and will see to any news */
    atomic_bool staffed;                            /* the trigger thread has been started */
    atomic_bool stalled;                            /* it has found a neighbour's mailbox full */
    struct tw_event bell;                           /* the trigger thread's */
};
extern struct tw_post *tw_own_post TW_HIDDEN;

void tw_engine_start(void);
void tw_engine_stop(void);

/* The PE is a neighbour, or this one. */
struct tw_post *tw_post_of(int pe);

/* Leaves news, and sees to it that some thread of that PE will act on it. From any thread. */
void tw_engine_stir(int pe, enum tw_news news);

/* Wakes this PE's trigger thread, or has it started, whoever is attending. */
void tw_engine_summon(void);

/* The acquire pairs with the release in tw_engine_stir. */
TW_INLINE unsigned tw_engine_news(void)
{
    return atomic_load_explicit(&tw_own_post->news, memory_order_acquire);
}

extern struct tw_lock tw_engine_mutex TW_HIDDEN;
extern TW_THREAD_LOCAL struct tw_engine_use {
    bool held;
    bool stirred; /* this thread has made news for its own PE, and woken nobody yet */
} tw_engine_use TW_HIDDEN;

TW_INLINE void tw_engine_lock(void)
{
    tw_lock(&tw_engine_mutex);
    tw_engine_use.held = true;
}

void tw_engine_pass_on(void);

TW_INLINE void tw_engine_unlock(void)
{
    tw_engine_use.held = false;
    tw_unlock(&tw_engine_mutex);
    if (tw_unlikely(tw_engine_use.stirred))
        tw_engine_pass_on();
}
