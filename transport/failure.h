/* Why a PE could not use a device: a few bytes, so that every PE can learn it and say the same. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* In the order taken. */
enum tw_step {
    TW_STEP_NONE, /* nothing failed */
    TW_STEP_FABRIC,
    TW_STEP_DOMAIN,
    TW_STEP_ADDRESS_VECTOR,
    TW_STEP_QUEUE,
    TW_STEP_ENDPOINT,
    TW_STEP_BIND,
    TW_STEP_PIN,
    TW_STEP_ENABLE,
    TW_STEP_NAME,
    TW_STEP_PROBE,
};

struct tw_failure {
    uint16_t step;
    uint16_t error; /* libfabric's, or 0 */
};

/* Writes what follows the PE or the provider in a sentence, such as "cannot open an endpoint: No such
 * device", and returns the text. */
const char *tw_failure_text(struct tw_failure failure, char *text, size_t capacity);
