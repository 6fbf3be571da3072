/* Which contexts share a stream. */
#include "comm/context.h"
#include "comm/op.h"
#include "harness/case.h"

#include <string.h>

CASE(private_contexts_have_streams_of_their_own_up_to_the_limit)
{
    enum { OWN = TW_STREAMS - TW_STREAM_PRIVATE, CONTEXTS = OWN + 3, WORDS = 12 };
    static long words[CONTEXTS][WORDS];
    shmem_ctx_t contexts[CONTEXTS], shared;
    bool is_used[TW_STREAMS] = { false };
    REQUIRE(shmem_ctx_create(0, &shared) == 0);
    is_used[((struct tw_context *)shared)->stream] = true;
    for (int i = 0; i < CONTEXTS; i++) {
        REQUIRE(shmem_ctx_create(SHMEM_CTX_PRIVATE, &contexts[i]) == 0);
        unsigned stream = ((struct tw_context *)contexts[i])->stream;
        CHECK_EQ(is_used[stream], i >= OWN);
        is_used[stream] = true;
    }
    for (int word = 0; word < WORDS; word++)
        for (int i = 0; i < CONTEXTS; i++)
            shmem_ctx_long_p(contexts[i], &words[i][word], 1 + i + word, next_pe);
    /* No quiet: the wait sends this thread's batches, on every stream. */
    for (int i = 0; i < CONTEXTS; i++)
        for (int word = 0; word < WORDS; word++)
            shmem_long_wait_until(&words[i][word], SHMEM_CMP_EQ, 1 + i + word);
    for (int i = 0; i < CONTEXTS; i++)
        shmem_ctx_destroy(contexts[i]);
    shmem_ctx_destroy(shared);
}
