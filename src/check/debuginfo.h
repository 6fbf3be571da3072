/* The symbols and debug information of this process's executable and libraries. libdw reads them, and is
 * loaded at the first call. Without it nothing is found. Thread-safe, and safe on a small stack. The strings
 * are never freed. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct tw_source_line {
    const char *function, *file; /* each NULL if unknown */
    int number;
};

enum { TW_INLINED_CALLS = 12 };

struct tw_code_info {
    bool starts_function;
    size_t count;
    struct tw_source_line
        lines[TW_INLINED_CALLS]; /* the instruction's, then the calls that it is inlined in */
};

void tw_debuginfo_code(uintptr_t address, struct tw_code_info *info);

struct tw_variable {
    uintptr_t start, end;
    const char *symbol;
    bool is_local;
};

/* The executable's static variables and constants, in no order. The caller frees the array. */
struct tw_variable *tw_debuginfo_variables(size_t *count);

/* Writes the variable's name in the source, and if `element` is set, the part of it that holds the byte at
 * an offset, as in "table[12].key". False if it has no debug information. */
bool tw_debuginfo_name(uintptr_t start, size_t offset, bool element, char *name, size_t capacity);
