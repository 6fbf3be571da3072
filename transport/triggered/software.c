#include "transport/arm.h"

const bool tw_arm_built = false;
