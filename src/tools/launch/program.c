#include "program.h"

#include "support.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool tw_is_executable(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return false;
    errno = EISDIR;
    return !S_ISDIR(file.st_mode) && access(path, X_OK) == 0;
}

char *tw_find_in_path(const char *const *names, bool (*test)(const char *path))
{
    const char *folder = getenv("PATH");
    for (folder = folder ? folder : "/usr/bin:/bin"; *folder;) {
        int length = (int)strcspn(folder, ":");
        for (const char *const *name = names; *name; name++) {
            char *path = tw_format("%.*s/%s", length ? length : 1, length ? folder : ".", *name);
            if (tw_is_executable(path) && (!test || test(path)))
                return path;
            free(path);
        }
        folder += length + (folder[length] == ':');
    }
    return NULL;
}

static char *find_in(const char *folder, const char *name)
{
    bool as_given = *name == '/' || (!folder && strchr(name, '/'));
    char *path = as_given ? tw_format("%s", name) : tw_format("%s/%s", folder ? folder : ".", name);
    if (tw_is_executable(path))
        return path;
    int error = errno;
    free(path);
    errno = error;
    return NULL;
}

char *tw_find_program(const char *name, const char *directory)
{
    char *path = strchr(name, '/') ? NULL : tw_find_in_path((const char *[]){ name, NULL }, NULL);
    if (!path && directory)
        path = find_in(directory, name);
    if (path || (path = find_in(NULL, name)))
        return path;
    if (errno == ENOENT || errno == ENOTDIR)
        tw_die(TW_EXIT_NOT_FOUND, "%s: program not found. Check its path.", name);
    tw_die(TW_EXIT_CANNOT_RUN, "cannot run %s: %s. Name an executable file.", name, strerror(errno));
}

char *tw_absolute_path(const char *path)
{
    char *here = *path == '/' ? NULL : getcwd(NULL, 0);
    if (!here && *path != '/')
        tw_die_system("learn the current directory");
    char *absolute = here ? tw_format("%s/%s", here, path) : tw_format("%s", path);
    free(here);
    return absolute;
}
