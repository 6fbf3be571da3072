/* Scenarios in which a peer or the network fails. */
#pragma once

/* Peer 0 stops all from peer 2 on, posts all that it may to them, and must still reach peer 1. */
void stopped_peers_delay_no_other(void);

/* For two peers. The last two need two-hosts and its interface "wire". */
void a_short_stall_is_forgiven(void);
void a_peer_goes_silent(void);
void a_peer_vanishes(void);
void the_link_is_cut(void);
void a_short_outage_loses_nothing(void);
