/* Catches a program that was linked with another OpenSHMEM library, as when Open MPI's oshcc came first in
 * PATH. Such a program may run without an error, but not on Twill. */
#pragma once

/* Warns if the executable needs such a library directly. Says nothing of a file that it cannot read. */
void tw_linkage_check(const char *path);
