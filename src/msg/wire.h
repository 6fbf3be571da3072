/* The headers of this layer's active messages.
 *
 *   eager                EAGER with the data ->     <- CREDIT, now and then
 *   rendezvous by get    RTS ->   the receiver gets the data   <- CTS for no bytes
 *   rendezvous by put    RTS ->   <- CTS with an address   the sender puts the data   DATA with none ->
 *   rendezvous by copy   RTS ->   <- CTS   DATA ->   DATA ->   */
#pragma once

#include <stdint.h>

/* A collective's message carries this after its EAGER or RTS header, so that the receiver can check it. */
struct tw_msg_label {
    uint64_t words[6];
};

struct tw_eager_header {
    uint64_t key, tag;
    int32_t rank;
    uint32_t bytes : 31; /* of the whole message; 0 in an RTS */
    uint32_t labelled : 1;
};

struct tw_rts_header {
    struct tw_eager_header match;
    uint64_t bytes, send_id;
    uint64_t segment, offset; /* where the data can be got; TW_SEGMENTS if it is not symmetric */
};

struct tw_cts_header {
    uint64_t send_id, receive_id, bytes;
    uint64_t segment, offset; /* where to put the data; TW_SEGMENTS to have it sent */
};

struct tw_data_header {
    uint64_t receive_id;
};

struct tw_credit_header {
    uint32_t returned;
    uint32_t granted : 31; /* raises the limit */
    uint32_t labelled : 1;
};
