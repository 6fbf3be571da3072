#include "trigger/engine.h"

#include "comm/door.h"
#include "job/job.h"
#include "memory/node_segment.h"

struct tw_post *tw_own_post;
struct tw_lock tw_engine_mutex;
TW_THREAD_LOCAL struct tw_engine_use tw_engine_use;

static struct tw_post *posts;

void tw_engine_start(void)
{
    posts = tw_node_segment_claim((size_t)tw_job.neighbour_count * sizeof *posts);
    tw_own_post = &posts[tw_job.neighbour_rank];
}

void tw_engine_stop(void) { tw_own_post = NULL; }

struct tw_post *tw_post_of(int pe)
{
    return pe == tw_job.pe ? tw_own_post : &posts[tw_job_neighbour_rank(pe)];
}

static void summon(struct tw_post *post, struct tw_door *door)
{
    tw_event_signal(atomic_load(&post->staffed) ? &post->bell : &door->service_bell);
}

void tw_engine_summon(void) { summon(tw_own_post, tw_own_door); }

static void wake(struct tw_post *post, struct tw_door *door)
{
    /* The ring's fence pairs with an attendant's leaving: we see that it has gone, or it sees the news. */
    tw_event_signal(&door->bell);
    if (!atomic_load_explicit(&post->attendants, memory_order_relaxed))
        summon(post, door);
}

void tw_engine_stir(int pe, enum tw_news news)
{
    struct tw_post *post = tw_post_of(pe);
    atomic_fetch_or_explicit(&post->news, news, memory_order_release);
    if (post == tw_own_post && tw_engine_use.held)
        tw_engine_use.stirred = true;
    else
        wake(post, tw_door_of(pe));
}

void tw_engine_pass_on(void)
{
    tw_engine_use.stirred = false;
    if (tw_engine_news())
        wake(tw_own_post, tw_own_door);
}
