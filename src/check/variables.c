#include "check/variables.h"

#include "memory/map.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

/* The largest alignment that a compiler chooses unasked. */
enum { MOST_PADDING = 64 };

static struct tw_variable *variables; /* ascending, and disjoint */
static size_t count;
static bool has_locals; /* false if it is stripped */
static atomic_bool loaded;

static int by_start_then_largest(const void *a, const void *b)
{
    const struct tw_variable *left = a, *right = b;
    if (left->start != right->start)
        return left->start < right->start ? -1 : 1;
    return (left->end < right->end) - (left->end > right->end);
}

/* Symbols that overlap, such as aliases, become one variable. */
static void load(void)
{
    size_t symbols;
    variables = tw_debuginfo_variables(&symbols);
    if (symbols)
        qsort(variables, symbols, sizeof *variables, by_start_then_largest);
    for (size_t i = 0; i < symbols; i++) {
        has_locals |= variables[i].is_local;
        if (count && variables[i].start < variables[count - 1].end)
            variables[count - 1].end = TW_MAX(variables[count - 1].end, variables[i].end);
        else
            variables[count++] = variables[i];
    }
    atomic_store_explicit(&loaded, true, memory_order_release); /* pairs with the load in tw_variable_at */
}

/* Constants such as strings have no symbols, so only a gap in writable data counts, and only if the next
 * variable's alignment explains it. */
static bool is_padding(const struct tw_variable *before, const void *address)
{
    struct tw_symaddr symaddr;
    if (!has_locals || !tw_map_find(address, 1, &symaddr) || symaddr.segment == TW_SEGMENT_HEAP ||
        !tw_map.segments[symaddr.segment].writable)
        return false;
    if (before == &variables[count - 1])
        return (uintptr_t)address - before->end < MOST_PADDING;
    uintptr_t next = before[1].start, gap = next - before->end;
    return gap < MOST_PADDING && gap < (next & -next);
}

const struct tw_variable *tw_variable_at(const void *address)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (tw_unlikely(!atomic_load_explicit(&loaded, memory_order_acquire)))
        pthread_once(&once, load);
    uintptr_t wanted = (uintptr_t)address;
    if (!count || wanted < variables[0].start || wanted >= variables[count - 1].end + MOST_PADDING)
        return NULL;
    const struct tw_variable *found = variables;
    for (size_t span = count; span > 1; span -= span / 2)
        found += found[span / 2].start <= wanted ? span / 2 : 0;
    return wanted < found->end || is_padding(found, address) ? found : NULL;
}

void tw_variable_name(const struct tw_variable *variable, char *name, size_t capacity)
{
    if (!tw_debuginfo_name(variable->start, 0, false, name, capacity))
        snprintf(name, capacity, "%s", variable->symbol);
}

void tw_variable_name_element(const struct tw_variable *variable, const void *address, char *name,
                              size_t capacity)
{
    size_t offset = (uintptr_t)address - variable->start;
    if (!tw_debuginfo_name(variable->start, offset, true, name, capacity))
        snprintf(name, capacity, offset ? "%s + %zu bytes" : "%s", variable->symbol, offset);
}
