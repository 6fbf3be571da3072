/* Everything that the transport itself puts on the wire. No pointer is ever among it: a fragment is named by
 * its number, and memory by a segment and an offset, or by a registration's own address and key. */
#pragma once

#include <stdint.h>

enum tw_wire_kind {
    TW_WIRE_USER,   /* for the layer above */
    TW_WIRE_CREDIT, /* only the header matters; the one kind with no sequence number */
    TW_WIRE_PING,   /* requests a credit message at once */
    /* The rest are control messages, whose payload is one tw_wire_control with these fields set. */
    TW_WIRE_KEY_REQUEST, /* segment, offset */
    TW_WIRE_KEY_REPLY,   /* segment, offset, address, key */
    TW_WIRE_PUT_RTS,     /* id, segment, offset, bytes: post a receive on that memory */
    TW_WIRE_PUT_CTS,     /* id, bytes: the receive is posted, so send the data */
    TW_WIRE_GET_SEND,    /* id, segment, offset, bytes: send that memory, for which a receive is posted */
    TW_WIRE_GET_WRITE,   /* id, segment, offset, bytes, address, key: write that memory to this address */
    TW_WIRE_FIN,         /* id, bytes: the data of a PUT_RTS or a GET_WRITE is in place */
    TW_WIRE_VOTE,        /* id: a ballot of vote.c */
    TW_WIRE_KINDS,
};

struct tw_wire_header {
    uint64_t job;
    uint32_t source;
    uint32_t sequence;
    uint32_t delivered; /* the credit: how many of the destination's messages the source has delivered */
    uint16_t bytes;     /* after the header */
    uint16_t kind;
    uint64_t writes; /* how many numbered writes the source had posted to the destination */
};

struct tw_wire_control {
    uint32_t id, segment;
    uint64_t offset, bytes;
    uint64_t address, key;
};
