#include "job/gather.h"

#include "base/error.h"
#include "job/job.h"
#include "job/launcher.h"

#include <stdlib.h>

/* Twice the root or more, since every PE reads each group, and only one reads each member. */
int tw_gather_group_size(int pes)
{
    int size = 2;
    while (size * size < 4 * pes)
        size *= 2;
    return size;
}

static void reduce_over(unsigned fence, const char *name, int first, int end, int stride, void *value,
                        size_t bytes, void (*combine)(void *into, const void *other))
{
    void *other = tw_malloc(bytes);
    tw_launcher_get(fence, first, name, value, bytes);
    for (int pe = first + stride; pe < end; pe += stride) {
        tw_launcher_get(fence, pe, name, other, bytes);
        combine(value, other);
    }
    free(other);
}

void tw_gather_reduce(void *value, size_t bytes, void (*combine)(void *into, const void *other))
{
    int self = tw_job.pe, pes = tw_job.pes, size = tw_gather_group_size(pes);
    unsigned fence = tw_launcher_put("member", value, bytes);
    tw_launcher_fence();
    if (self % size == 0) {
        reduce_over(fence, "member", self, TW_MIN(self + size, pes), 1, value, bytes, combine);
        tw_launcher_put("group", value, bytes);
    }
    tw_launcher_fence();
    reduce_over(fence + 1, "group", 0, pes, size, value, bytes, combine);
}

void tw_gather_all(const void *mine, size_t bytes, void *all)
{
    int self = tw_job.pe, pes = tw_job.pes, size = tw_gather_group_size(pes);
    char *values = all;
    unsigned fence = tw_launcher_put("member", mine, bytes);
    tw_launcher_fence();
    if (self % size == 0) {
        int count = TW_MIN(size, pes - self);
        for (int pe = self; pe < self + count; pe++)
            tw_launcher_get(fence, pe, "member", values + (size_t)pe * bytes, bytes);
        tw_launcher_put("group", values + (size_t)self * bytes, (size_t)count * bytes);
    }
    tw_launcher_fence();
    for (int first = 0; first < pes; first += size)
        tw_launcher_get(fence + 1, first, "group", values + (size_t)first * bytes,
                        (size_t)TW_MIN(size, pes - first) * bytes);
}
