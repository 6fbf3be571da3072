#include "base/cancel.h"

TW_THREAD_LOCAL struct tw_cancel tw_cancel;
