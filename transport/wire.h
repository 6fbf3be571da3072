/* Everything that the transport itself puts on the wire. No pointer is ever among it: an operation is named
 * by a small id, and memory by a space and an offset, or by a registration's own address and key. */
#pragma once

#include <stdint.h>

enum tw_wire_kind {
    TW_WIRE_USER,   /* for the layer above */
    TW_WIRE_CREDIT, /* only the header matters; the one kind with no place in the sequence */
    TW_WIRE_PING,   /* asks for credit at once */
    /* The rest begin with a tw_wire_request. */
    TW_WIRE_KEY_ASK,     /* space, offset */
    TW_WIRE_KEY,         /* space, offset, address, key */
    TW_WIRE_PUT_DATA,    /* space, offset, bytes, then the data */
    TW_WIRE_PUT_ASK,     /* id, space, offset, bytes: post a receive in place */
    TW_WIRE_PUT_GO,      /* id: it is posted */
    TW_WIRE_GET_ASK,     /* id, space, offset, bytes: answer with GET_DATA */
    TW_WIRE_GET_DATA,    /* id, bytes, then the data */
    TW_WIRE_GET_STREAM,  /* id, space, offset, bytes: send a fragment, for which a receive is posted */
    TW_WIRE_GET_REVERSE, /* id, space, offset, bytes, address, key: write it here */
    TW_WIRE_DONE,        /* id: the data is in place */
    TW_WIRE_KINDS,
};

struct tw_wire_header {
    uint64_t job;
    uint32_t source;
    uint32_t sequence;
    uint32_t delivered; /* how many of the addressee's messages the source has taken: its credit */
    uint16_t bytes;     /* after the header */
    uint16_t kind;
    uint64_t writes; /* how many numbered writes the source had posted to the addressee */
};

struct tw_wire_request {
    uint32_t id, segment;
    uint64_t offset, bytes;
    uint64_t address, key;
};
