/* A bounded cache of the keys that peers' providers have chosen. When it is full, the oldest key goes, and is
 * requested again at its next use. Under the endpoint's lock. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { TW_KEY_LIMIT = 1 << 16 };

struct tw_key {
    uint64_t address, key;
    int peer;
    unsigned region; /* its number at the peer */
    uint32_t next;   /* private */
    bool known;      /* the reply has come; an entry that awaits it is never evicted */
};

void tw_keys_open(void);
void tw_keys_close(void);

/* Either result is valid until the next tw_keys_add. */
struct tw_key *tw_keys_find(int peer, unsigned region);
struct tw_key *tw_keys_add(int peer, unsigned region);
