/* Teams, contexts and sessions. */
#include "harness/case.h"

#include <limits.h>
#include <stdlib.h>

/* Predefined handles work in static initialisers. */
static shmem_team_t world = SHMEM_TEAM_WORLD;
static shmem_ctx_t default_context = SHMEM_CTX_DEFAULT;

static shmem_team_t split(shmem_team_t parent, int start, int stride, int size)
{
    shmem_team_t team = world;
    REQUIRE(shmem_team_split_strided(parent, start, stride, size, NULL, 0, &team) == 0);
    return team;
}

CASE(strided_split_leaves_out_others_without_an_error)
{
    shmem_team_t odd = split(world, 1, 2, n_pes / 2);
    CHECK_EQ(odd != SHMEM_TEAM_INVALID, my_pe % 2);
    CHECK_EQ(shmem_team_my_pe(odd), my_pe % 2 ? my_pe / 2 : -1);
    CHECK_EQ(shmem_team_n_pes(odd), my_pe % 2 ? n_pes / 2 : -1);
    if (my_pe % 2) {
        for (int pe = 0; pe < n_pes; pe++)
            CHECK_EQ(shmem_team_translate_pe(world, pe, odd), pe % 2 ? pe / 2 : -1);
        CHECK_EQ(shmem_team_translate_pe(odd, 0, world), 1);
        CHECK_EQ(shmem_team_translate_pe(odd, n_pes / 2, world), -1);
        CHECK_EQ(shmem_team_translate_pe(odd, -1, world), -1);
        CHECK_EQ(shmem_sync(odd), 0);
    }
    shmem_team_destroy(odd);
}

CASE(strides_may_be_negative_or_for_one_pe_zero)
{
    shmem_team_t backwards = split(world, n_pes - 1, -1, n_pes);
    shmem_team_t forwards = split(backwards, n_pes - 1, -1, n_pes), last = split(backwards, 0, 0, 1);
    CHECK_EQ(shmem_team_my_pe(backwards), n_pes - 1 - my_pe);
    CHECK_EQ(shmem_team_my_pe(forwards), my_pe);
    CHECK_EQ(shmem_team_n_pes(last), my_pe == n_pes - 1 ? 1 : -1);
    shmem_team_destroy(backwards);
    CHECK_EQ(shmem_team_sync(forwards), 0);
    shmem_team_destroy(forwards);
    shmem_team_destroy(last);
}

CASE(bad_splits_fail_on_every_pe)
{
    const int triplets[][3] = { { -1, 1, 1 }, { n_pes, 1, 1 },   { 0, 1, 0 },
                                { 0, 1, -1 }, { 1, 1, n_pes },   { 0, -1, 2 },
                                { 0, 0, 2 },  { 1, INT_MAX, 3 }, { 0, INT_MIN, 3 } };
    shmem_team_t team, other;
    for (size_t i = 0; i < sizeof triplets / sizeof *triplets; i++) {
        team = world;
        CHECK(
            shmem_team_split_strided(world, triplets[i][0], triplets[i][1], triplets[i][2], NULL, 0, &team));
        CHECK(team == SHMEM_TEAM_INVALID);
    }
    for (int xrange = -1; xrange <= 0; xrange++) {
        team = other = world;
        CHECK(shmem_team_split_2d(world, xrange, NULL, 0, &team, NULL, 0, &other));
        CHECK(team == SHMEM_TEAM_INVALID && other == SHMEM_TEAM_INVALID);
    }
    shmem_team_destroy(split(world, 0, 1, n_pes));
}

CASE(grid_split_clamps_its_width_and_may_end_short)
{
    const int widths[] = { 1, 2, 3, n_pes, INT_MAX };
    for (int i = 0; i < 5; i++) {
        shmem_team_t row, column;
        shmem_team_config_t wanted[] = { { 3 }, { 4 } }, got[] = { { -1 }, { -1 } };
        REQUIRE(shmem_team_split_2d(world, widths[i], &wanted[0], SHMEM_TEAM_NUM_CONTEXTS, &row, &wanted[1],
                                    SHMEM_TEAM_NUM_CONTEXTS, &column) == 0);
        int width = widths[i] < n_pes ? widths[i] : n_pes, x = my_pe % width, y = my_pe / width;
        CHECK_EQ(shmem_team_my_pe(row), x);
        CHECK_EQ(shmem_team_my_pe(column), y);
        CHECK_EQ(shmem_team_n_pes(row), y < n_pes / width ? width : n_pes % width);
        CHECK_EQ(shmem_team_n_pes(column), (n_pes - x + width - 1) / width);
        shmem_team_get_config(row, SHMEM_TEAM_NUM_CONTEXTS, &got[0]);
        shmem_team_get_config(column, SHMEM_TEAM_NUM_CONTEXTS, &got[1]);
        CHECK(got[0].num_contexts == 3 && got[1].num_contexts == 4);
        shmem_team_destroy(row);
        shmem_team_destroy(column);
    }
}

CASE(configuration_counts_only_under_its_mask)
{
    shmem_team_config_t config = { 9 };
    shmem_team_t team;
    REQUIRE(shmem_team_split_strided(world, 0, 1, n_pes, &config, 0, &team) == 0);
    CHECK(shmem_team_get_config(team, 0, NULL) == 0 && shmem_team_get_config(team, 0, &config) == 0);
    CHECK_EQ(config.num_contexts, 9);
    CHECK_EQ(shmem_team_get_config(team, SHMEM_TEAM_NUM_CONTEXTS, &config), 0);
    CHECK_EQ(config.num_contexts, 0);
    shmem_team_destroy(team);
}

CASE(invalid_handles_are_legal_where_the_specification_says)
{
    static long word;
    shmem_team_t team = world, other = world;
    shmem_ctx_t context = default_context;
    shmem_ctx_fence(SHMEM_CTX_INVALID);
    shmem_ctx_quiet(SHMEM_CTX_INVALID);
    shmem_ctx_pe_quiet(SHMEM_CTX_INVALID, &next_pe, 1);
    shmem_ctx_session_start(SHMEM_CTX_INVALID, SHMEM_CTX_SESSION_BATCH, NULL, 0);
    shmem_ctx_session_stop(SHMEM_CTX_INVALID);
    shmem_ctx_destroy(SHMEM_CTX_INVALID);
    shmem_team_destroy(SHMEM_TEAM_INVALID);
    CHECK_EQ(shmem_team_translate_pe(SHMEM_TEAM_INVALID, 0, world), -1);
    CHECK_EQ(shmem_team_translate_pe(world, 0, SHMEM_TEAM_INVALID), -1);
    CHECK(!shmem_team_ptr(SHMEM_TEAM_INVALID, &word, 0));
    CHECK(shmem_team_get_config(SHMEM_TEAM_INVALID, 0, NULL));
    CHECK(shmem_ctx_get_team(SHMEM_CTX_INVALID, &team) && team == SHMEM_TEAM_INVALID);
    CHECK(shmem_team_create_ctx(SHMEM_TEAM_INVALID, 0, &context) && context == SHMEM_CTX_INVALID);
    team = world;
    CHECK(shmem_team_split_strided(SHMEM_TEAM_INVALID, 0, 1, 1, NULL, 0, &team) &&
          team == SHMEM_TEAM_INVALID);
    team = world;
    CHECK(shmem_team_split_2d(SHMEM_TEAM_INVALID, 1, NULL, 0, &team, NULL, 0, &other));
    CHECK(team == SHMEM_TEAM_INVALID && other == SHMEM_TEAM_INVALID);
}

CASE(shared_team_holds_exactly_the_pes_that_pointers_reach)
{
    int *owner = shmem_malloc(sizeof *owner);
    *owner = my_pe;
    shmem_barrier_all();
    for (int pe = 0; pe < n_pes; pe++) {
        int rank = shmem_team_translate_pe(world, pe, SHMEM_TEAM_SHARED);
        const int *direct = shmem_team_ptr(SHMEM_TEAM_SHARED, owner, rank);
        CHECK(direct == shmem_ptr(owner, pe));
        CHECK(rank < 0 ? !direct : direct && *direct == pe);
    }
    CHECK(!shmem_team_ptr(SHMEM_TEAM_SHARED, owner, shmem_team_n_pes(SHMEM_TEAM_SHARED)));
    shmem_free(owner);
}

CASE(context_numbers_pes_by_its_team_and_remembers_it)
{
    static int owner;
    owner = my_pe;
    shmem_barrier_all();
    shmem_team_t teams[] = { world, SHMEM_TEAM_SHARED, split(world, n_pes - 1, -1, n_pes) }, team;
    for (int i = 0; i < 3; i++) {
        shmem_ctx_t context;
        REQUIRE(shmem_team_create_ctx(teams[i], SHMEM_CTX_PRIVATE | SHMEM_CTX_NOSTORE, &context) == 0);
        CHECK(shmem_ctx_get_team(context, &team) == 0 && team == teams[i]);
        for (int rank = 0; rank < shmem_team_n_pes(teams[i]); rank++) {
            int fetched = -1;
            shmem_ctx_int_get_nbi(context, &fetched, &owner, 1, rank);
            shmem_ctx_pe_quiet(context, &rank, 1);
            CHECK_EQ(fetched, shmem_team_translate_pe(teams[i], rank, world));
        }
        shmem_ctx_destroy(context);
    }
    CHECK(shmem_ctx_get_team(default_context, &team) == 0 && team == world);
    shmem_team_destroy(teams[2]);
}

CASE(destroying_a_context_or_its_team_completes_its_puts)
{
    static long words[2];
    shmem_team_t team = split(world, 0, 1, n_pes);
    shmem_ctx_t own, of_team;
    REQUIRE(shmem_ctx_create(SHMEM_CTX_SERIALIZED, &own) == 0 &&
            shmem_team_create_ctx(team, 0, &of_team) == 0);
    shmem_ctx_long_p(own, &words[0], 1, next_pe);
    shmem_ctx_long_p(of_team, &words[1], 2, next_pe);
    shmem_ctx_destroy(own);
    shmem_team_destroy(team);
    shmem_sync_all();
    CHECK(words[0] == 1 && words[1] == 2);
}

CASE(session_changes_no_result_and_holds_nothing_for_ever)
{
    static long total;
    shmem_ctx_session_config_t config = { .total_ops = 3 };
    shmem_ctx_session_stop(default_context);
    shmem_ctx_session_start(default_context, SHMEM_CTX_SESSION_BATCH, &config, SHMEM_CTX_SESSION_TOTAL_OPS);
    shmem_ctx_session_start(default_context, 0, NULL, 0);
    for (int i = 0; i < 100; i++)
        shmem_long_atomic_inc(&total, next_pe);
    shmem_long_wait_until(&total, SHMEM_CMP_GE, 100);
    shmem_ctx_session_stop(default_context);
    shmem_barrier_all();
    CHECK_EQ(total, 100);
}

CASE(running_out_of_contexts_is_an_error_that_passes)
{
    enum { ENOUGH = 100000 };
    static long word = 4;
    shmem_ctx_t *contexts = calloc(ENOUGH, sizeof *contexts);
    int made = 0;
    while (made < ENOUGH - 1 && shmem_ctx_create(0, &contexts[made]) == 0)
        made++;
    REQUIRE(made >= 65000 && made < ENOUGH - 1);
    CHECK(contexts[made] == SHMEM_CTX_INVALID);
    shmem_ctx_destroy(contexts[0]);
    REQUIRE(shmem_ctx_create(0, &contexts[0]) == 0);
    CHECK_EQ(shmem_ctx_long_g(contexts[0], &word, next_pe), 4);
    while (made > 0)
        shmem_ctx_destroy(contexts[--made]);
    free(contexts);
}

CASE(running_out_of_teams_is_an_error_that_passes, .paths = PATH_SHARED | PATH_MIXED, .seconds = 60)
{
    enum { ENOUGH = 5000 };
    static shmem_team_t teams[ENOUGH];
    int made = 0;
    /* Only PE 0 runs out, yet every PE must be told. */
    while (made < ENOUGH - 1 && shmem_team_split_strided(world, 0, 1, 1, NULL, 0, &teams[made]) == 0)
        made++;
    REQUIRE(made >= 1024 && made < ENOUGH - 1);
    CHECK(teams[made] == SHMEM_TEAM_INVALID);
    shmem_team_t row = world, column = world;
    CHECK(shmem_team_split_2d(world, 2, NULL, 0, &row, NULL, 0, &column));
    CHECK(row == SHMEM_TEAM_INVALID && column == SHMEM_TEAM_INVALID);
    while (made > 0)
        shmem_team_destroy(teams[--made]);
    shmem_team_destroy(split(world, 0, 1, n_pes));
}
