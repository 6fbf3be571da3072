/* The arguments of a wait and of a collective, as src/api passes them to the checks. */
#pragma once

#include "coll/combine.h"
#include "job/group.h"

#include <stdint.h>

struct tw_checked_wait {
    const void *words;
    size_t count;
    enum tw_type type;
    int comparison;
    uint64_t value;
    bool has_values; /* one for each word, in place of `value` */
};

struct tw_checked_collective {
    const struct tw_group *group;
    const void *psync; /* NULL for a team */
    const void *dest, *source;
    size_t dest_span, source_span; /* in bytes; 0 where this PE does not use it */
    size_t bytes;                  /* that this PE contributes */
    size_t bytes_to_each;          /* sent to each other member; 0 for a reduction or a scan */
};
