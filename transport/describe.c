#include "transport/describe.h"

#include "base/error.h"
#include "transport/arm.h"
#include "transport/endpoint.h"
#include "transport/environment.h"
#include "transport/library.h"
#include "transport/memlock.h"
#include "transport/net.h"
#include "transport/profile.h"

#include <string.h>
#include <sys/random.h>

/* Utility and offload providers and hooks only add to another provider. */
static bool stands_alone(const struct fi_info *entry)
{
    const char *name = entry->fabric_attr->prov_name;
    return strncmp(name, "ofi_", 4) != 0 && strncmp(name, "off_", 4) != 0;
}

static void gather_alone(const void *mine, size_t bytes, void *all) { memcpy(all, mine, bytes); }

static struct tw_net_config alone = { .peers = 1, .one_host = true, .allgather = gather_alone };

/* What a job of one PE would get. */
struct verdict {
    bool usable, triggers;
    char provider[64], domain[64];
    char fault[160]; /* if not usable: what follows the provider's name in a sentence */
};

/* The best device that opens, or else why the best of all does not. */
static struct verdict judge(const struct tw_wish *wish)
{
    struct verdict verdict = { 0 };
    struct tw_devices devices;
    tw_devices_find(wish, &devices);
    if (!devices.count) {
        snprintf(verdict.provider, sizeof verdict.provider, "%s",
                 wish->provider ? wish->provider : "the best");
        snprintf(verdict.fault, sizeof verdict.fault, "%s", tw_provider_lack(wish));
    }
    for (size_t i = 0; i < devices.count && !verdict.usable; i++) {
        struct fi_info *device = devices.info[i];
        struct tw_failure failure = tw_endpoint_open(&alone, device);
        verdict.usable = failure.step == TW_OPEN_NONE;
        if (verdict.usable)
            tw_endpoint_close();
        else if (i == 0)
            tw_failure_text(failure, verdict.fault, sizeof verdict.fault);
        else
            continue;
        snprintf(verdict.provider, sizeof verdict.provider, "%s", device->fabric_attr->prov_name);
        snprintf(verdict.domain, sizeof verdict.domain, "%s", device->domain_attr->name);
        verdict.triggers = device->caps & FI_TRIGGER;
    }
    tw_devices_free(&devices);
    return verdict;
}

static void list_usable(struct tw_wish wish, char *text, size_t capacity)
{
    struct fi_info *list = tw_providers_list();
    *text = '\0';
    for (struct fi_info *entry = list; entry; entry = entry->next) {
        wish.provider = entry->fabric_attr->prov_name;
        if (!stands_alone(entry))
            continue;
        struct verdict verdict = judge(&wish);
        size_t used = strlen(text);
        if (verdict.usable && !tw_quirks_of(verdict.provider)->only_on_demand)
            snprintf(text + used, capacity - used, "%s%s", used ? ", " : "", verdict.provider);
    }
    tw_libfabric.freeinfo(list);
}

void tw_describe_refusal(const struct tw_wish *wish)
{
    char usable[256], subject[128] = "no provider can serve: the best that libfabric offers";
    if (wish->provider)
        snprintf(subject, sizeof subject, "the provider \"%.80s\"", wish->provider);
    const char *lack = tw_provider_lack(wish);
    list_usable(*wish, usable, sizeof usable);
    if (*usable)
        tw_fatal("%s %s. Unset SHMEM_PROVIDER, or set it to one of: %s.", subject, lack, usable);
    list_usable((struct tw_wish){ .one_host = wish->one_host }, usable, sizeof usable);
    if (*usable)
        tw_fatal("%s %s. With SHMEM_INTERFACE and SHMEM_ATOMICS unset, these would do: %s.", subject, lack,
                 usable);
    tw_fatal("%s %s. No provider would do: check FI_PROVIDER and the network, and see oshinfo.", subject,
             lack);
}

static void describe_choice(const struct tw_wish *wish, FILE *stream)
{
    struct verdict best = judge(wish);
    if (best.usable)
        fprintf(stream, "provider: %s\ndomain on one host: %s\nprovider triggers: %s\n", best.provider,
                best.domain,
                best.triggers ? "yes" : "no (the provider has no triggers, so software fires them)");
    else
        fprintf(stream, "provider: none (%s %s)\n", best.provider, best.fault);
}

static void describe_each(struct tw_wish wish, FILE *stream)
{
    struct fi_info *list = tw_providers_list();
    for (struct fi_info *entry = list; entry; entry = entry->next) {
        wish.provider = entry->fabric_attr->prov_name;
        if (!stands_alone(entry))
            continue;
        struct verdict verdict = judge(&wish);
        if (verdict.usable)
            fprintf(stream, "provider %s: usable%s\n", verdict.provider,
                    tw_quirks_of(verdict.provider)->only_on_demand ? ", but only when named" : "");
        else
            fprintf(stream, "provider %s: not usable: it %s\n", verdict.provider, verdict.fault);
    }
    tw_libfabric.freeinfo(list);
}

void tw_net_describe(const char *provider, const char *interface, bool atomics, FILE *stream)
{
    fprintf(stream, "fabric: %s\ntriggered: %s\n", tw_profile.name, tw_arm_built ? "native" : "software");
    if (getrandom(alone.job_key, sizeof alone.job_key, 0) < 0)
        tw_fatal_system("draw a job key");
    tw_memlock_agree(&alone);
    tw_environment_choose(&alone);
    tw_libfabric_enter();
    const char *problem = tw_libfabric_load();
    if (problem) {
        fprintf(stream, "provider: none (%s)\n", problem);
    } else {
        struct tw_wish wish = { provider, interface, .one_host = true, .atomics = atomics, .triggers = true };
        uint32_t version = tw_libfabric.version();
        fprintf(stream, "libfabric: %u.%u\n", FI_MAJOR(version), FI_MINOR(version));
        tw_providers_check_shared_receives();
        describe_choice(&wish, stream);
        describe_each(wish, stream);
    }
    tw_libfabric_leave();
}
