/* A fragment is one call to the provider, from its description to its completion. The file that describes it
 * also makes the call. This one shares out the provider's queues by the rule of base/quota.h, keeps a backlog
 * for each peer, and reads completions. Under the endpoint's lock. */
#pragma once

#include "base/handles.h"
#include "transport/pool.h"
#include "transport/profile.h"

#include <rdma/fi_trigger.h>

/* Fragments of this PE's puts, gets and atomics that are under way: in all, and to one peer. */
enum { TW_FRAGMENT_LIMIT = 256, TW_PEER_FRAGMENT_LIMIT = 32 };

/* What a peer can make this PE serve at once: its own limit, and sends whose completions are still unread. */
enum { TW_PEER_SERVED_LIMIT = TW_PEER_FRAGMENT_LIMIT + 128 };

enum tw_fragment_kind {
    TW_FRAGMENT_SEND,
    TW_FRAGMENT_RECEIVE,
    TW_FRAGMENT_WRITE,
    TW_FRAGMENT_READ,
    TW_FRAGMENT_ATOMIC
};

struct tw_fragment;
typedef ssize_t tw_fragment_post(struct tw_fragment *fragment);
typedef void tw_fragment_step(struct tw_fragment *fragment);

struct tw_fragment {
    struct tw_handle handle; /* its link is for a backlog, and later for a flush */
    union {                  /* the provider's until the completion */
        struct fi_context2 context;
        struct fi_triggered_context2 trigger;
        struct fi_deferred_work deferred; /* which begins with its context */
    };

    /* A new fragment is zeroed from here to `local`. */
    enum tw_fragment_kind kind;
    unsigned events;                  /* completions and replies still to come; 1 at first */
    struct tw_connection *connection; /* NULL for a receive from any peer */
    tw_fragment_post *post;           /* calls the provider, and returns its result */
    tw_fragment_step *posted;         /* or NULL; runs once the provider has taken it */
    tw_fragment_step *finish;         /* runs inside a poll, after the last event */
    uint64_t flags, address, key;
    size_t pieces, bytes;
    size_t received; /* by a receive; 0 if it failed */
    void *descriptor;
    struct fid_mr *region;     /* registered for this fragment alone */
    struct tw_buffer *buffer;  /* released with it */
    bool unregistered;         /* its memory is registered just before it is posted */
    enum tw_wire_kind expects; /* the reply that two_sided.c awaits; TW_WIRE_USER for none */

    /* For tw_fragment_complete, which first copies `destination.left` bytes there from `bounce`. */
    struct tw_net_completion *completion;
    struct tw_iov_cursor destination;
    const void *bounce;

    union {
        struct tw_wire_control control; /* two_sided.c */
        struct tw_list writes;          /* flush.c: those that this read follows */
        struct {                        /* atomic.c */
            enum fi_op op;
            enum fi_datatype type;
        } atomic;
    };
    bool is_offloaded;

    struct iovec local[TW_VECTOR_LIMIT];
    _Alignas(8) char inline_data[128];
};

void tw_fragments_open(void);
/* After the endpoint's fid is closed. */
void tw_fragments_close(void);

struct tw_fragment *tw_fragment_new(enum tw_fragment_kind kind, struct tw_connection *connection,
                                    tw_fragment_post *post, tw_fragment_step *finish);
void tw_fragment_free(struct tw_fragment *fragment);

/* The fragment with this handle number, live or not, or NULL. */
struct tw_fragment *tw_fragment_at(uint32_t number);

/* Gives the fragment one piece of local memory. If that needs a registration of its own, posting waits until
 * earlier fragments have released enough locked memory. If that never suffices, the job ends. */
void tw_fragment_set_memory(struct tw_fragment *fragment, void *base, size_t bytes);

/* The same, but registers at once. False if the caller should copy through the pool instead. */
bool tw_fragment_try_memory(struct tw_fragment *fragment, void *base, size_t bytes);

/* Posts the fragment, or appends it to its peer's backlog. Never fails. */
void tw_fragment_submit(struct tw_fragment *fragment);

/* The two halves of a submit, for a caller that calls the provider itself. Track takes the provider's result,
 * or -FI_EAGAIN if the fragment might not be posted. */
bool tw_fragment_may_post(struct tw_fragment *fragment);
void tw_fragment_track(struct tw_fragment *fragment, ssize_t result);

/* Counts one of its events, and runs `finish` at the last. */
void tw_fragment_count_event(struct tw_fragment *fragment);

/* For the fragments of this PE's puts, gets and atomics. Start counts one against its peer's quota. Complete
 * is its last `finish`: it frees the fragment, and calls the completion with the lock released. */
bool tw_fragment_may_start(const struct tw_connection *connection);
void tw_fragment_start(struct tw_fragment *fragment, struct tw_net_completion *completion);
void tw_fragment_complete(struct tw_fragment *fragment);

/* Reads completions and retries the backlogs. Says whether anything happened. */
bool tw_fragments_progress(void);

bool tw_fragments_backlogged(void);
