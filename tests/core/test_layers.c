/* Files depend one way. tsort names the members of any cycle. */
#include "harness/command.h"

/* Prints "header includer" for each include, without src/ and the extensions. */
#define INCLUDES                                                                                  \
    "cd '" TWILL_SOURCE "' && grep -rE --include='*.[ch]' '^#include \"[a-z]+/' src transport | " \
    "sed -E 's,^(src/)?(.*)\\.[ch]:#include \"(.*)\\.h\".*,\\3 \\2,'"

static void expect_no_cycle(const char *command)
{
    struct outcome sorted = SHELL("{ %s; } | tsort", command);
    EXPECT_STATUS(sorted, 0);
    EXPECT_CONTAINS(sorted.out, "transport");
    EXPECT_CONTAINS(sorted.out, "comm");
}

Test(layers, includes_have_no_cycle) { expect_no_cycle(INCLUDES); }

Test(layers, calls_have_no_cycle)
{
    expect_no_cycle(
        "cd '" TWILL_BUILD "' && nm -gAP src/libtwill.a | awk '$3 == \"U\" { uses[$1 \" \" $2] } "
        "$3 != \"U\" { home[$2] = $1 } "
        "END { for (use in uses) { split(use, part); if (part[2] in home) print home[part[2]], part[1] } }'");
}

Test(layers, a_folder_includes_only_those_below_it)
{
    struct outcome sorted =
        SHELL("{ " INCLUDES
              " | sed -E 's,/[^ ]*,,g'; echo base transport transport job job memory memory comm comm msg "
              "msg coll coll trigger trigger check check runtime runtime api api tools; } | tsort | xargs");
    cr_assert_str_eq(sorted.out, "base transport job memory comm msg coll trigger check runtime api tools\n");
    cr_assert_str_empty(sorted.err);
}
