#include "coll/tree.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

static int add_parent(struct tw_tree *tree, const int *children, int count)
{
    if (count == 1)
        return children[0];
    int parent = ++tree->root;
    tree->vertices[parent] =
        (struct tw_vertex){ -1, children[0], -1, count, tree->vertices[children[0]].first_member };
    for (int i = 0; i < count; i++) {
        tree->vertices[children[i]].parent = parent;
        tree->vertices[children[i]].next_sibling = i + 1 < count ? children[i + 1] : -1;
    }
    return parent;
}

/* Makes one subtree of several, in even groups. It overwrites the list. */
static int join(struct tw_tree *tree, int *subtrees, int count)
{
    while (count > 1) {
        int groups = (count + TW_TREE_RADIX - 1) / TW_TREE_RADIX;
        for (int group = 0; group < groups; group++) {
            int first = count * group / groups, end = count * (group + 1) / groups;
            subtrees[group] = add_parent(tree, subtrees + first, end - first);
        }
        count = groups;
    }
    return subtrees[0];
}

/* Joins the subtrees whose locations agree in the outermost `levels`. Returns how many are left. */
static int join_by_domain(struct tw_tree *tree, const struct tw_location *locations, int levels,
                          int *subtrees, int count)
{
    int *group = tw_calloc((size_t)count, sizeof *group), left = 0;
    for (int first = 0; first < count; first++) {
        if (subtrees[first] < 0)
            continue;
        const int *domains = locations[tree->vertices[subtrees[first]].first_member].domains;
        int size = 0;
        for (int i = first; i < count; i++) {
            if (subtrees[i] < 0 || memcmp(locations[tree->vertices[subtrees[i]].first_member].domains,
                                          domains, (size_t)levels * sizeof *domains) != 0)
                continue;
            group[size++] = subtrees[i];
            subtrees[i] = -1;
        }
        subtrees[left++] = join(tree, group, size);
    }
    free(group);
    return left;
}

static int depth_of(const struct tw_tree *tree, int vertex)
{
    int depth = 0;
    while ((vertex = tree->vertices[vertex].parent) >= 0)
        depth++;
    return depth;
}

/* Every inner vertex has two children or more, so there are fewer of them than members. */
void tw_tree_build(struct tw_tree *tree, const struct tw_location *locations, int members)
{
    *tree = (struct tw_tree){ members - 1, 0, tw_calloc(2 * (size_t)members, sizeof *tree->vertices) };
    int *subtrees = tw_calloc((size_t)members, sizeof *subtrees), count = members;
    for (int member = 0; member < members; member++) {
        tree->vertices[member] = (struct tw_vertex){ -1, -1, -1, 0, member };
        subtrees[member] = member;
    }
    for (int levels = TW_TOPOLOGY_LEVELS; levels > 0 && !tw_tree_is_flat(members); levels--)
        count = join_by_domain(tree, locations, levels, subtrees, count);
    join(tree, subtrees, count);
    free(subtrees);
    for (int member = 0; member < members; member++)
        tree->height = TW_MAX(tree->height, depth_of(tree, member));
    TW_ASSERT(tree->vertices[tree->root].parent < 0 && tree->vertices[tree->root].first_member == 0);
}

void tw_tree_free(struct tw_tree *tree) { free(tree->vertices); }
