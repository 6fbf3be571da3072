/* Test data that checks itself: patterns in memory, and numbered messages of many lengths. */
#pragma once

#include "fabric/peers.h"

void fill(unsigned char *memory, size_t bytes, int salt);
bool is_filled(const unsigned char *memory, size_t bytes, int salt);

/* Collective: from now on, each peer's messages must be those numbered 0, 1, 2 and so on. */
void listen_for_numbers(void);
void send_numbered(int peer, uint64_t number);

/* How many have come from each peer. */
extern uint64_t heard[PEER_LIMIT];
