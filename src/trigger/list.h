/* A doubly linked list whose nodes lie inside its members. It starts as zero bytes. Not thread-safe. */
#pragma once

#include "base/compiler.h"

#include <stddef.h>

struct tw_node {
    struct tw_node *next, *previous;
};

struct tw_list {
    struct tw_node *first, *last;
};

#define TW_OWNER(node, type, member) ((type *)((char *)(node)-offsetof(type, member)))

TW_INLINE void tw_list_append(struct tw_list *list, struct tw_node *node)
{
    *node = (struct tw_node){ NULL, list->last };
    *(list->last ? &list->last->next : &list->first) = node;
    list->last = node;
}

TW_INLINE void tw_list_remove(struct tw_list *list, struct tw_node *node)
{
    *(node->previous ? &node->previous->next : &list->first) = node->next;
    *(node->next ? &node->next->previous : &list->last) = node->previous;
}

/* Empties the list, and gives its first node, from which the others can still be reached. */
TW_INLINE struct tw_node *tw_list_take_all(struct tw_list *list)
{
    struct tw_node *first = list->first;
    *list = (struct tw_list){ 0 };
    return first;
}
