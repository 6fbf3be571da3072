#include "harness/random.h"
#include "trigger/queue.h"

#include <criterion/criterion.h>

enum { MEMBERS = 200, STEPS = 50000 };

static uint64_t holders[MEMBERS], thresholds[MEMBERS], model_tickets[MEMBERS];

static uint64_t *model_take(uint64_t value)
{
    int best = -1;
    for (int i = 0; i < MEMBERS; i++)
        if (model_tickets[i] && thresholds[i] <= value &&
            (best < 0 || thresholds[i] < thresholds[best] ||
             (thresholds[i] == thresholds[best] && model_tickets[i] < model_tickets[best])))
            best = i;
    if (best < 0)
        return NULL;
    model_tickets[best] = 0;
    return &holders[best];
}

Test(queue, agrees_with_a_model_and_drops_withdrawn_entries)
{
    struct tw_queue queue = { 0 };
    uint64_t state = 1;
    for (uint64_t step = 1; step <= STEPS; step++) {
        size_t member = random_below(&state, MEMBERS);
        if (random_below(&state, 3) == 0) {
            uint64_t value = random_below(&state, 30);
            cr_assert_eq(tw_queue_take(&queue, value), model_take(value));
        } else if (model_tickets[member]) {
            tw_queue_withdraw(&queue, &holders[member]);
            model_tickets[member] = 0;
        } else {
            thresholds[member] = 1 + random_below(&state, 50);
            cr_assert(
                tw_queue_add(&queue, thresholds[member], &holders[member], model_tickets[member] = step));
        }
    }
    cr_expect_leq(queue.capacity, 4 * MEMBERS);
    tw_queue_free(&queue);
}
