#include "coll/call.h"

#include "base/error.h"
#include "job/job.h"
#include "memory/map.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char *own_routine(void) { return tw_routine ? tw_routine : "a collective"; }

void tw_call_describe(struct tw_call call, struct tw_call_label *label)
{
    label->kind = (uint8_t)call.kind;
    label->size = call.size;
    label->other = call.other;
    strncpy(label->routine, own_routine(), sizeof label->routine - 1);
    label->routine[sizeof label->routine - 1] = '\0';
}

static void word_arguments(char *text, size_t capacity, enum tw_call_kind kind, uint64_t size, uint64_t other)
{
    switch (kind) {
    case TW_CALL_ALLOCATE:
        snprintf(text, capacity, other ? "size %" PRIu64 " and alignment %" PRIu64 : "size %" PRIu64, size,
                 other);
        break;
    case TW_CALL_REALLOCATE:
        snprintf(text, capacity, "size %" PRIu64 " and the block at heap offset %" PRIu64 "%s", size, other,
                 TW_NAME(tw_map.segments[TW_SEGMENT_HEAP].base + other));
        break;
    case TW_CALL_FREE:
        snprintf(text, capacity, "the block at heap offset %" PRIu64 "%s", other,
                 TW_NAME(tw_map.segments[TW_SEGMENT_HEAP].base + other));
        break;
    case TW_CALL_SPLIT:
        snprintf(text, capacity, "size %d, start %d and stride %d", (int)size, (int)other,
                 (int)(other >> 32));
        break;
    case TW_CALL_BROADCAST:
        snprintf(text, capacity, "a count of %" PRIu64 " bytes and root %" PRIu64, size, other);
        break;
    default: snprintf(text, capacity, "a count of %" PRIu64 " bytes", size);
    }
}

void tw_call_mismatch(struct tw_call mine, int pe, const struct tw_call_label *label)
{
    if (label->kind != mine.kind)
        tw_fatal(
            "PE %d is in %s while PE %d is in %.30s. Every member must make the same collective calls, in "
            "the same order.",
            tw_job.pe, own_routine(), pe, label->routine);
    char ours[96 + TW_NAME_BYTES], theirs[96 + TW_NAME_BYTES];
    word_arguments(ours, sizeof ours, mine.kind, mine.size, mine.other);
    word_arguments(theirs, sizeof theirs, mine.kind, label->size, label->other);
    tw_fatal("the arguments differ: PE %d called %s with %s, but PE %d called %.30s with %s. Pass the same "
             "arguments on every PE.",
             tw_job.pe, own_routine(), ours, pe, label->routine, theirs);
}
