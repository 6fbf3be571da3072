/* The limit on open files, which PMIx and libfabric report badly when they meet it, and the kernel's files of
 * one number. Thread-safe. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Whether this many more descriptors, at most 64, can be opened. On false, errno says why not. */
bool tw_can_open_files(int count);

/* Raises the soft limit to at least this, as far as the hard limit allows. */
void tw_allow_open_files(long total);

/* UINT64_MAX if the file is missing or holds no number. */
uint64_t tw_number_in_file(const char *path);
