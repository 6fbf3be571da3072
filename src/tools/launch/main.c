#include "handover.h"
#include "options.h"
#include "supervise.h"

#include <fcntl.h>
#include <unistd.h>

/* A closed standard descriptor would be taken by the first pipe. */
static void fill_standard_descriptors(void)
{
    int descriptor;
    while ((descriptor = open("/dev/null", O_RDWR)) >= 0 && descriptor <= STDERR_FILENO)
        continue;
    close(descriptor);
}

int main(int count, char **arguments)
{
    fill_standard_descriptors();
    struct tw_options options = tw_options_parse(count, arguments);
    /* PMIx_server_finalize can hang, and the server leaves nothing for it to remove. */
    _exit(*options.hosts ? tw_hand_over(&options) : tw_supervise(&options));
}
