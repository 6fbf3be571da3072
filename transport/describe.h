/* Reports on providers, for oshinfo and for errors. Call between tw_libfabric_enter and tw_libfabric_leave.
 */
#pragma once

#include "transport/providers.h"

/* Ends the job, saying why no device matches the hints and which providers would do. */
_Noreturn void tw_describe_refusal(const struct tw_hints *hints);
