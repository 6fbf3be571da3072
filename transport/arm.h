/* Transfers that wait inside the provider, each on a counter of its own. Under the transport's lock. */
#pragma once

#include "base/compiler.h"
#include "transport/net.h"

#include <stdbool.h>

/* Whether this is a build with -Dtriggered=native. */
extern const bool tw_arm_built TW_HIDDEN;

void tw_arm_open(void);
/* After the endpoint's fid is closed. */
void tw_arm_close(void);

/* Lets the provider run it. False while earlier operations to the same peer are still in the backlog. */
bool tw_arm_release(struct tw_net_armed *armed);
