#include "check/wait_reason.h"

#include "base/error.h"
#include "check/names.h"
#include "memory/map.h"

#include <inttypes.h>
#include <shmem.h>
#include <stdio.h>

enum { TEXT_BYTES = 24 };

#define WRITE(array, ...) snprintf(array, sizeof array, __VA_ARGS__)

static void set_address(struct tw_wait_text *text, const void *address)
{
    struct tw_symaddr symaddr = { 0 };
    text->has_address = tw_map_find(address, 1, &symaddr);
    text->segment = symaddr.segment;
    text->offset = symaddr.offset;
}

static char *format_value(uint64_t bits, enum tw_type type, char *text)
{
    unsigned spare = 64 - 8 * (unsigned)tw_type_bytes(type);
    if (type <= TW_INT64)
        snprintf(text, TEXT_BYTES, "%" PRId64, (int64_t)(bits << spare) >> spare);
    else
        snprintf(text, TEXT_BYTES, "%" PRIu64, bits << spare >> spare);
    return text;
}

static uint64_t load(const void *word, size_t bytes)
{
    switch (bytes) {
    case 2: return __atomic_load_n((const uint16_t *)word, __ATOMIC_RELAXED);
    case 4: return __atomic_load_n((const uint32_t *)word, __ATOMIC_RELAXED);
    default: return __atomic_load_n((const uint64_t *)word, __ATOMIC_RELAXED);
    }
}

static void describe_wait(const struct tw_checked_wait *wait, struct tw_wait_text *text)
{
    static const char *const signs[] = {
        [SHMEM_CMP_EQ] = "==", [SHMEM_CMP_NE] = "!=", [SHMEM_CMP_GT] = ">",
        [SHMEM_CMP_GE] = ">=", [SHMEM_CMP_LT] = "<",  [SHMEM_CMP_LE] = "<=",
    };
    char value[TEXT_BYTES], now[TEXT_BYTES];
    const char *wanted = wait->has_values ? "the given values" : format_value(wait->value, wait->type, value);
    set_address(text, wait->words);
    if (wait->count == 1) {
        WRITE(text->before, "for ");
        WRITE(text->after, " to be %s %s; it is %s", signs[wait->comparison], wanted,
              format_value(load(wait->words, tw_type_bytes(wait->type)), wait->type, now));
    } else {
        WRITE(text->before, "for words among the %zu at ", wait->count);
        WRITE(text->after, " to be %s %s", signs[wait->comparison], wanted);
    }
}

static void describe_group(const struct tw_group *group, const void *psync, struct tw_wait_text *text)
{
    char stride[32] = "";
    if (group->stride != 1 && group->size > 1)
        WRITE(stride, " in steps of %d", group->stride);
    WRITE(text->before, "for the %s of PEs %d to %d%s%s", psync ? "active set" : "team",
          tw_group_pe(group, 0), tw_group_pe(group, group->size - 1), stride,
          psync ? ", with its pSync at " : "");
    set_address(text, psync);
}

void tw_wait_reason_format(const struct tw_wait_reason *reason, struct tw_wait_text *text)
{
    *text = (struct tw_wait_text){ 0 };
    switch (reason->kind) {
    case TW_REASON_NONE: break;
    case TW_REASON_PE: WRITE(text->before, "for PE %d", reason->pe); break;
    case TW_REASON_WORDS: describe_wait(&reason->wait, text); break;
    case TW_REASON_GROUP: describe_group(reason->group, reason->address, text); break;
    case TW_REASON_EVENT:
        WRITE(text->before, "for %s %" PRIu64, reason->text, reason->number);
        if (reason->pe >= 0)
            WRITE(text->after, " from PE %d", reason->pe);
        break;
    case TW_REASON_LOCK:
        WRITE(text->before, "for the lock at ");
        set_address(text, reason->address);
        break;
    }
}

void tw_wait_text_print(const struct tw_wait_text *text, FILE *stream)
{
    char name[TW_NAME_BYTES] = "";
    if (text->has_address && text->segment < TW_SEGMENTS &&
        !tw_names_format(tw_map.segments[text->segment].base + text->offset, name, sizeof name))
        WRITE(name, "%s offset %" PRIu64, text->segment == TW_SEGMENT_HEAP ? "heap" : "static", text->offset);
    fprintf(stream, "%s%s%s", text->before, name, text->after);
}
