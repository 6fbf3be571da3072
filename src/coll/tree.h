/* The tree over a node's members, along which they synchronise and reduce. Members that share a cache, a NUMA
 * node or a package meet before they meet others. It also fixes the order of a reduction's operands, so every
 * form of a reduction follows it. Pure. */
#pragma once

#include "job/topology.h"

#include <stdbool.h>

/* No vertex has more children. Up to this many members are all children of the root: the tree is flat. */
enum { TW_TREE_RADIX = 8 };

/* Links are indexes, or -1. */
struct tw_vertex {
    int parent, first_child, next_sibling;
    int children;
    int first_member; /* the leftmost leaf below it */
};

/* The first vertices are the leaves, by node rank. The last is the root, and its first member is 0. */
struct tw_tree {
    int root, height;
    struct tw_vertex *vertices;
};

static inline bool tw_tree_is_flat(int members) { return members <= TW_TREE_RADIX; }

/* A flat tree does not read the locations. */
void tw_tree_build(struct tw_tree *tree, const struct tw_location *locations, int members);
void tw_tree_free(struct tw_tree *tree);
