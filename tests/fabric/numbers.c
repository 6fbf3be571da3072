#include "fabric/numbers.h"

#include <string.h>

uint64_t heard[PEER_LIMIT];

void fill(unsigned char *memory, size_t bytes, int salt)
{
    for (size_t at = 0; at < bytes; at++)
        memory[at] = peers_pattern(salt, at);
}

bool is_filled(const unsigned char *memory, size_t bytes, int salt)
{
    for (size_t at = 0; at < bytes; at++)
        if (memory[at] != peers_pattern(salt, at))
            return false;
    return true;
}

static size_t length_of(uint64_t number)
{
    return number % 16 == 5 ? peers.traits->message_bytes - number % 3 * 8 : 8 + number * 37 % 300;
}

static void take_numbered(int peer, const void *message, size_t bytes)
{
    uint64_t number = heard[peer]++;
    REQUIRE(*(const uint64_t *)message == number && bytes == length_of(number));
    REQUIRE(is_filled((const unsigned char *)message + 8, bytes - 8, (int)number));
}

void send_numbered(int peer, uint64_t number)
{
    static unsigned char message[1 << 16];
    memcpy(message, &number, 8);
    fill(message + 8, length_of(number) - 8, (int)number);
    peers_send(peer, message, length_of(number));
}

void listen_for_numbers(void)
{
    memset(heard, 0, sizeof heard);
    peers.deliver = take_numbered;
    peers_barrier();
}
