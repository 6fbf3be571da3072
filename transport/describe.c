#include "transport/describe.h"

#include "base/error.h"
#include "transport/endpoint.h"
#include "transport/environment.h"
#include "transport/library.h"
#include "transport/memlock.h"
#include "transport/net.h"
#include "transport/profile.h"

#include <string.h>
#include <sys/random.h>

/* Utility and offload providers and hooks only add to another provider. */
static bool is_core_provider(const struct fi_info *entry)
{
    const char *name = entry->fabric_attr->prov_name;
    return strncmp(name, "ofi_", 4) != 0 && strncmp(name, "off_", 4) != 0;
}

static struct tw_net_config single_pe = { .peers = 1, .one_host = true };

/* What a job of one PE would get. */
struct trial {
    bool usable;
    enum tw_triggers triggers;
    char provider[64], domain[64];
    char fault[160]; /* if not usable: what follows the provider's name in a sentence */
};

/* Finds the best device that opens. If none does, gives the first one's reason. */
static struct trial try_provider(const struct tw_hints *hints)
{
    struct trial trial = { 0 };
    struct tw_devices devices;
    tw_devices_find(hints, &devices);
    if (!devices.count) {
        snprintf(trial.provider, sizeof trial.provider, "%s", hints->provider ? hints->provider : "the best");
        snprintf(trial.fault, sizeof trial.fault, "%s", tw_provider_lack(hints));
    }
    for (size_t i = 0; i < devices.count && !trial.usable; i++) {
        struct fi_info *device = devices.info[i];
        struct tw_failure failure = tw_endpoint_open(&single_pe, device);
        trial.usable = failure.step == TW_OPEN_NONE;
        if (trial.usable)
            tw_endpoint_close();
        else if (i == 0)
            tw_failure_text(failure, trial.fault, sizeof trial.fault);
        else
            continue;
        snprintf(trial.provider, sizeof trial.provider, "%s", device->fabric_attr->prov_name);
        snprintf(trial.domain, sizeof trial.domain, "%s", device->domain_attr->name);
        trial.triggers =
            device->caps & FI_TRIGGER ? tw_quirks_triggers(tw_quirks_of(trial.provider)) : TW_TRIGGERS_NONE;
    }
    tw_devices_free(&devices);
    return trial;
}

static void list_usable(struct tw_hints hints, char *text, size_t capacity)
{
    struct fi_info *list = tw_providers_list();
    *text = '\0';
    for (struct fi_info *entry = list; entry; entry = entry->next) {
        hints.provider = entry->fabric_attr->prov_name;
        if (!is_core_provider(entry))
            continue;
        struct trial trial = try_provider(&hints);
        size_t used = strlen(text);
        if (trial.usable && !tw_quirks_of(trial.provider)->only_on_demand)
            snprintf(text + used, capacity - used, "%s%s", used ? ", " : "", trial.provider);
    }
    tw_libfabric.freeinfo(list);
}

void tw_describe_refusal(const struct tw_hints *hints)
{
    char usable[256], subject[128] = "no provider can serve: the best that libfabric offers";
    if (hints->provider)
        snprintf(subject, sizeof subject, "the provider \"%.80s\"", hints->provider);
    const char *lack = tw_provider_lack(hints);
    list_usable(*hints, usable, sizeof usable);
    if (*usable)
        tw_fatal("%s %s. Unset SHMEM_PROVIDER, or set it to one of: %s.", subject, lack, usable);
    list_usable((struct tw_hints){ .one_host = hints->one_host }, usable, sizeof usable);
    if (*usable)
        tw_fatal("%s %s. With SHMEM_INTERFACE and SHMEM_ATOMICS unset, these would do: %s.", subject, lack,
                 usable);
    tw_fatal("%s %s. No provider would do: check FI_PROVIDER and the network, and see oshinfo.", subject,
             lack);
}

static const char *text_of(enum tw_triggers triggers)
{
    if (!triggers)
        return "no (the provider has no triggers that Twill can use, so software fires them)";
    if (!tw_native_triggers)
        return "no (the provider has them, but only a build with -Dtriggered=native uses them)";
    return triggers == TW_TRIGGERS_FLAG ? "yes (by FI_TRIGGER, when one of Twill's threads polls)"
                                        : "yes (by the deferred work queue, with no thread of Twill's)";
}

static void describe_choice(const struct tw_hints *hints, FILE *stream)
{
    struct trial best = try_provider(hints);
    if (best.usable)
        fprintf(stream, "provider: %s\ndomain on one host: %s\nprovider triggers: %s\n", best.provider,
                best.domain, text_of(best.triggers));
    else
        fprintf(stream, "provider: none (%s %s)\n", best.provider, best.fault);
}

static void describe_each(struct tw_hints hints, FILE *stream)
{
    struct fi_info *list = tw_providers_list();
    for (struct fi_info *entry = list; entry; entry = entry->next) {
        hints.provider = entry->fabric_attr->prov_name;
        if (!is_core_provider(entry))
            continue;
        struct trial trial = try_provider(&hints);
        if (trial.usable)
            fprintf(stream, "provider %s: usable%s\n", trial.provider,
                    tw_quirks_of(trial.provider)->only_on_demand ? ", but only when named" : "");
        else
            fprintf(stream, "provider %s: not usable: it %s\n", trial.provider, trial.fault);
    }
    tw_libfabric.freeinfo(list);
}

void tw_net_describe(const char *provider, const char *interface, bool atomics, FILE *stream)
{
    fprintf(stream, "fabric: %s\ntriggered: %s\n", tw_profile.name,
            tw_native_triggers ? "native" : "software");
    if (getrandom(single_pe.job_key, sizeof single_pe.job_key, 0) < 0)
        tw_fatal_system("draw a job key");
    tw_memlock_choose(tw_net_memlock_level());
    tw_environment_choose(&single_pe);
    tw_libfabric_enter();
    const char *problem = tw_libfabric_load();
    if (problem) {
        fprintf(stream, "provider: none (%s)\n", problem);
    } else {
        struct tw_hints hints = { provider, interface, .one_host = true, .atomics = atomics,
                                  .triggers = true };
        uint32_t version = tw_libfabric.version();
        fprintf(stream, "libfabric: %u.%u\n", FI_MAJOR(version), FI_MINOR(version));
        tw_providers_check_shared_receives();
        describe_choice(&hints, stream);
        describe_each(hints, stream);
    }
    tw_libfabric_leave();
}
