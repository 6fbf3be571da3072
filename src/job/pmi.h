/* A process-management interface: the protocol by which a PE reaches its launcher. Each client fills in this
 * table, and only launcher.c calls it. Except where noted, a call that fails ends the job. */
#pragma once

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>

enum tw_launcher_kind { TW_LAUNCHER_OTHER, TW_LAUNCHER_OSHRUN, TW_LAUNCHER_SLURM };

struct tw_membership {
    int pe, pes;
    enum tw_launcher_kind launcher;
};

struct tw_pmi {
    /* Whether the environment names a server of this protocol. */
    bool (*is_offered)(void);

    /* Called at most once in a process. On failure, says why in problem and returns false. */
    bool (*connect)(struct tw_membership *membership, char *problem, size_t capacity);

    /* As in launcher.h. get returns false if the value has another length. */
    void (*put)(const char *key, const void *value, size_t bytes);
    bool (*get)(int pe, const char *key, void *value, size_t bytes);

    /* A fence, in two steps. finish_fence returns false if the time ran out; 0 seconds is for ever. */
    void (*start_fence)(void);
    bool (*finish_fence)(int seconds);

    /* These two never report a failure. abort says whether the launcher took the request. Only oshrun is
     * given a line to print. */
    void (*disconnect)(void);
    bool (*abort)(int status, const char *line);
};

extern const struct tw_pmi tw_pmix TW_HIDDEN, tw_pmi1 TW_HIDDEN;

/* The requests of oshrun_protocol.h, which travel over PMIx. */
void tw_oshrun_allgather(const void *mine, size_t bytes, void (*take)(const void *all, size_t bytes));
void tw_oshrun_fence(void);
void tw_oshrun_set_needed(bool needed);
