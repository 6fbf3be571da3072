/* Ending the job when a peer stays silent, or its connection has failed: tw_net_check_peers. */
#pragma once

void tw_peer_timeout_open(void);
