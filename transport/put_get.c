#include "transport/put_get.h"

#include "base/error.h"
#include "transport/remote.h"
#include "transport/rma.h"
#include "transport/segment.h"
#include "transport/sleeper.h"
#include "transport/two_sided.h"

/* The next fragment, while it is being decided. */
struct cut {
    struct tw_fragment *fragment; /* describes as much of the local memory as one zero-copy call can move */
    struct tw_iov_cursor rest;    /* what follows that */
    size_t room;                  /* the most that the remote side allows */
};

static void add_local_pieces(struct cut *cut)
{
    struct tw_fragment *fragment = cut->fragment;
    size_t limit = TW_MIN(cut->room, tw_endpoint.limits.fragment_bytes);
    /* A piece that spanned two local chunks would pin their pages a second time. */
    if (tw_endpoint.limits.local_keys) {
        struct tw_iov_cursor first = cut->rest;
        size_t local_room = tw_segment_room(tw_iov_next(&first, 1).iov_base);
        limit = TW_MIN(limit, local_room);
    }
    while (cut->rest.left && fragment->bytes < limit && fragment->pieces < tw_endpoint.limits.vector_limit) {
        struct iovec piece = tw_iov_next(&cut->rest, limit - fragment->bytes);
        fragment->local[fragment->pieces++] = piece;
        fragment->bytes += piece.iov_len;
    }
}

/* False until the target's key has come. */
static bool begin_cut(bool put, struct tw_net_target target, const struct tw_iov_cursor *local,
                      struct cut *cut)
{
    TW_ASSERT(tw_segment_contains(target.segment, target.offset, local->left, put));
    struct tw_connection *connection = tw_connection_of(target.peer);
    struct tw_remote remote = { .room = SIZE_MAX };
    if (tw_profile.rma && !tw_remote_find(target, &remote))
        return false;
    cut->fragment = tw_profile.rma ? tw_rma_new(put, connection, remote.address, remote.key)
                                   : tw_two_sided_new(put, connection);
    cut->rest = *local;
    cut->room = remote.room;
    add_local_pieces(cut);
    return true;
}

/* There are several pieces only where local memory needs no registration. */
static bool try_zero_copy(struct tw_fragment *fragment)
{
    return fragment->pieces > 1 ||
           tw_fragment_try_memory(fragment, fragment->local[0].iov_base, fragment->bytes);
}

struct tw_fragment *tw_put_get_describe_whole(bool put, struct tw_net_target target,
                                              struct tw_iov_cursor local)
{
    struct cut cut;
    if (!begin_cut(put, target, &local, &cut))
        return NULL;
    if (!cut.rest.left && tw_rma_is_aligned(cut.fragment) && try_zero_copy(cut.fragment))
        return cut.fragment;
    tw_fragment_free(cut.fragment);
    return NULL;
}

static bool can_inject(const struct cut *cut)
{
    const struct tw_fragment *fragment = cut->fragment;
    return fragment->kind == TW_FRAGMENT_WRITE && !cut->rest.left &&
           fragment->bytes <= TW_MIN(tw_endpoint.limits.inject_bytes, sizeof fragment->inline_data);
}

/* The copy lets the fragment wait in the backlog while the caller reuses the source. */
static void use_inject(struct tw_fragment *write, struct tw_iov_cursor *local)
{
    write->flags = FI_INJECT;
    tw_iov_gather(local, write->inline_data, write->bytes);
    tw_fragment_set_memory(write, write->inline_data, write->bytes);
}

/* A get gains from a copy only if that saves a registration or further calls. */
static bool prefers_copy(bool put, const struct cut *cut)
{
    return cut->fragment->bytes < tw_endpoint.limits.copy_bytes &&
           (put || tw_endpoint.limits.local_keys || cut->rest.left);
}

/* A read is widened to whole words, which stay inside the registration since that is whole pages. */
static void use_pool(bool put, const struct cut *cut, struct tw_iov_cursor *local)
{
    struct tw_fragment *fragment = cut->fragment;
    size_t alignment = tw_rma_alignment(fragment), lead = fragment->address & (alignment - 1);
    size_t bytes = TW_MIN(TW_MIN(local->left, cut->room), tw_pool_payload_bytes() - lead);
    fragment->buffer = tw_pool_take(fragment->connection);
    fragment->address -= lead;
    tw_fragment_set_memory(fragment, fragment->buffer->payload, TW_ROUND_UP(lead + bytes, alignment));
    if (put) {
        tw_iov_gather(local, fragment->buffer->payload, bytes);
        return;
    }
    fragment->bounce = fragment->buffer->payload + lead;
    fragment->destination = (struct tw_iov_cursor){ local->piece, local->skip, bytes };
    while (bytes)
        bytes -= tw_iov_next(local, bytes).iov_len;
}

enum method { NO_BUFFER, INJECTED, COPIED, ZERO_COPY, WRITTEN_BY_TARGET };

/* Gives the fragment its final local memory, and moves the cursor past what it covers. */
static enum method choose_method(bool put, struct tw_net_target target, const struct cut *cut,
                                 struct tw_iov_cursor *local)
{
    struct tw_fragment *fragment = cut->fragment;
    if (can_inject(cut)) {
        use_inject(fragment, local);
        return INJECTED;
    }
    bool aligned = tw_rma_is_aligned(fragment);
    if (aligned
            ? !prefers_copy(put, cut) && try_zero_copy(fragment)
            : fragment->bytes >= tw_pool_payload_bytes() && tw_two_sided_request_write(fragment, target)) {
        *local = cut->rest;
        return aligned ? ZERO_COPY : WRITTEN_BY_TARGET;
    }
    if (!tw_pool_allows(fragment->connection))
        return NO_BUFFER;
    use_pool(put, cut, local);
    return COPIED;
}

static enum tw_net_posted post_next(bool put, struct tw_net_target target, struct tw_iov_cursor *local,
                                    struct tw_net_completion *completion)
{
    static const char *const names[] = { [INJECTED] = "injected",
                                         [COPIED] = "copied through the pool",
                                         [ZERO_COPY] = "zero-copy",
                                         [WRITTEN_BY_TARGET] = "written by the target" };
    struct cut cut;
    if (!tw_fragment_may_start(tw_connection_of(target.peer)) || !begin_cut(put, target, local, &cut))
        return TW_NET_RETRY;
    enum method method = choose_method(put, target, &cut, local);
    if (method == NO_BUFFER) {
        tw_fragment_free(cut.fragment);
        return TW_NET_RETRY;
    }
    TW_TRACE("fabric: %s fragment of %zu bytes, PE %d: %s", put ? "put" : "get", cut.fragment->bytes,
             target.peer, names[method]);
    if (tw_profile.rma)
        tw_rma_keep_target_awake(cut.fragment);
    tw_fragment_start(cut.fragment, completion);
    if (!tw_profile.rma)
        tw_two_sided_submit(cut.fragment, target);
    else if (method != WRITTEN_BY_TARGET)
        tw_fragment_submit(cut.fragment);
    return put && method != ZERO_COPY ? TW_NET_COPIED : TW_NET_POSTED;
}

static enum tw_net_posted lock_and_post(bool put, struct tw_net_target target, struct tw_iov_cursor *local,
                                        struct tw_net_completion *completion)
{
    tw_endpoint_lock();
    enum tw_net_posted posted = post_next(put, target, local, completion);
    tw_sleeper_unlock(posted != TW_NET_RETRY);
    return posted;
}

enum tw_net_posted tw_net_put(struct tw_net_target target, struct tw_iov_cursor *local,
                              struct tw_net_completion *completion)
{
    return lock_and_post(true, target, local, completion);
}

enum tw_net_posted tw_net_get(struct tw_net_target target, struct tw_iov_cursor *local,
                              struct tw_net_completion *completion)
{
    return lock_and_post(false, target, local, completion);
}
