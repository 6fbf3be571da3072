/* Why a PE could not use a device: a few bytes, so that every PE can learn it and report the same cause. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* In the order taken. */
enum tw_open_step {
    TW_OPEN_NONE, /* nothing failed */
    TW_OPEN_FABRIC,
    TW_OPEN_DOMAIN,
    TW_OPEN_ADDRESS_VECTOR,
    TW_OPEN_QUEUE,
    TW_OPEN_ENDPOINT,
    TW_OPEN_BIND,
    TW_OPEN_PIN,
    TW_OPEN_ENABLE,
    TW_OPEN_NAME,
    TW_OPEN_PROBE,
    TW_OPEN_GUESS, /* the route that was guessed for the job is not this PE's best */
};

struct tw_failure {
    uint16_t step;
    uint16_t error; /* libfabric's, or 0 */
};

/* Writes what follows the PE or the provider in a sentence, such as "cannot open an endpoint: No such
 * device", and returns the text. */
const char *tw_failure_text(struct tw_failure failure, char *text, size_t capacity);
