#include "trigger/trigger.h"

/* No request can be made yet. */
bool tw_trigger_is_busy(void) { return false; }
