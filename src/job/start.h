/* Joining the job, which fills in tw_job. It takes two of the launcher's fences, and other modules publish
 * their own values for the second. Call these in order. Not thread-safe. */
#pragma once

#include "job/job.h"
#include "transport/net.h"

/* Sets tw_job.pe and tw_job.pes. */
void tw_job_connect(void);

/* The first fence. Also checks that all PEs run the same program, library and settings. A PE that cannot
 * share its memory gives the reason and the remedy, otherwise NULL. It then has no neighbour but itself. */
void tw_job_publish(uint64_t build_digest, uint64_t program_digest, const char *cannot_share,
                    struct tw_resources resources);

/* Optional. Fills in what tw_net_prepare needs of the job, from the records of a few PEs, which are the same
 * on all. True if those show that the job needs a fabric. */
bool tw_job_guess_fabric(struct tw_net_config *config);

/* The second fence. Sets the rest of tw_job. */
void tw_job_start(void);

/* Fills in what tw_net_open needs of the job, and says whether it needs a fabric. */
bool tw_job_describe_fabric(struct tw_net_config *config);

void tw_job_stop(void);
