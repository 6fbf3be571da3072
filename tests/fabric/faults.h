/* Scenarios for two peers, in which peer 1 or the wire fails. The last two need two-hosts and its wire. */
#pragma once

void a_short_stall_is_forgiven(void);
void a_peer_goes_silent(void);
void a_peer_vanishes(void);
void the_link_is_cut(void);
void a_short_outage_loses_nothing(void);
