#include "transport/environment.h"

#include "transport/memlock.h"
#include "transport/netdev.h"
#include "transport/profile.h"

#include <stdlib.h>
#include <string.h>

/* ofi_rxm allocates buffers 1,024 at a time. The shared queue leaves some of the first 1,024 for messages
 * that wait for a receive. A queue that belongs to one connection needs few, since credits bound the
 * messages. */
enum { RXM_POOL_STEP = 1024, RXM_HEADER_BYTES = 512, SHARED_RECEIVES = 768, CONNECTION_RECEIVES = 128 };
enum { DEFAULT_UNIVERSE = 1024 };

static struct {
    uint8_t job_key[TW_NET_KEY_BYTES];
    size_t universe; /* 0 leaves it alone */
    bool shared_receives;
} chosen;

void tw_environment_choose(const struct tw_net_config *config)
{
    enum tw_adapters adapters = tw_netdev_adapters();
    memcpy(chosen.job_key, config->job_key, sizeof chosen.job_key);
    /* ofi_rxm makes its completion queue large enough for this many connections, and a small device refuses
     * the default. Two PEs that connect to each other at once hold two connections for a moment. */
    chosen.universe =
        adapters == TW_ADAPTERS_NONE ? 0 : TW_MIN(2 * (size_t)config->peers + 8, DEFAULT_UNIVERSE);
    /* iWARP drops a connection that finds the queue empty, where InfiniBand and RoCE retry. */
    chosen.shared_receives = adapters == TW_ADAPTERS_INFINIBAND_OR_ROCE && !getenv("FI_OFI_RXM_USE_SRX");
}

/* PSM and OPX endpoints talk only to those with the same UUID. It is public, so it leaves out the key's
 * second half, from which RMA keys are made. */
static void set_uuid(const char *name, bool dashes)
{
    char uuid[40], *at = uuid;
    for (int i = 0; i < TW_NET_KEY_BYTES; i++)
        at += snprintf(at, 4, "%s%02x", dashes && i >= 4 && i <= 10 && i % 2 == 0 ? "-" : "",
                       chosen.job_key[i % 8]);
    setenv(name, uuid, 1);
}

static void set_default(const char *name, size_t number)
{
    char text[24];
    snprintf(text, sizeof text, "%zu", number);
    setenv(name, text, 0);
}

static size_t number_in(const char *name)
{
    const char *text = getenv(name);
    return text ? strtoul(text, NULL, 0) : 0;
}

void tw_environment_export(void)
{
    set_uuid("FI_PSM2_UUID", true);
    set_uuid("FI_PSM3_UUID", true);
    set_uuid("FI_OPX_UUID", false);
    /* The rest are set only if the user has not set them. */
    set_default("IPATH_NO_BACKTRACE", 1);        /* or loading takes over six signals */
    set_default("IPATH_NO_CPUAFFINITY", 1);      /* the launcher does the binding */
    set_default("HFI_NO_CPUAFFINITY", 1);        /* likewise */
    set_default("FI_SOCKETS_PE_WAITTIME", 0);    /* or its thread spins */
    setenv("FI_CXI_RX_MATCH_MODE", "hybrid", 0); /* many senders can exhaust the NIC's match entries */
    if (tw_native_triggers) /* or running out of them is not reported, and its result is undefined */
        set_default("FI_CXI_ENABLE_TRIG_OP_LIMIT", 1);
    set_default("FI_OFI_RXM_BUFFER_SIZE", tw_memlock.rxm_buffer_bytes);
    if (chosen.shared_receives)
        set_default("FI_OFI_RXM_USE_SRX", 1);
    set_default("FI_OFI_RXM_MSG_RX_SIZE",
                number_in("FI_OFI_RXM_USE_SRX") ? SHARED_RECEIVES : CONNECTION_RECEIVES);
    if (chosen.universe)
        set_default("FI_UNIVERSE_SIZE", chosen.universe);
    if (tw_memlock.limited)
        set_default("FI_MR_CACHE_MAX_COUNT", 0); /* a cached region stays pinned after it is closed */
}

void tw_environment_drop_shared_receives(void)
{
    if (chosen.shared_receives)
        unsetenv("FI_OFI_RXM_USE_SRX");
    chosen.shared_receives = false;
}

size_t tw_environment_rxm_bytes(void)
{
    size_t buffers = RXM_POOL_STEP + TW_ROUND_UP(number_in("FI_OFI_RXM_MSG_RX_SIZE"), RXM_POOL_STEP);
    return buffers * (number_in("FI_OFI_RXM_BUFFER_SIZE") + RXM_HEADER_BYTES);
}
