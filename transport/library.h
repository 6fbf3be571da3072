/* libfabric itself, loaded when first needed and never unloaded. For the thread that opens or closes. */
#pragma once

#include "base/compiler.h"

#include <rdma/fabric.h>
#include <stdint.h>

/* The only functions that are not reached through an object. */
struct tw_libfabric {
    __typeof__(fi_getinfo) *getinfo;
    __typeof__(fi_freeinfo) *freeinfo;
    __typeof__(fi_dupinfo) *dupinfo;
    __typeof__(fi_fabric) *fabric;
    __typeof__(fi_version) *version;
    const char *(*strerror)(int error);
    uint32_t api_version; /* for fi_getinfo */
};
extern struct tw_libfabric tw_libfabric TW_HIDDEN;

/* Providers read and write the environment, install signal handlers and start threads. Between enter and
 * leave they see the job's settings, and their threads become Twill's. Leave puts back all that
 * the program had. After tw_environment_choose. */
void tw_libfabric_enter(void);
void tw_libfabric_leave(void);

/* Only after enter. Returns NULL, or why it cannot be loaded. */
const char *tw_libfabric_load(void);
