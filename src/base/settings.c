#include "base/settings.h"

#include "base/error.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

struct tw_settings tw_settings;

#define FIELD(name) offsetof(struct tw_settings, name)
#define SECOND UINT64_C(1000000000)

const struct tw_setting tw_setting_table[TW_SETTING_TOTAL] = {
    { "SHMEM_SYMMETRIC_SIZE", "SMA_SYMMETRIC_SIZE", TW_SETTING_BYTES, true, FIELD(symmetric_size), TW_UNSET,
      "a number of bytes, such as 512m or 1e9, with an optional k, m, g or t", "what the machine can give",
      "The size of each PE's symmetric heap, and its limit." },
    { "SHMEM_HUGE_PAGES", NULL, TW_SETTING_SWITCH, true, FIELD(huge_pages), 1, "0 or 1", "1",
      "Put the heap and large static data on huge pages, where the host allows." },
    { "SHMEM_VERSION", "SMA_VERSION", TW_SETTING_PRESENT, false, FIELD(version), 0, "any value", "unset",
      "Print the library's version at start." },
    { "SHMEM_INFO", "SMA_INFO", TW_SETTING_PRESENT, false, FIELD(info), 0, "any value", "unset",
      "Print these settings at start." },
    { "SHMEM_DEBUG", "SMA_DEBUG", TW_SETTING_PRESENT, false, FIELD(debug), 0, "any value", "unset",
      "Print where each PE runs and what it chose at start, and trace each protocol step." },
    { "SHMEM_PROVIDER", "SHMEM_OFI_PROVIDER", TW_SETTING_TEXT, false, FIELD(provider), 0,
      "a libfabric provider's name", "the best one",
      "The libfabric provider. FI_PROVIDER is respected too." },
    { "SHMEM_INTERFACE", "SHMEM_OFI_DOMAIN", TW_SETTING_TEXT, false, FIELD(interface), 0,
      "an interface or domain name", "the nearest one, or loopback on one host",
      "The network interface or libfabric domain." },
    { "SHMEM_SHARED_PES", NULL, TW_SETTING_COUNT, true, FIELD(shared_pes), TW_UNSET, "a whole number from 1",
      "all PEs of a host",
      "How many consecutive PEs of a host share memory. The rest are reached by the fabric." },
    { "SHMEM_ATOMICS", NULL, TW_SETTING_KEYWORD, true, FIELD(atomics), TW_ATOMICS_CPU, "cpu|fabric", "cpu",
      "Who executes atomics: the target host's CPUs, or the provider." },
    { "SHMEM_BATCH", NULL, TW_SETTING_KEYWORD, false, FIELD(batch), TW_BATCH_AUTO, "auto|on|off", "auto",
      "Whether small operations travel in batches. With auto they do, except lone puts and gets where the "
      "provider has RMA hardware. With off, scattered operations on one host are not delayed either." },
    { "SHMEM_RELAY", NULL, TW_SETTING_SWITCH, false, FIELD(relay), 1, "0 or 1", "1",
      "Send the small operations for each host through one PE there. With 0, a PE that a debugger has "
      "stopped delays no other PE's traffic." },
    { "SHMEM_FORALL_STACK_SIZE", NULL, TW_SETTING_BYTES, false, FIELD(forall_stack_size), 256 << 10,
      "a number of bytes, such as 1m, with an optional k, m, g or t", "256k",
      "The stack of each iteration of shmemx_forall. It is at least 64k." },
    { "SHMEM_FORALL_DEPTH", NULL, TW_SETTING_COUNT, false, FIELD(forall_depth), TW_UNSET,
      "a whole number from 1", "8 for each node, from 1024 to 8192",
      "The most iterations that one shmemx_forall has in flight." },
    { "SHMEM_PEER_TIMEOUT", NULL, TW_SETTING_SECONDS, false, FIELD(peer_timeout_ns), 60 * SECOND,
      "a number of seconds, or 0 for ever", "60", "How long a peer that owes a reply may stay silent." },
    { "SHMEM_CHECK", NULL, TW_SETTING_SWITCH, true, FIELD(check), 0, "0 or 1", "0",
      "Check every call for mistakes, and look for deadlock." },
    { "SHMEM_ABORT_ON_ERROR", NULL, TW_SETTING_SWITCH, false, FIELD(abort_on_error), 0, "0 or 1", "0",
      "Call abort after reporting an error, so that a debugger or a core file has the stack." },
    { "SHMEM_SHUFFLE", NULL, TW_SETTING_SEED, false, FIELD(shuffle), TW_UNSET, "a whole number as the seed",
      "unset", "Hold and reorder puts and atomics, to expose a missing fence or quiet." },
    { "SHMEM_TIMEOUT", NULL, TW_SETTING_SECONDS, true, FIELD(timeout_ns), 0,
      "a number of seconds, or 0 for ever", "0",
      "When a call blocks this long, print what each PE waits for and end the job." },
    { "SHMEM_STATS", NULL, TW_SETTING_TEXT, true, FIELD(stats), 0, "0, 1 or the path of a CSV file", "0",
      "Print statistics at finalize, or write them to a file." },
};

static void *field_of(const struct tw_setting *setting) { return (char *)&tw_settings + setting->field; }

static const char *text_of(const struct tw_setting *setting, const char **name)
{
    *name = getenv(setting->name) || !setting->alias ? setting->name : setting->alias;
    return getenv(*name);
}

static char *trimmed_copy(const char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    size_t length = strlen(text);
    while (length && isspace((unsigned char)text[length - 1]))
        length--;
    return memcpy(tw_calloc(length + 1, 1), text, length);
}

static bool parse_keyword(const char *text, const char *keywords, uint64_t *index)
{
    for (uint64_t i = 0; *keywords; i++) {
        size_t length = strcspn(keywords, "|");
        if (length == strlen(text) && strncasecmp(text, keywords, length) == 0) {
            *index = i;
            return true;
        }
        keywords += length + (keywords[length] == '|');
    }
    return false;
}

/* Takes an exponent such as e9 or E-3, or gives 0 if none follows. */
static long parse_exponent(const char **text)
{
    const char *start = *text + 1;
    if (tolower((unsigned char)**text) != 'e' ||
        !isdigit((unsigned char)start[*start == '-' || *start == '+']))
        return 0;
    long exponent = strtol(start, (char **)text, 10);
    return TW_MAX(-999, TW_MIN(exponent, 999));
}

/* By hand, because strtod follows the program's locale and takes "inf" and hexadecimal. */
static bool parse_decimal(const char **text, long double *number)
{
    long double digits = 0, scale = 1;
    long exponent = 0;
    bool any = false, fraction = false;
    for (; isdigit((unsigned char)**text) || (**text == '.' && !fraction); ++*text) {
        if (**text == '.') {
            fraction = true;
            continue;
        }
        any = true;
        digits = digits * 10 + (**text - '0');
        exponent -= fraction;
    }
    exponent += parse_exponent(text);
    for (long i = 0; i < labs(exponent); i++)
        scale *= 10;
    *number = exponent < 0 ? digits / scale : digits * scale;
    return any;
}

static bool round_up(long double number, uint64_t *value)
{
    if (!(number < 0x1p63L))
        return false;
    *value = (uint64_t)number + ((long double)(uint64_t)number < number);
    return true;
}

static bool parse_bytes(const char *text, uint64_t *bytes)
{
    static const char suffixes[] = "kmgt";
    long double number;
    if (!parse_decimal(&text, &number))
        return false;
    if (*text) {
        const char *suffix = strchr(suffixes, tolower((unsigned char)*text));
        if (!suffix)
            return false;
        number *= (long double)(UINT64_C(1) << 10 * (suffix - suffixes + 1));
    }
    return round_up(number, bytes);
}

static bool parse_number(const struct tw_setting *setting, const char *text, uint64_t *value)
{
    long double number;
    switch (setting->type) {
    case TW_SETTING_KEYWORD: return parse_keyword(text, setting->accepts, value);
    case TW_SETTING_BYTES: return parse_bytes(text, value);
    case TW_SETTING_SECONDS:
        return parse_decimal(&text, &number) && !*text && round_up(number * SECOND, value);
    case TW_SETTING_SWITCH:
        if (!parse_keyword(text, "0|1|off|on|no|yes|false|true", value))
            return false;
        *value %= 2;
        return true;
    default:
        return !strpbrk(text, ".eE") && parse_decimal(&text, &number) && !*text && round_up(number, value) &&
               (*value > 0 || setting->type == TW_SETTING_SEED);
    }
}

static void read_text(const struct tw_setting *setting, const char *raw)
{
    char **field = field_of(setting);
    free(*field);
    *field = raw ? trimmed_copy(raw) : NULL;
    if (*field && (!**field || (setting->field == FIELD(stats) && strcmp(*field, "0") == 0))) {
        free(*field);
        *field = NULL;
    }
}

static bool read_number(const struct tw_setting *setting, const char *raw)
{
    uint64_t *field = field_of(setting);
    *field = setting->type == TW_SETTING_PRESENT ? raw != NULL : setting->initial;
    if (!raw || setting->type == TW_SETTING_PRESENT)
        return true;
    char *text = trimmed_copy(raw);
    bool good = !*text || parse_number(setting, text, field);
    free(text);
    return good;
}

bool tw_settings_read(char *problem, size_t capacity)
{
    for (const struct tw_setting *each = tw_setting_table; each < tw_setting_table + TW_SETTING_TOTAL;
         each++) {
        const char *name, *raw = text_of(each, &name);
        if (each->type == TW_SETTING_TEXT) {
            read_text(each, raw);
        } else if (!read_number(each, raw)) {
            snprintf(problem, capacity, "%s=\"%.80s\" is not valid. Set it to %s%s.", name, raw,
                     each->type == TW_SETTING_KEYWORD ? "one of " : "", each->accepts);
            return false;
        }
    }
    tw_tracing = tw_settings.debug;
    tw_error_hooks.aborts = tw_settings.abort_on_error;
    return true;
}

uint64_t tw_setting_value(const struct tw_setting *setting)
{
    if (setting->type == TW_SETTING_TEXT)
        return *(const char **)field_of(setting) != NULL;
    return *(const uint64_t *)field_of(setting);
}

static bool within_edits(const char *a, const char *b, int edits)
{
    while (*a && toupper((unsigned char)*a) == *b)
        a++, b++;
    if (!*a && !*b)
        return true;
    return edits > 0 &&
           ((*a && within_edits(a + 1, b, edits - 1)) || (*b && within_edits(a, b + 1, edits - 1)) ||
            (*a && *b && within_edits(a + 1, b + 1, edits - 1)));
}

static bool is_known(const char *name)
{
    for (const struct tw_setting *each = tw_setting_table; each < tw_setting_table + TW_SETTING_TOTAL; each++)
        if (strcmp(name, each->name) == 0 || (each->alias && strcmp(name, each->alias) == 0))
            return true;
    return strcmp(name, "SHMEM_CC") == 0 || strcmp(name, "SHMEM_CXX") == 0; /* oshcc's */
}

static const char *nearest_setting(const char *name)
{
    /* OSHMEM_ is Open MPI's prefix, one edit away from ours. */
    for (int edits = 0; edits <= 2 && strncmp(name, "OSHMEM_", 7) != 0; edits++)
        for (int i = 0; i < TW_SETTING_TOTAL; i++)
            if (within_edits(name, tw_setting_table[i].name, edits))
                return tw_setting_table[i].name;
    return NULL;
}

void tw_settings_warn_of_ignored(void)
{
    static bool warned;
    for (char **entry = environ; entry && *entry && !warned; entry++) {
        char name[128];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(*entry, "="), *entry);
        if (is_known(name))
            continue;
        const char *meant = nearest_setting(name);
        if (meant)
            tw_warn("%s is not a setting and is ignored. Did you mean %s?", name, meant);
        else if (strncmp(name, "SHMEM_", 6) == 0)
            tw_warn("%s is not a setting of Twill's and is ignored. Unset it; oshinfo lists the settings.",
                    name);
    }
    warned = true;
}

void tw_settings_print(FILE *stream)
{
    for (const struct tw_setting *each = tw_setting_table; each < tw_setting_table + TW_SETTING_TOTAL;
         each++) {
        const char *name, *raw = text_of(each, &name);
        fprintf(stream, "%s: %s (default: %s; accepts %s). %s\n", each->name, raw ? raw : "unset",
                each->default_text, each->accepts, each->help);
    }
}
