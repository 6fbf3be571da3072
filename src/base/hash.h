/* 64-bit digests. They are not cryptographic. Pure. */
#pragma once

#include <stddef.h>
#include <stdint.h>

static inline uint64_t tw_hash(uint64_t digest, uint64_t value)
{
    uint64_t mixed = (digest ^ value) * UINT64_C(0x9e3779b97f4a7c15) + digest + 1;
    mixed = (mixed ^ mixed >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return mixed ^ mixed >> 29;
}

static inline uint64_t tw_hash_bytes(uint64_t digest, const void *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        digest = tw_hash(digest, ((const unsigned char *)bytes)[i]);
    return digest;
}
