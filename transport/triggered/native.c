#include "transport/profile.h"

const bool tw_native_triggers = true;
