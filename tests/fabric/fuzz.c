/* Feeds the decoder damaged messages. Usage: PROGRAM SEED COUNT. Each must be refused, dropped as
 * another job's, or stay inside exposed memory, which has guard pages around it. It is linked with tw_fatal
 * wrapped. */
#include "fabric/peers.h"
#include "harness/random.h"
#include "transport/endpoint.h"
#include "transport/message.h"
#include "transport/pool.h"
#include "transport/profile.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FRAGMENTS = 8, FRAGMENT_BYTES = 24, DATA_LIMIT = 256 };

static struct message {
    struct tw_wire_header header;
    struct tw_wire_control control;
    char data[DATA_LIMIT];
} message;
static uint64_t state, count;
static jmp_buf refusal;
static bool decoding;
static unsigned char locals[FRAGMENTS][2 * FRAGMENT_BYTES]; /* they must stay zero */

void __wrap_tw_fatal(const char *format, ...)
{
    if (decoding)
        longjmp(refusal, 1);
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    _exit(1);
}

static void take_any(int peer, const void *payload, size_t bytes)
{
    if (peer != 0 || !payload || bytes > sizeof message)
        abort();
}

/* Mostly the right value, and otherwise one near an edge. */
static uint64_t around(uint64_t right)
{
    static const uint64_t edges[] = { 0,          CONSTANT_BYTES, 2 << 20,   HEAP_BYTES,
                                      UINT32_MAX, INT64_MAX,      UINT64_MAX };
    switch (random_below(&state, 16)) {
    case 0: return edges[random_below(&state, TW_COUNT(edges))] + random_below(&state, 65) - 32;
    case 1: return right + random_below(&state, 5) - 2;
    default: return right;
    }
}

static size_t compose(uint32_t sequence)
{
    uint64_t kind = random_below(&state, TW_WIRE_KINDS + 1), segment = random_below(&state, 3);
    uint64_t bytes = kind == TW_WIRE_PUT_CTS || kind == TW_WIRE_FIN ? FRAGMENT_BYTES
                                                                    : 1 + random_below(&state, DATA_LIMIT);
    uint64_t end = segment == HEAP ? HEAP_BYTES : CONSTANT_BYTES;
    size_t length = sizeof message.control + (kind == TW_WIRE_USER ? bytes : 0);
    message.header =
        (struct tw_wire_header){ around(tw_endpoint.job),  (uint32_t)around(0), sequence, (uint32_t)around(0),
                                 (uint16_t)around(length), (uint16_t)kind,      around(0) };
    message.control = (struct tw_wire_control){
        .id = (uint32_t)around(random_below(&state, TW_POOL_RECEIVE_BUFFERS + 2 * FRAGMENTS)),
        .segment = (uint32_t)around(segment),
        .offset = around(random_below(&state, 2) ? 0 : end - random_below(&state, 2 * DATA_LIMIT)),
        .bytes = around(bytes),
    };
    length = around(sizeof message.header + length);
    return TW_MIN(length, sizeof message);
}

/* What a message must be, stated without the decoder's help. */
static bool is_harmless(size_t bytes)
{
    const struct tw_wire_control *request = &message.control;
    unsigned kind = message.header.kind;
    if (bytes != sizeof message.header + message.header.bytes || message.header.source ||
        kind >= TW_WIRE_KINDS)
        return false;
    bool writes = kind == TW_WIRE_PUT_RTS;
    if (!writes && kind != TW_WIRE_KEY_REQUEST && kind != TW_WIRE_GET_SEND && kind != TW_WIRE_GET_WRITE)
        return true;
    uint64_t end = request->segment == HEAP                   ? HEAP_BYTES
                   : request->segment == CONSTANTS && !writes ? CONSTANT_BYTES
                                                              : 0;
    return (unsigned __int128)request->offset + request->bytes <= end && end;
}

/* The copy has the exact length, so that AddressSanitizer sees a read past it. */
static bool is_refused(size_t bytes)
{
    void *volatile copy = memcpy(tw_malloc(bytes), &message, bytes);
    volatile bool refused = true;
    decoding = true;
    if (!setjmp(refusal)) {
        tw_message_arrive(copy, bytes);
        refused = false;
    }
    decoding = false;
    free(copy);
    return refused;
}

/* A damaged message may or may not have used up its number. This uses it, or is refused as a repeat. */
static void use_up(uint32_t sequence)
{
    message.header =
        (struct tw_wire_header){ .job = tw_endpoint.job, .sequence = sequence, .kind = TW_WIRE_USER };
    is_refused(sizeof message.header);
}

/* Nothing polls, so the answers to what it accepts are never read. */
static void fuzz(void)
{
    peers.deliver = take_any;
    memset(message.data, 0x5a, sizeof message.data);
    struct counter counter = COUNTER;
    for (size_t i = 0; i < FRAGMENTS && !tw_profile.rma; i++) {
        struct tw_iov_cursor local = { &(struct iovec){ locals[i], FRAGMENT_BYTES }, 0, FRAGMENT_BYTES };
        REQUIRE(peers_try(i % 2, (struct tw_net_target){ 0 }, &local, &counter) != TW_NET_RETRY);
    }
    tw_endpoint_lock();
    uint64_t refused = 0, accepted = 0, controls = 0;
    for (uint32_t sequence = 0; sequence < count; use_up(sequence++)) {
        size_t bytes = compose(sequence);
        bool foreign = bytes < sizeof message.header.job || message.header.job != tw_endpoint.job;
        if (is_refused(bytes)) {
            REQUIRE(!foreign);
            refused++;
        } else if (!foreign) {
            REQUIRE(is_harmless(bytes));
            accepted++;
            controls += message.header.kind > TW_WIRE_PING;
        }
    }
    for (size_t i = 0; i < FRAGMENTS; i++)
        for (size_t at = 0; at < sizeof *locals; at++)
            REQUIRE(locals[i][at] == 0);
    /* No data has moved, so no reply may have completed a fragment. */
    REQUIRE(counter.done == 0 && peers.heap[0] == 0);
    REQUIRE(refused > count / 8 && accepted > count / 8 && controls > 100);
    _exit(0);
}

int main(int argc, char **argv)
{
    REQUIRE(argc == 3);
    state = strtoull(argv[1], NULL, 10);
    count = strtoull(argv[2], NULL, 10);
    return peers_run(1, fuzz);
}
