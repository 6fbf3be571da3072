/* The environment variables through which Twill configures libfabric's providers. For the thread that opens.
 */
#pragma once

#include "transport/net.h"

/* Decides the values for a job. After tw_memlock_choose. */
void tw_environment_choose(const struct tw_net_config *config);

/* Sets them. tw_libfabric_enter does this, and tw_libfabric_leave undoes it. */
void tw_environment_export(void);

/* Between those two calls. Stops asking ofi_rxm for a shared receive queue, unless the user asks for one. */
void tw_environment_drop_shared_receives(void);

/* Between those two calls. What ofi_rxm pins for its buffers by its first send. */
size_t tw_environment_rxm_bytes(void);
