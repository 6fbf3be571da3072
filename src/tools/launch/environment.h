/* Lists of environment variables. Main thread only. */
#pragma once

/* Unsets what an outer launcher left, which would lead the PEs to its server and not to this one. */
void tw_environment_forget_launcher(void);

char **tw_environment_copy(char **from);
void tw_environment_free(char **environment);
