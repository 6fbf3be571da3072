#include "check/wait_reason.h"

#include "memory/map.h"

#include <inttypes.h>
#include <shmem.h>
#include <stdio.h>

enum { TEXT_BYTES = 64 };

static char *format_address(const void *address, char *text)
{
    struct tw_symaddr symaddr = { 0 };
    tw_map_find(address, 1, &symaddr);
    snprintf(text, TEXT_BYTES, "%s offset %zu", symaddr.segment == TW_SEGMENT_HEAP ? "heap" : "static",
             symaddr.offset);
    return text;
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

static void describe_wait(const struct tw_checked_wait *wait, char *text, size_t capacity)
{
    static const char *const signs[] = {
        [SHMEM_CMP_EQ] = "==", [SHMEM_CMP_NE] = "!=", [SHMEM_CMP_GT] = ">",
        [SHMEM_CMP_GE] = ">=", [SHMEM_CMP_LT] = "<",  [SHMEM_CMP_LE] = "<=",
    };
    char where[TEXT_BYTES], value[TEXT_BYTES], now[TEXT_BYTES];
    format_address(wait->words, where);
    const char *wanted = wait->has_values ? "the given values" : format_value(wait->value, wait->type, value);
    if (wait->count == 1)
        snprintf(text, capacity, "for the word at %s to be %s %s; it is %s", where, signs[wait->comparison],
                 wanted, format_value(load(wait->words, tw_type_bytes(wait->type)), wait->type, now));
    else
        snprintf(text, capacity, "for words among the %zu at %s to be %s %s", wait->count, where,
                 signs[wait->comparison], wanted);
}

static void describe_group(const struct tw_group *group, const void *psync, char *text, size_t capacity)
{
    char where[TEXT_BYTES], stride[TEXT_BYTES] = "";
    if (group->stride != 1 && group->size > 1)
        snprintf(stride, sizeof stride, " in steps of %d", group->stride);
    snprintf(text, capacity, "for the %s of PEs %d to %d%s%s%s", psync ? "active set" : "team",
             tw_group_pe(group, 0), tw_group_pe(group, group->size - 1), stride,
             psync ? ", with its pSync at " : "", psync ? format_address(psync, where) : "");
}

void tw_wait_reason_format(const struct tw_wait_reason *reason, char *text, size_t capacity)
{
    char where[TEXT_BYTES];
    switch (reason->kind) {
    case TW_REASON_NONE: *text = '\0'; break;
    case TW_REASON_PE: snprintf(text, capacity, "for PE %d", reason->pe); break;
    case TW_REASON_WORDS: describe_wait(&reason->wait, text, capacity); break;
    case TW_REASON_GROUP: describe_group(reason->group, reason->address, text, capacity); break;
    case TW_REASON_EVENT:
        snprintf(where, sizeof where, " from PE %d", reason->pe);
        snprintf(text, capacity, "for %s %" PRIu64 "%s", reason->text, reason->number,
                 reason->pe < 0 ? "" : where);
        break;
    case TW_REASON_LOCK:
        snprintf(text, capacity, "for the lock at %s", format_address(reason->address, where));
        break;
    }
}
