#include "support.h"

static const size_t sizes[] = { 0, 1, 1000, 1025, 17000, 32767, 32768, 100003, 2 << 20 };
enum { MOST_BYTES = 2 << 20 };

static shmemx_message_t probe_until_found(uint64_t tag, int pe, shmemx_status_t *status)
{
    shmemx_message_t message = NULL;
    while (!message)
        REQUIRE(shmemx_probe(CTX, tag, 0, pe, &message, status) == 0);
    return message;
}

/* From private and symmetric memory; early and late; whole and truncated; to another PE and to this one. */
CASE(every_size_by_every_protocol)
{
    char *symmetric = shmem_malloc(MOST_BYTES), *private = malloc(MOST_BYTES), *dest = malloc(MOST_BYTES + 1);
    for (size_t i = 0; i < 6 * COUNT(sizes); i++) {
        size_t bytes = sizes[i / 6], room = i % 6 < 4 ? bytes : bytes / (i % 2 ? 3 : SIZE_MAX);
        bool late = i % 3 == 0, to_self = i % 6 == 2;
        int to = to_self ? my_pe : next_pe, from = to_self ? my_pe : previous_pe;
        char *source = i % 2 ? symmetric : private;
        uint64_t tag = UINT64_MAX - i;
        fill(source, bytes, i + my_pe);
        dest[room] = 'x';
        shmemx_request_t send = NEW(send, CTX, source, bytes, tag, to),
                         receive = NEW(recv, CTX, dest, room, tag, 0, from);
        OK(shmemx_request_start(late ? send : receive));
        shmem_barrier_all();
        CHECK(late || !is_done(receive));
        CHECK(!late || is_done(send) == (bytes < 32768));
        shmem_barrier_all();
        OK(shmemx_request_start(late ? receive : send));
        finish(send);
        memset(source, 0, bytes);
        shmemx_status_t status;
        CHECK_EQ(shmemx_request_wait(receive, &status), room < bytes ? SHMEMX_ERR_TRUNCATED : 0);
        CHECK(status.pe == from && status.tag == tag && status.bytes == bytes && dest[room] == 'x');
        CHECK_PATTERN(dest, room, i + from);
        OK(shmemx_request_free(receive));
    }
    shmem_free(symmetric);
    free(private);
    free(dest);
}

CASE(blocking_forms_pass_a_buffer_round)
{
    for (size_t i = 0; i < COUNT(sizes); i++) {
        char *buffer = new_pattern(sizes[i], my_pe);
        shmemx_status_t status;
        if (my_pe == 0)
            OK(shmemx_send(CTX, buffer, sizes[i], i, next_pe));
        memset(buffer, 0, sizes[i]);
        OK(shmemx_recv(CTX, buffer, sizes[i], 0, SHMEMX_IGNORE_TAG, SHMEMX_ANY_PE, &status));
        CHECK(status.error == 0 && status.pe == previous_pe && status.tag == i && status.bytes == sizes[i]);
        CHECK_PATTERN(buffer, sizes[i], 0);
        if (my_pe != 0)
            OK(shmemx_send(CTX, buffer, sizes[i], i, next_pe));
        free(buffer);
    }
}

CASE(a_probe_claims_its_message)
{
    for (size_t bytes = 16; bytes < MOST_BYTES; bytes *= 5000) {
        char *first = new_pattern(bytes, 1), *second = new_pattern(bytes, 2), *dest = malloc(bytes);
        shmemx_message_t message = (shmemx_message_t)dest;
        shmemx_status_t status;
        CHECK(shmemx_probe(CTX, 9, 0, SHMEMX_ANY_PE, &message, NULL) == 0 && message == NULL);
        shmem_barrier_all();
        shmemx_request_t sends[] = { NEW(send, CTX, first, bytes, 9, next_pe),
                                     NEW(send, CTX, second, bytes, 9, next_pe) };
        CHECK(!shmemx_request_start(sends[0]) && !shmemx_request_start(sends[1]));
        message = probe_until_found(9, SHMEMX_ANY_PE, &status);
        CHECK(status.error == 0 && status.pe == previous_pe && status.tag == 9 && status.bytes == bytes);
        OK(shmemx_recv(CTX, dest, bytes, 9, 0, previous_pe, NULL));
        CHECK_PATTERN(dest, bytes, 2);
        CHECK_EQ(shmemx_recv_probed(message, NULL, bytes, NULL), SHMEMX_ERR_INVALID);
        CHECK_EQ(shmemx_recv_probed(message, dest, bytes - 1, &status), SHMEMX_ERR_TRUNCATED);
        CHECK_EQ(status.bytes, bytes);
        CHECK_PATTERN(dest, bytes - 1, 1);
        CHECK_EQ(shmemx_recv_probed(message, dest, bytes, NULL), SHMEMX_ERR_INVALID);
        finish(sends[0]);
        finish(sends[1]);
        free(first);
        free(second);
        free(dest);
    }
}

CASE(only_an_unmatched_receive_can_be_cancelled)
{
    long value = 11, cancelled = 0, received = 0;
    shmemx_counter_t counter = new_counter();
    shmemx_request_t receive = NEW(recv, CTX, &cancelled, sizeof cancelled, 4, 0, SHMEMX_ANY_PE);
    OK(shmemx_request_notify(receive, counter, my_pe));
    OK(shmemx_request_start(receive));
    CHECK_EQ(shmemx_request_free(receive), SHMEMX_ERR_BUSY);
    OK(shmemx_request_cancel(receive));
    CHECK_EQ(shmemx_request_wait(receive, NULL), SHMEMX_ERR_CANCELLED);
    shmem_barrier_all();
    OK(shmemx_send(CTX, &value, sizeof value, 4, next_pe));
    OK(shmemx_recv(CTX, &received, sizeof received, 4, 0, previous_pe, NULL));
    CHECK(received == 11 && cancelled == 0 && shmemx_counter_read(counter) == 0);

    OK(shmemx_request_start(receive));
    shmem_barrier_all();
    OK(shmemx_send(CTX, &value, sizeof value, 4, next_pe));
    shmem_barrier_all();
    CHECK_EQ(shmemx_request_cancel(receive), SHMEMX_ERR_BUSY);
    finish(receive);
    CHECK(cancelled == 11 && shmemx_counter_read(counter) == 1);
    OK(shmemx_counter_destroy(counter));
}

CASE(messages_stay_within_their_team)
{
    shmem_team_t twin;
    shmem_ctx_t in_twin, in_world;
    REQUIRE(!shmem_team_split_strided(SHMEM_TEAM_WORLD, n_pes - 1, -1, n_pes, NULL, 0, &twin));
    REQUIRE(!shmem_team_create_ctx(twin, 0, &in_twin) && !shmem_ctx_create(0, &in_world));
    int values[] = { 1, 2 }, received;
    shmemx_status_t status;
    OK(shmemx_send(in_twin, &values[0], sizeof(int), 6, n_pes - 1 - next_pe));
    OK(shmemx_send(in_world, &values[1], sizeof(int), 6, next_pe));
    OK(shmemx_recv(CTX, &received, sizeof received, 6, 0, SHMEMX_ANY_PE, &status));
    CHECK(received == 2 && status.pe == previous_pe);
    OK(shmemx_recv(in_twin, &received, sizeof received, 6, 0, SHMEMX_ANY_PE, &status));
    CHECK(received == 1 && status.pe == n_pes - 1 - previous_pe);
    shmem_ctx_destroy(in_world);
    shmem_team_destroy(twin);
}

/* More is sent than PE 0 may hold. The rest stays with its sender, and afterwards sends are eager again. */
CASE(a_flood_falls_back_to_rendezvous)
{
    enum { BYTES = 30000, BOUND = 16 << 20, FETCHED = 64 << 10 };
    int count = BOUND / n_pes / BYTES + 40, eager = 0;
    shmemx_request_t *sends = malloc(count * sizeof *sends);
    char *buffer = new_pattern(BYTES, my_pe);
    for (int i = 0; i < count && my_pe != 0; i++) {
        sends[i] = NEW(send, CTX, buffer, BYTES, i, 0);
        OK(shmemx_request_start(sends[i]));
    }
    if (my_pe != 0) /* half of a share is eager, though earlier cases may have left a quarter of its credit
                       unreturned */
        OK(shmemx_request_wait(sends[BOUND / n_pes / BYTES / 2], NULL));
    shmem_barrier_all();
    for (int i = 0; i < count && my_pe != 0; i++)
        eager += is_done(sends[i]);
    CHECK(eager * BYTES <= BOUND / n_pes + FETCHED);
    shmem_barrier_all();
    for (int i = 0; i < count * (n_pes - 1) && my_pe == 0; i++) {
        shmemx_status_t status;
        OK(shmemx_recv(CTX, buffer, BYTES, 0, SHMEMX_IGNORE_TAG, 1 + i / count, &status));
        CHECK_EQ(status.tag, i % count);
        CHECK_PATTERN(buffer, BYTES, status.pe);
    }
    for (int i = 0; i < count && my_pe != 0; i++)
        finish(sends[i]);
    if (my_pe != 0)
        OK(shmemx_send(CTX, buffer, BYTES, 0, 0));
    shmem_barrier_all();
    for (int pe = 1; pe < n_pes && my_pe == 0; pe++)
        OK(shmemx_recv(CTX, buffer, BYTES, 0, 0, pe, NULL));
    free(sends);
    free(buffer);
}
