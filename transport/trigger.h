/* Native triggers: armed fragments, which wait inside the provider, each on a counter of its own. */
#pragma once

void tw_armed_open(void);
/* After the endpoint's fid is closed. */
void tw_armed_close(void);
