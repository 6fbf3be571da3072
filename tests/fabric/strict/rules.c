#include "fabric/strict/strict.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BASIC (FI_MR_VIRT_ADDR | FI_MR_ALLOCATED | FI_MR_PROV_KEY)

#define VERBS                                                                                             \
    .provider = "verbs;ofi_rxm", .advertised = true, .mr_mode = BASIC | FI_MR_LOCAL, .no_triggers = true, \
    .no_fence = true, .early_writes = true, .inject_bytes = 128, .message_bytes = 8 << 20,                \
    .vector_limit = 4, .read_alignment = 1, .queue = 256

static const struct rules all[] = {
    { "psm2", .no_fence = true, .ordered_bytes = 4096, .order = FI_ORDER_SAS, .needs_uuid = true,
      .context_bytes = sizeof(struct fi_context), .inject_bytes = 64, .message_bytes = UINT32_MAX,
      .vector_limit = 13, .read_alignment = 1, .queue = 512 },
    { "ugni", .mr_mode = BASIC | FI_MR_LOCAL, .no_wait_fd = true, .order = FI_ORDER_SAS, .inject_bytes = 64,
      .message_bytes = UINT32_MAX, .vector_limit = 8, .read_alignment = 4, .queue = 500, .mailbox = 16 },
    { "mx", .no_rma = true, .no_atomics = true, .no_triggers = true, .no_fence = true, .only_tagged = true,
      .order = FI_ORDER_SAS, .inject_bytes = 128, .message_bytes = UINT32_MAX, .vector_limit = 1,
      .read_alignment = 1, .queue = 512 },
    /* For the generic profile: every mode that a provider may ask for, with small limits and no order. */
    { "generic", .advertised = true, .mr_mode = BASIC | FI_MR_LOCAL | FI_MR_ENDPOINT, .no_fence = true,
      .context_bytes = sizeof(struct fi_context2), .inject_bytes = 16, .message_bytes = 40000,
      .vector_limit = 2, .read_alignment = 1, .queue = 8 },
    /* Also for the generic profile: offsets and short keys of the caller's, as on Slingshot. */
    { "scalable", .advertised = true, .mr_mode = FI_MR_ALLOCATED | FI_MR_ENDPOINT, .key_bytes = 4,
      .no_triggers = true, .inject_bytes = 100, .message_bytes = 1 << 20, .vector_limit = 3,
      .read_alignment = 1, .queue = 64 },
    /* The rest have hardware RMA. On verbs a write completes once it is sent. */
    { "verbs", VERBS, .fabric = "IB-0xfe80000000000000" /* on every rail, by default */,
      .order = FI_ORDER_SAS | FI_ORDER_RAW | FI_ORDER_WAW | FI_ORDER_SAW },
    { "iwarp", VERBS, .fabric = "Ethernet-iWARP", .order = FI_ORDER_SAS | FI_ORDER_RAW,
      .false_order = FI_ORDER_WAW | FI_ORDER_SAW },
    { "cxi", .provider = "cxi", .real = "sockets", .fabric = "cxi", .advertised = true,
      .mr_mode = FI_MR_PROV_KEY | FI_MR_ALLOCATED | FI_MR_VIRT_ADDR | FI_MR_ENDPOINT, .has_contexts = true,
      .has_deferred_work = true, .inject_bytes = 192, .message_bytes = 1 << 30, .vector_limit = 1,
      .read_alignment = 1, .queue = 256 },
};

const struct rules *rules;

void strict_choose_rules(void)
{
    const char *name = getenv("TWILL_STRICT");
    for (size_t i = 0; name && i < sizeof all / sizeof *all; i++)
        if (strcmp(name, all[i].name) == 0)
            rules = &all[i];
    DEMAND(rules, "set TWILL_STRICT to psm2, ugni, mx, generic, scalable, verbs, iwarp or cxi");
}

bool strict_renamed, strict_thread_safe;

bool strict_has_fault(const char *fault)
{
    const char *chosen = strict_renamed ? getenv("TWILL_STRICT_FAULT") : NULL;
    return chosen && strcmp(chosen, fault) == 0;
}

void strict_breach(const char *format, ...)
{
    char text[256];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    dprintf(STDERR_FILENO, "strict fabric: %s: %s\n", rules ? rules->name : "no rules", text);
    _exit(STRICT_BREACH);
}

/* Relaxed, so that it hides no race from ThreadSanitizer. */
static atomic_int inside;
static pthread_mutex_t turns = PTHREAD_MUTEX_INITIALIZER;

int strict_enter(void)
{
    if (strict_thread_safe)
        pthread_mutex_lock(&turns);
    DEMAND(atomic_fetch_add_explicit(&inside, 1, memory_order_relaxed) == 0, "two threads are in one domain");
    return 0;
}

void strict_leave(const int *unused)
{
    (void)unused;
    atomic_fetch_sub_explicit(&inside, 1, memory_order_relaxed);
    if (strict_thread_safe)
        pthread_mutex_unlock(&turns);
}
