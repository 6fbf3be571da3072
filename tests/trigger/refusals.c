#include "support.h"

#define INVALID(call) CHECK_EQ(call, SHMEMX_ERR_INVALID)

static long words[4];
static const long constant = 1;

/* No refused call may touch it. */
static shmemx_request_t request = (shmemx_request_t)words;

CASE(one_sided)
{
    long private = 9;
    struct iovec piece = { &private, sizeof private }, holed[] = { piece, { NULL, 1 } },
                 endless[] = { { &private, SIZE_MAX }, { &private, 9 } };
    INVALID(shmemx_put_init(CTX, words, &private, 8, n_pes, &request));
    INVALID(shmemx_put_init(CTX, words, &private, 8, SHMEMX_ANY_PE, &request));
    INVALID(shmemx_put_init(CTX, &private, words, 8, next_pe, &request));
    INVALID(shmemx_put_init(CTX, (void *)&constant, words, 8, next_pe, &request));
    INVALID(shmemx_put_init(CTX, words, words, (size_t)1 << 50, next_pe, &request));
    INVALID(shmemx_put_init(CTX, words, NULL, 8, next_pe, &request));
    INVALID(shmemx_put_init(CTX, words, &private, 8, next_pe, NULL));
    INVALID(shmemx_put_init(SHMEM_CTX_INVALID, words, &private, 8, next_pe, &request));
    INVALID(shmemx_get_init(CTX, words, &private, 8, next_pe, &request));
    INVALID(shmemx_putv_init(CTX, words, NULL, 1, next_pe, &request));
    INVALID(shmemx_putv_init(CTX, words, &piece, 0, next_pe, &request));
    INVALID(shmemx_getv_init(CTX, NULL, 1, words, next_pe, &request));
    INVALID(shmemx_getv_init(CTX, endless, 2, words, next_pe, &request));
    INVALID(shmemx_putv(CTX, words, holed, 2, next_pe));
    INVALID(shmemx_putv(CTX, words, &piece, 1, n_pes));
    INVALID(shmemx_getv(CTX, &piece, 0, words, next_pe));
    INVALID(shmemx_getv(CTX, &piece, 1, &private, next_pe));
    shmem_barrier_all();
    CHECK(request == (shmemx_request_t)words && words[0] == 0 && private == 9);
}

CASE(atomics)
{
    long private;
    const shmemx_atomic_t wrong[] = {
        { words, words, NULL, NULL, 1, SHMEMX_FLOAT, SHMEMX_AND },
        { words, words, NULL, NULL, 1, SHMEMX_DOUBLE, SHMEMX_OR },
        { words, words, NULL, NULL, 1, SHMEMX_DOUBLE, SHMEMX_XOR },
        { words, words, NULL, NULL, 1, SHMEMX_INT64, SHMEMX_COMPARE_SWAP },
        { words, NULL, NULL, NULL, 1, SHMEMX_INT64, SHMEMX_ADD },
        { &private, words, NULL, NULL, 1, SHMEMX_INT64, SHMEMX_ADD },
        { (char *)words + 4, words, NULL, NULL, 1, SHMEMX_INT64, SHMEMX_ADD },
        { words, words, NULL, NULL, SIZE_MAX / 8 + 2, SHMEMX_INT64, SHMEMX_ADD },
        { words, words, NULL, NULL, 1, SHMEMX_DOUBLE + 1, SHMEMX_ADD },
        { words, words, NULL, NULL, 1, SHMEMX_INT64, SHMEMX_COMPARE_SWAP + 1 },
    };
    for (size_t i = 0; i < COUNT(wrong); i++)
        CHECK_THAT(shmemx_atomic_init(CTX, &wrong[i], next_pe, &request) == SHMEMX_ERR_INVALID, "row %zu", i);
    INVALID(shmemx_atomic_init(CTX, NULL, next_pe, &request));
    CHECK(request == (shmemx_request_t)words);
    run_once(NEW(atomic, CTX, &(shmemx_atomic_t){ .op = SHMEMX_ADD }, next_pe));
}

CASE(messages)
{
    shmemx_message_t message;
    INVALID(shmemx_send_init(CTX, words, 8, 0, SHMEMX_ANY_PE, &request));
    INVALID(shmemx_sendv_init(CTX, NULL, 1, 0, next_pe, &request));
    INVALID(shmemx_sendv_init(CTX, &(struct iovec){ words, 8 }, 0, 0, next_pe, &request));
    INVALID(shmemx_recv_init(CTX, words, 8, 0, 0, -2, &request));
    INVALID(shmemx_send(CTX, words, 8, 0, n_pes));
    INVALID(shmemx_send(CTX, NULL, 8, 0, next_pe));
    INVALID(shmemx_recv(CTX, words, 8, 0, 0, n_pes, NULL));
    INVALID(shmemx_probe(CTX, 0, 0, n_pes, &message, NULL));
    INVALID(shmemx_probe(CTX, 0, 0, next_pe, NULL, NULL));
    INVALID(shmemx_recv_probed(NULL, words, 8, NULL));
    shmem_barrier_all();
    CHECK(!shmemx_probe(CTX, 0, SHMEMX_IGNORE_TAG, SHMEMX_ANY_PE, &message, NULL) && !message);
    CHECK(request == (shmemx_request_t)words);
}

/* Only one PE is refused, and the members are still in step afterwards. */
CASE(collectives)
{
    long private;
    if (my_pe == 0) {
        INVALID(shmemx_sync_init(SHMEM_TEAM_INVALID, &request));
        INVALID(shmemx_sync_init(SHMEM_TEAM_WORLD, NULL));
        INVALID(shmemx_broadcast_init(SHMEM_TEAM_WORLD, words, words, 8, n_pes, &request));
        INVALID(shmemx_broadcast_init(SHMEM_TEAM_WORLD, &private, words, 8, 0, &request));
        INVALID(shmemx_reduce_init(SHMEM_TEAM_WORLD, words, &private, 1, SHMEMX_INT64, SHMEMX_ADD, &request));
        INVALID(shmemx_reduce_init(SHMEM_TEAM_WORLD, words, words, 1, SHMEMX_FLOAT, SHMEMX_XOR, &request));
        INVALID(shmemx_reduce_init(SHMEM_TEAM_WORLD, words, words, 1, SHMEMX_INT64, SHMEMX_SET, &request));
        INVALID(shmemx_reduce_init(SHMEM_TEAM_WORLD, words, words, 1, SHMEMX_INT64, SHMEMX_COMPARE_SWAP,
                                   &request));
    }
    CHECK(request == (shmemx_request_t)words);
    run_once(NEW(sync, SHMEM_TEAM_WORLD));
}

CASE(handles)
{
    shmemx_counter_t counter = new_counter(), gone = new_counter();
    shmemx_request_t put = NEW(put, CTX, words, words, 0, next_pe);
    int done;
    OK(shmemx_counter_destroy(gone));
    INVALID(shmemx_counter_destroy(NULL));
    INVALID(shmemx_request_start_when(put, NULL, 1));
    INVALID(shmemx_request_start_when(put, gone, 1));
    INVALID(shmemx_request_notify(put, gone, my_pe));
    INVALID(shmemx_request_notify(put, counter, n_pes));
    INVALID(shmemx_request_test(put, NULL, NULL));
    run_once(put);
    CHECK_EQ(shmemx_counter_read(counter), 0);
    for (int i = 0; i < 2; i++, put = NULL) {
        INVALID(shmemx_request_start(put));
        INVALID(shmemx_request_start_when(put, counter, 1));
        INVALID(shmemx_request_notify(put, counter, my_pe));
        INVALID(shmemx_request_test(put, &done, NULL));
        INVALID(shmemx_request_wait(put, NULL));
        INVALID(shmemx_request_cancel(put));
        INVALID(shmemx_request_free(put));
    }
    OK(shmemx_counter_destroy(counter));
}

CASE(each_error_has_its_own_text)
{
    for (int error = 0; error <= SHMEMX_ERR_NO_MEMORY; error++)
        for (int other = -1; other < error; other++)
            CHECK(strcmp(shmemx_strerror(error), shmemx_strerror(other)) != 0);
}

CASE(a_counter_that_was_never_created_is_invalid)
{
    static long word;
    shmemx_counter_t counter = new_counter();
    shmemx_request_t put = NEW(put, CTX, &word, &word, sizeof word, next_pe);
    CHECK_EQ(shmemx_request_notify(put, (shmemx_counter_t)8, my_pe), SHMEMX_ERR_INVALID);
    CHECK_EQ(shmemx_request_notify(put, (shmemx_counter_t)((char *)counter + 8), my_pe), SHMEMX_ERR_INVALID);
    OK(shmemx_request_free(put));
    OK(shmemx_counter_destroy(counter));
}
