#include "transport/failure.h"

#include "transport/library.h"

#include <stdio.h>

const char *tw_failure_text(struct tw_failure failure, char *text, size_t capacity)
{
    static const char *const steps[] = {
        [TW_OPEN_FABRIC] = "cannot open the fabric",
        [TW_OPEN_DOMAIN] = "cannot open the device",
        [TW_OPEN_ADDRESS_VECTOR] = "cannot open an address vector",
        [TW_OPEN_QUEUE] = "cannot open a completion queue",
        [TW_OPEN_ENDPOINT] = "cannot open an endpoint",
        [TW_OPEN_BIND] = "cannot bind its endpoint",
        [TW_OPEN_PIN] = "cannot pin its buffers within the limit on locked memory (ulimit -l)",
        [TW_OPEN_ENABLE] = "cannot enable its endpoint",
        [TW_OPEN_NAME] = "cannot get its endpoint's address",
        [TW_OPEN_PROBE] = "gets no answer from another PE",
        [TW_OPEN_GUESS] = "has other devices than PE 0",
    };
    snprintf(text, capacity, "%s%s%s", steps[failure.step], failure.error ? ": " : "",
             failure.error ? tw_libfabric.strerror(failure.error) : "");
    return text;
}
