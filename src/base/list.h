/* An intrusive doubly linked list. It starts as zero bytes. Not thread-safe. */
#pragma once

#include "base/compiler.h"

#include <stddef.h>

struct tw_link {
    struct tw_link *next, *previous;
};

struct tw_list {
    struct tw_link *first, *last;
};

#define TW_CONTAINER(pointer, type, member) ((type *)((char *)(pointer)-offsetof(type, member)))

/* The body may remove `each`, and no other member. */
#define TW_LIST_FOR_EACH(each, list, type, member)            \
    for (type * each, *rest_ = (type *)(void *)(list)->first; \
         rest_ && (each = TW_CONTAINER(rest_, type, member),  \
                  rest_ = (type *)(void *)((struct tw_link *)(void *)rest_)->next, 1);)

TW_INLINE void tw_list_append(struct tw_list *list, struct tw_link *link)
{
    *link = (struct tw_link){ NULL, list->last };
    *(list->last ? &list->last->next : &list->first) = link;
    list->last = link;
}

TW_INLINE void tw_list_prepend(struct tw_list *list, struct tw_link *link)
{
    *link = (struct tw_link){ list->first, NULL };
    *(list->first ? &list->first->previous : &list->last) = link;
    list->first = link;
}

TW_INLINE void tw_list_remove(struct tw_list *list, struct tw_link *link)
{
    *(link->previous ? &link->previous->next : &list->first) = link->next;
    *(link->next ? &link->next->previous : &list->last) = link->previous;
}

/* Removes the first member and returns it, or returns NULL. */
TW_INLINE struct tw_link *tw_list_pop(struct tw_list *list)
{
    struct tw_link *first = list->first;
    if (first)
        tw_list_remove(list, first);
    return first;
}

/* Moves every member of `from` to the end of `list`. */
TW_INLINE void tw_list_splice(struct tw_list *list, struct tw_list *from)
{
    if (!from->first)
        return;
    from->first->previous = list->last;
    *(list->last ? &list->last->next : &list->first) = from->first;
    list->last = from->last;
    *from = (struct tw_list){ 0 };
}
