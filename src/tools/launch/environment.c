#include "environment.h"

#include "support.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void tw_environment_forget_launcher(void)
{
    for (char **entry = environ; *entry;) {
        if (strncmp(*entry, "PMIX_", 5) != 0 || strncmp(*entry, "PMIX_MCA_", 9) == 0 ||
            strncmp(*entry, "PMIX_INSTALL_PREFIX=", 20) == 0 || !strchr(*entry, '=')) {
            entry++;
            continue;
        }
        char *name = tw_format("%.*s", (int)strcspn(*entry, "="), *entry);
        unsetenv(name);
        free(name);
        entry = environ;
    }
}

char **tw_environment_copy(char **from)
{
    size_t count = 0;
    while (from[count])
        count++;
    char **copy = tw_allocated(calloc(count + 1, sizeof *copy));
    for (size_t i = 0; i < count; i++)
        copy[i] = tw_allocated(strdup(from[i]));
    return copy;
}

void tw_environment_free(char **environment)
{
    for (char **entry = environment; *entry; entry++)
        free(*entry);
    free(environment);
}
