/* A launcher's store for forked processes, in memory that they share. */
#pragma once

#include "transport/bootstrap.h"

extern const struct tw_bootstrap store;

/* The first before forking, and the second in each child. */
void store_create(int peers);
void store_join(int self);

/* While this is set, a get waits. */
extern _Atomic int store_is_slow;
