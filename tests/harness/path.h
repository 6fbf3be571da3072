/* The ways in which the PEs of a test job reach each other. */
#pragma once

enum path {
    PATH_SHARED = 1, /* all share memory */
    PATH_FABRIC = 2, /* SHMEM_SHARED_PES=1 */
    PATH_MIXED = 4,  /* SHMEM_SHARED_PES=2 */
    PATH_HOSTS = 8,  /* as placed by TWILL_TEST_LAUNCHER, which also chooses the interface */
};
