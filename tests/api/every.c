/* Calls every typed routine and compares what it did with its model. Each has memory of its own, so one
 * barrier serves them all. */
#include "api/model.h"
#include "harness/case.h"

#include <stdlib.h>

enum { WIDEST = 16 };

static size_t array_elements(void) { return 6 * (size_t)n_pes + 2; }

static void *take(char **room, size_t elements)
{
    *room += elements * WIDEST;
    return *room - elements * WIDEST;
}

static size_t trial_bytes(void) { return (3 * array_elements() + 5) * WIDEST; }

static void prepare(struct trial *trial, char *room, shmem_team_t backwards, shmem_ctx_t context)
{
    static long sync[SHMEM_SYNC_SIZE];
    static long double work[SHMEM_REDUCE_MIN_WRKDATA_SIZE];
    struct call *call = &trial->call;
    *call = (struct call){ .ctx = context,
                           .team = backwards,
                           .pWrk = work,
                           .indices = &trial->index,
                           .pSync = sync,
                           .pe = trial->routine->with_context ? n_pes - 1 - next_pe : next_pe,
                           .PE_size = n_pes };
    void **arrays[] = { &call->dest, &call->source, &trial->expected_dest };
    void **scalars[] = { &call->value, &call->cond, &call->result, &trial->expected_result };
    const struct element *element = trial->routine->element;
    for (size_t a = 0; a < 3; a++) {
        *arrays[a] = take(&room, array_elements());
        for (size_t i = 0; i < array_elements(); i++)
            element->store(*arrays[a], i, arrays[a] == &call->source ? datum(my_pe, i) : UNTOUCHED, 0);
    }
    for (size_t s = 0; s < 4; s++)
        element->store(*scalars[s] = take(&room, 1), 0, UNTOUCHED, 0);
    call->sig_addr = take(&room, 1);
    *call->sig_addr = trial->expected_signal = UNTOUCHED;
    CHECK_THAT(apply_model(trial), "%s has no model", trial->routine->name);
}

static void verify(const struct trial *trial)
{
    const struct element *element = trial->routine->element;
    const struct call *call = &trial->call;
    const char *name = trial->routine->name;
    for (size_t i = 0; i < array_elements(); i++)
        if (!CHECK_THAT(element->equal(call->dest, trial->expected_dest, i), "%s: dest[%zu]", name, i))
            break;
    CHECK_THAT(element->equal(call->result, trial->expected_result, 0), "%s: the fetched value", name);
    CHECK_THAT(call->returned == trial->expected_return, "%s returned %zu", name, call->returned);
    CHECK_THAT(trial->index == trial->expected_index, "%s gave index %zu", name, trial->index);
    CHECK_THAT(*call->sig_addr == trial->expected_signal, "%s: the signal", name);
}

static void try_all(const struct routine *routines)
{
    size_t count = 0;
    while (routines[count].name)
        count++;
    shmem_team_t backwards;
    shmem_ctx_t context;
    REQUIRE(count > 0);
    REQUIRE(shmem_team_split_strided(SHMEM_TEAM_WORLD, n_pes - 1, -1, n_pes, NULL, 0, &backwards) == 0);
    REQUIRE(shmem_team_create_ctx(backwards, 0, &context) == 0);
    char *arena = shmem_malloc(count * trial_bytes());
    struct trial *trials = calloc(count, sizeof *trials);
    REQUIRE(arena && trials);

    for (size_t i = 0; i < count; i++) {
        trials[i].routine = &routines[i];
        prepare(&trials[i], arena + i * trial_bytes(), backwards, context);
    }
    shmem_barrier_all();
    for (size_t i = 0; i < count; i++)
        routines[i].invoke(&trials[i].call);
    shmem_ctx_quiet(context);
    shmem_barrier_all();
    for (size_t i = 0; i < count; i++)
        verify(&trials[i]);

    free(trials);
    shmem_free(arena);
    shmem_team_destroy(backwards);
}

CASE(typed_routine_does_what_its_model_says) { try_all(typed_routines); }
CASE(generic_does_what_its_model_says) { try_all(generic_routines); }
#ifdef HAVE_CXX
CASE(overload_does_what_its_model_says) { try_all(overloaded_routines); }
#endif
