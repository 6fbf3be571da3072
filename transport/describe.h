/* Words for the user about providers. Call between tw_libfabric_enter and tw_libfabric_leave. */
#pragma once

#include "transport/providers.h"

/* Ends the job, saying why the wish finds no device and which providers would do. */
_Noreturn void tw_describe_refusal(const struct tw_wish *wish);
