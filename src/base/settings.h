/* Every setting, defined once. Parsing, oshinfo, SHMEM_INFO and the manual all come from the table.
 * The values are read at initialisation and are constant until finalize. */
#pragma once

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { TW_ATOMICS_CPU, TW_ATOMICS_FABRIC };
enum { TW_BATCH_AUTO, TW_BATCH_ON, TW_BATCH_OFF };

#define TW_UNSET UINT64_MAX

struct tw_settings {
    uint64_t symmetric_size, shared_pes, shuffle; /* or TW_UNSET */
    uint64_t version, info, debug, check, abort_on_error, atomics, batch, relay, huge_pages;
    uint64_t forall_stack_size, forall_depth; /* the depth may be TW_UNSET */
    uint64_t peer_timeout_ns, timeout_ns;     /* 0 is for ever */
    const char *provider, *interface, *stats; /* or NULL */
};
extern struct tw_settings tw_settings TW_HIDDEN;

enum tw_setting_type {
    TW_SETTING_PRESENT, /* any value switches it on */
    TW_SETTING_SWITCH,
    TW_SETTING_KEYWORD,
    TW_SETTING_BYTES,
    TW_SETTING_COUNT,
    TW_SETTING_SEED,
    TW_SETTING_SECONDS,
    TW_SETTING_TEXT,
};

struct tw_setting {
    const char *name, *alias; /* the alias, if any, is read when the name is unset */
    enum tw_setting_type type;
    bool must_agree; /* on every PE; for a text, only whether it is set */
    size_t field;    /* offset in struct tw_settings */
    uint64_t initial;
    const char *accepts, *default_text, *help;
};

enum { TW_SETTING_TOTAL = 19 };
extern const struct tw_setting tw_setting_table[TW_SETTING_TOTAL];

/* Reads the environment into tw_settings. On a bad value, says why in problem and returns false. */
bool tw_settings_read(char *problem, size_t capacity);

/* Warns of each variable that begins with SHMEM_ or is nearly a setting's name, and that Twill ignores.
 * Only the first call in a process does. */
void tw_settings_warn_of_ignored(void);

/* The number that PEs compare, for a setting that must agree. */
uint64_t tw_setting_value(const struct tw_setting *setting);

/* One "NAME: value (default: ...). Help" line for each setting. */
void tw_settings_print(FILE *stream);
