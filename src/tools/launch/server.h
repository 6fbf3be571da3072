/* The embedded PMIx server. Its thread answers the PEs, and keeps the state below for the main thread. It
 * updates the state before it answers a PE, so the state is current when that PE exits. */
#pragma once

#include <hwloc.h>
#include <stdatomic.h>
#include <stdbool.h>

struct tw_abort {
    int pe, status;
    char *message; /* or NULL */
};

struct tw_server_state {
    int doorbell;           /* an eventfd, written after each change */
    atomic_int connected;   /* some PE that has connected, or -1 */
    atomic_int gathering;   /* some PE that is waiting for all the others, or -1 */
    atomic_bool *released;  /* for each PE: it has said that no other depends on it */
    atomic_bool *finalized; /* for each PE: every library in it has left PMIx */
    struct tw_abort *_Atomic first_abort;
};

struct tw_server_state *tw_server_start(int pes, hwloc_topology_t topology);

/* The whole environment of a PE, newly allocated. */
char **tw_server_environment(int pe);

/* Whether the PEs have started an MPI library too. */
bool tw_server_hosts_mpi(void);

/* Once the PEs are gone: removes the files that an MPI library made. Twill makes none. */
void tw_server_clean_up(void);
