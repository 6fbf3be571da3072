#include "handover.h"

#include "support.h"

int tw_hand_over(const struct tw_options *options)
{
    tw_die(TW_EXIT_USAGE, "%s is not supported yet.", options->hosts[0]);
}
