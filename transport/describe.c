#include "transport/describe.h"

#include "base/error.h"
#include "transport/arm.h"
#include "transport/library.h"
#include "transport/net.h"
#include "transport/profile.h"

#include <string.h>

/* Utility and offload providers and hooks only add to another provider. */
static bool stands_alone(const struct fi_info *entry)
{
    const char *name = entry->fabric_attr->prov_name;
    return strncmp(name, "ofi_", 4) != 0 && strncmp(name, "off_", 4) != 0;
}

/* Writes the name of the provider that would serve the wish, or nothing. */
static bool best_provider(const struct tw_wish *wish, char *name, size_t capacity)
{
    struct tw_devices devices;
    tw_devices_find(wish, &devices);
    snprintf(name, capacity, "%s", devices.count ? devices.info[0]->fabric_attr->prov_name : "");
    tw_devices_free(&devices);
    return *name;
}

static void list_usable(struct tw_wish wish, char *text, size_t capacity)
{
    struct fi_info *list = tw_providers_list();
    *text = '\0';
    for (struct fi_info *entry = list; entry; entry = entry->next) {
        char name[64];
        wish.provider = entry->fabric_attr->prov_name;
        size_t used = strlen(text);
        if (stands_alone(entry) && best_provider(&wish, name, sizeof name) &&
            !tw_quirks_of(name)->only_on_demand)
            snprintf(text + used, capacity - used, "%s%s", used ? ", " : "", name);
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
    struct tw_devices devices;
    tw_devices_find(wish, &devices);
    if (devices.count) {
        const struct fi_info *best = devices.info[0];
        fprintf(stream, "provider: %s\ndomain on one host: %s\nprovider triggers: %s\n",
                best->fabric_attr->prov_name, best->domain_attr->name,
                best->caps & FI_TRIGGER ? "yes"
                                        : "no (the provider has no triggers, so software fires them)");
    } else {
        fprintf(stream, "provider: none (%s %s)\n", wish->provider ? wish->provider : "the best",
                tw_provider_lack(wish));
    }
    tw_devices_free(&devices);
}

static void describe_each(struct tw_wish wish, FILE *stream)
{
    struct fi_info *list = tw_providers_list();
    for (struct fi_info *entry = list; entry; entry = entry->next) {
        char name[64];
        wish.provider = entry->fabric_attr->prov_name;
        if (!stands_alone(entry))
            continue;
        if (best_provider(&wish, name, sizeof name))
            fprintf(stream, "provider %s: usable%s\n", name,
                    tw_quirks_of(name)->only_on_demand ? ", but only when named" : "");
        else
            fprintf(stream, "provider %s: not usable: it %s\n", wish.provider, tw_provider_lack(&wish));
    }
    tw_libfabric.freeinfo(list);
}

void tw_net_describe(const char *provider, const char *interface, bool atomics, FILE *stream)
{
    fprintf(stream, "fabric: %s\ntriggered: %s\n", tw_profile.name, tw_arm_built ? "native" : "software");
    tw_libfabric_enter(NULL);
    const char *problem = tw_libfabric_load();
    if (problem) {
        fprintf(stream, "provider: none (%s)\n", problem);
    } else {
        struct tw_wish wish = { provider, interface, .one_host = true, .atomics = atomics, .triggers = true };
        uint32_t version = tw_libfabric.version();
        fprintf(stream, "libfabric: %u.%u\n", FI_MAJOR(version), FI_MINOR(version));
        describe_choice(&wish, stream);
        describe_each(wish, stream);
    }
    tw_libfabric_leave();
}
