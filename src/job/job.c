#include "job/job.h"

struct tw_job tw_job;
