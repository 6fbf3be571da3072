/* The executable and the libraries that this process has loaded. Thread-safe. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct tw_module {
    uint32_t id;      /* a digest of the name, and so the same on every PE */
    const char *name; /* of the file, without its folder; empty for the executable */
    uintptr_t bias;   /* added to its addresses as linked */
};

/* False if there is none. */
bool tw_module_at(uintptr_t address, struct tw_module *module);
bool tw_module_by_id(uint32_t id, struct tw_module *module);

/* The one that holds Twill: with libtwill.a, the program's own. */
struct tw_module tw_own_module(void);
