#include "output_files.h"

#include "support.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* A failure shows when the file is opened. */
static void make_folders_above(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
}

int tw_output_file_open(const char *folder, int pe, int pes, const char *stream)
{
    char *path = tw_format("%s/1/rank.%0*d/%s", folder, snprintf(NULL, 0, "%d", pes), pe, stream);
    make_folders_above(path);
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0)
        tw_die(TW_EXIT_FAILURE,
               "cannot create %s: %s. Give --output-filename a directory that you can write to.", path,
               strerror(errno));
    free(path);
    return file;
}
