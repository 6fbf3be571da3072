/* Gives a job that names hosts to PRRTE or Open MPI's mpirun. */
#pragma once

#include "options.h"

/* Returns oshrun's exit status, once the other launcher has ended. */
int tw_hand_over(const struct tw_options *options);
