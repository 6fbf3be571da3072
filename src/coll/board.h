/* Boards: where the members of a circle that are neighbours meet, in the commons. Each member owns two notes,
 * used in turn. In a meeting it writes one and reads everyone's, so nobody gets more than one step ahead, and
 * a note stays readable until the reader's next meeting. */
#pragma once

#include "coll/call.h"

enum { TW_NOTE_BYTES = 432, TW_BOARDS_PER_PE = 20480 };

struct tw_note {
    _Atomic uint64_t step; /* released by the writer, acquired by the readers */
    uint64_t call;
    _Alignas(16) char data[TW_NOTE_BYTES]; /* its first 48 bytes share the flag's cache line */
    struct tw_label label;
};

struct tw_board {
    uint64_t key, next, members, users; /* guarded by the table's lock */
    _Alignas(TW_CACHE_LINE) struct tw_event bell;
    _Alignas(TW_CACHE_LINE) struct tw_note notes[][2];
};

void tw_boards_start(void);

/* Each of the members joins once, with the same key, and leaves once. Thread-safe. */
struct tw_board *tw_board_join(uint64_t key, int members);
void tw_board_leave(struct tw_board *board);
