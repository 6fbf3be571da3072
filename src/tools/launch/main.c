#include "handover.h"
#include "options.h"
#include "supervise.h"

#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

/* A closed standard descriptor would be taken by the first pipe. */
static void fill_standard_descriptors(void)
{
    int descriptor;
    while ((descriptor = open("/dev/null", O_RDWR)) >= 0 && descriptor <= STDERR_FILENO)
        continue;
    close(descriptor);
}

/* So that oshrun fits under any limit on memory that a PE fits under. */
static void use_small_stacks(void)
{
    pthread_attr_t defaults;
    pthread_attr_init(&defaults);
    pthread_attr_setstacksize(&defaults, 1 << 20);
    pthread_setattr_default_np(&defaults);
    pthread_attr_destroy(&defaults);
}

int main(int count, char **arguments)
{
    fill_standard_descriptors();
    use_small_stacks();
    struct tw_options options = tw_options_parse(count, arguments);
    /* PMIx_server_finalize can hang, and the server leaves nothing for it to remove. */
    _exit(*options.hosts ? tw_hand_over(&options) : tw_supervise(&options));
}
