/* The one open endpoint, the limits that hold on it, and the lock over the whole transport.
 * Every internal function of the transport is called with that lock held, unless it says otherwise.
 * The rest of this state is constant while the endpoint is open. */
#pragma once

#include "base/cancel.h"
#include "base/sleep.h"
#include "transport/failure.h"
#include "transport/net.h"
#include "transport/quirks.h"

#include <rdma/fi_domain.h>
#include <rdma/fi_endpoint.h>

/* When a read may follow a write, to prove its delivery (flush.h). */
enum tw_flush { TW_FLUSH_NEVER, TW_FLUSH_ONCE_POSTED, TW_FLUSH_ONCE_COMPLETE };

/* The stricter of the profile's rules and the provider's. */
struct tw_limits {
    size_t wire_bytes, inject_bytes, fragment_bytes, copy_bytes, vector_limit;
    size_t
        transmits; /* that peers share; the rest of the provider's queue is for peers that have none posted */
    size_t receives; /* posted at once */
    bool local_keys; /* local buffers must be registered */
    bool pinned;     /* registering commits the pages */
    bool provider_keys, virtual_addresses;
    /* Together, these ensure that no message overtakes the data of a put that has completed. */
    uint64_t write_flags;
    enum tw_flush flush;
    enum tw_triggers triggers;
    bool orders_puts;    /* as in tw_net_traits */
    bool counts_injects; /* they go through transmit contexts (inject.h) */
    bool hardware_rma;   /* set once the endpoint is open */
};

enum { TW_NAME_LIMIT = 256 };

/* An endpoint's address. All those of one provider and format have the same length. */
struct tw_name {
    _Alignas(8) char bytes[TW_NAME_LIMIT];
    size_t length;
};

struct tw_endpoint {
    struct tw_net_config config;
    uint64_t job, secret; /* halves of the job's key: one marks messages, the other makes RMA keys */
    struct fi_info *info;
    const struct tw_quirks *quirks;
    struct tw_limits limits;
    struct fid_fabric *fabric;
    struct fid_domain *domain;
    struct fid_av *av;
    struct fid_cq *cq;
    struct fid_ep *ep;
    struct tw_name name;
    int descriptor; /* readable when there is traffic, or -1 */
    struct tw_lock lock;
    atomic_uint queuing; /* threads that wait for the lock; a poller lets them go first */
};
extern struct tw_endpoint tw_endpoint TW_HIDDEN;

void tw_endpoint_lock_contended(void);

/* Providers reach cancellation points, so the holder cannot be cancelled. */
TW_INLINE void tw_endpoint_lock(void)
{
    tw_cancel_disable();
    if (tw_unlikely(!tw_try_lock(&tw_endpoint.lock)))
        tw_endpoint_lock_contended();
}

TW_INLINE bool tw_endpoint_try_lock(void)
{
    if (!tw_try_lock(&tw_endpoint.lock))
        return false;
    tw_cancel_disable();
    return true;
}

TW_INLINE void tw_endpoint_unlock(void)
{
    tw_unlock(&tw_endpoint.lock);
    tw_cancel_restore();
}

/* Between tw_libfabric_enter and tw_libfabric_leave, and without the lock. A failure leaves nothing open.
 * The info stays the caller's, and must outlive the endpoint. */
struct tw_failure tw_endpoint_open(const struct tw_net_config *config, struct fi_info *info);

/* Stop closes the endpoint's fid, which abandons what is still posted. Call it before closing the regions.
 * cxi refuses while regions are bound to the endpoint, so tw_endpoint_close tries again. */
void tw_endpoint_stop(void);
void tw_endpoint_close(void);

/* Ends the job if a call to the provider returned an error. */
void tw_endpoint_check(ssize_t result, const char *attempt);

/* Whether the provider grants all of these FI_ORDER_ bits, for transfers of that size. */
bool tw_endpoint_grants(uint64_t orders, size_t bytes);

bool tw_endpoint_open_counter(struct fid_cntr **fid);

/* The key that every peer derives from a number, and that nobody outside the job can guess. */
uint64_t tw_endpoint_key(uint64_t number);

/* Numbers below this are the caller's to assign. */
enum { TW_NUMBERED_KEYS = 1 << 18, TW_ANY_KEY = TW_NUMBERED_KEYS };

/* NULL if the provider refuses. */
struct fid_mr *tw_endpoint_register(void *base, size_t bytes, uint64_t access, unsigned key_number);

/* The same, for memory whose remote writes raise a counter, unless that is NULL. */
struct fid_mr *tw_endpoint_register_counted(void *base, size_t bytes, uint64_t access, unsigned key_number,
                                            struct fid_cntr *counter);

/* Whether that many more bytes fit within the limit on locked memory. */
bool tw_endpoint_can_pin(size_t bytes);

/* Whether it is safe to sleep on the descriptor now. */
bool tw_endpoint_may_sleep(void);
