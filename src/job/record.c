#include "job/record.h"

#include "base/error.h"
#include "base/hash.h"
#include "job/gather.h"
#include "job/launcher.h"
#include "transport/net.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

static struct tw_record own;
static unsigned first_fence;

static void identify_site(struct tw_site *site)
{
    char boot[256] = "", name[256] = "";
    int file = open("/proc/sys/kernel/random/boot_id", O_RDONLY | O_CLOEXEC);
    if (file < 0 || read(file, boot, sizeof boot - 1) <= 0)
        tw_fatal_system("read the boot id from /proc");
    close(file);
    struct stat network = { 0 };
    stat("/proc/thread-self/ns/net", &network);
    gethostname(name, sizeof name - 1);
    site->machine = tw_hash_bytes(0, boot, strlen(boot));
    site->network = (uint32_t)network.st_ino; /* the kernel numbers namespaces in 32 bits */
    site->name = (uint32_t)tw_hash_bytes(0, name, strlen(name));
}

static void fill_record(struct tw_record *record, struct tw_resources resources)
{
    for (int i = 0; i < TW_SETTING_TOTAL; i++)
        record->settings[i] = tw_setting_value(&tw_setting_table[i]);
    identify_site(&record->run.site);
    record->run.machine_memory = resources.machine_memory;
    record->run.cgroup_memory = resources.cgroup_memory;
    record->run.first = tw_job.pe;
    record->run.count = 1;
    record->summary = (struct tw_summary){ .file_bytes = resources.file_bytes,
                                           .address_space = resources.address_space,
                                           .memlock_level = tw_net_memlock_level(),
                                           .shares_launcher = tw_launcher_may_be_shared(),
                                           .pes = 1 };
    if (getrandom(record->summary.key, sizeof record->summary.key, 0) != sizeof record->summary.key)
        tw_fatal_system("draw the job's random key");
    if (sched_getaffinity(0, sizeof record->cpus, &record->cpus) != 0)
        memset(&record->cpus, 0xff, sizeof record->cpus);
}

struct tw_record tw_record_of(int pe)
{
    struct tw_record record = own;
    if (pe != tw_job.pe)
        tw_launcher_get(first_fence, pe, "record", &record, sizeof record);
    return record;
}

static void require_agreement(const struct tw_record *first, const struct tw_record *other, int pe)
{
    if (other->build != first->build)
        tw_fatal("PE 0 and PE %d use different builds of Twill. Install the same one on every host.", pe);
    if (other->program != first->program)
        tw_fatal("PE 0 and PE %d run different executables. Start the same one on every PE.", pe);
    for (int i = 0; i < TW_SETTING_TOTAL; i++)
        if (tw_setting_table[i].must_agree && other->settings[i] != first->settings[i])
            tw_fatal("%s differs between PE 0 and PE %d. Give every PE the same value.",
                     tw_setting_table[i].name, pe);
}

static void add_summary(struct tw_summary *total, const struct tw_summary *part)
{
    if (!total->pes) {
        *total = *part;
        return;
    }
    total->file_bytes = TW_MIN(total->file_bytes, part->file_bytes);
    total->address_space = TW_MIN(total->address_space, part->address_space);
    total->memlock_level = TW_MIN(total->memlock_level, part->memlock_level);
    total->shares_launcher |= part->shares_launcher;
    total->pes += part->pes;
    total->runs += part->runs;
}

static bool extend_run(struct tw_run *run, const struct tw_run *next)
{
    if (!tw_same_host(&run->site, &next->site) || run->site.name != next->site.name ||
        run->site.unshared != next->site.unshared)
        return false;
    run->machine_memory = TW_MIN(run->machine_memory, next->machine_memory);
    run->cgroup_memory = TW_MIN(run->cgroup_memory, next->cgroup_memory);
    run->count += next->count;
    return true;
}

/* Each run's CPUs are a value of their own, since only the PEs of its machine read them. */
static const char *cpus_name(const struct tw_run *run, char name[static TW_LAUNCHER_NAME_BYTES])
{
    snprintf(name, TW_LAUNCHER_NAME_BYTES, "cpus.%d", run->first);
    return name;
}

static void summarise_group(int size)
{
    struct tw_record first = tw_record_of(0);
    struct tw_summary summary = { 0 };
    struct tw_run *runs = tw_calloc((size_t)size, sizeof *runs);
    cpu_set_t *cpus = tw_calloc((size_t)size, sizeof *cpus);
    for (int pe = tw_job.pe; pe < tw_job.pe + size; pe++) {
        struct tw_record member = tw_record_of(pe);
        require_agreement(&first, &member, pe);
        add_summary(&summary, &member.summary);
        if (!summary.runs || !extend_run(&runs[summary.runs - 1], &member.run))
            runs[summary.runs++] = member.run;
        CPU_OR(&cpus[summary.runs - 1], &cpus[summary.runs - 1], &member.cpus);
    }
    tw_launcher_put("summary", &summary, sizeof summary);
    tw_launcher_put("runs", runs, summary.runs * sizeof *runs);
    char name[TW_LAUNCHER_NAME_BYTES];
    for (uint32_t i = 0; i < summary.runs; i++)
        tw_launcher_put(cpus_name(&runs[i], name), &cpus[i], sizeof *cpus);
    free(cpus);
    free(runs);
}

void tw_records_publish(uint64_t build_digest, uint64_t program_digest, bool unshared,
                        struct tw_resources resources)
{
    memset(&own, 0, sizeof own);
    own.build = build_digest;
    own.program = program_digest;
    own.run.site.unshared = unshared;
    fill_record(&own, resources);
    first_fence = tw_launcher_put("record", &own, sizeof own);
    tw_launcher_fence();
    int size = tw_gather_group_size(tw_job.pes);
    if (tw_job.pe % size == 0)
        summarise_group(TW_MIN(size, tw_job.pes - tw_job.pe));
}

struct tw_run *tw_records_collect(struct tw_summary *summary)
{
    tw_launcher_fence();
    struct tw_run *runs = NULL;
    *summary = (struct tw_summary){ 0 };
    for (int first = 0, size = tw_gather_group_size(tw_job.pes); first < tw_job.pes; first += size) {
        struct tw_summary group;
        tw_launcher_get(first_fence + 1, first, "summary", &group, sizeof group);
        runs = tw_realloc(runs, ((size_t)summary->runs + group.runs) * sizeof *runs);
        tw_launcher_get(first_fence + 1, first, "runs", runs + summary->runs, group.runs * sizeof *runs);
        add_summary(summary, &group);
    }
    TW_ASSERT(summary->pes == (uint32_t)tw_job.pes);
    return runs;
}

cpu_set_t tw_run_cpus(const struct tw_run *run)
{
    cpu_set_t cpus;
    char name[TW_LAUNCHER_NAME_BYTES];
    int reader = run->first - run->first % tw_gather_group_size(tw_job.pes);
    tw_launcher_get(first_fence + 1, reader, cpus_name(run, name), &cpus, sizeof cpus);
    return cpus;
}
