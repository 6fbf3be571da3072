/* PEs that each have namespaces of their own, and the sockets over which they pass their memory. */
#include "job/job.h"
#include "memory/exchange.h"
#include "support.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/eventfd.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#define CONTAINER "unshare --map-current-user --pid --fork --mount-proc --ipc --uts"

static void skip_without_containers(void)
{
    if (SHELL(CONTAINER " true").status != 0)
        cr_skip_test("user namespaces are not permitted here");
}

TestSuite(containers, .init = skip_without_containers);

Test(containers, pes_with_namespaces_of_their_own_share_memory)
{
    const char *const *containers = LIST(CONTAINER, "unshare --map-current-user",
                                         "sh -c '[ $PMIX_RANK = 0 ] || exec " CONTAINER " $0; exec $0'");
    for (int i = 0; containers[i]; i++) {
        struct outcome job = SHELL("SHMEM_PROVIDER=unused " OSHRUN " -n 3 %s " TRAFFIC, containers[i]);
        expect_neighbours(job, LIST("yyy", "yyy", "yyy"));
        cr_expect_str_empty(job.err, "%s", job.err);
    }
}

Test(containers, pes_may_have_user_ids_and_host_names_of_their_own)
{
    skip_without("mpiexec.hydra");
    const char *container =
        write_script("container", "exec unshare --map-root-user --uts sh -c 'hostname c$PMI_RANK && "
                                  "exec unshare --map-user=70$PMI_RANK " TRAFFIC "'");
    expect_neighbours(ON_CLUSTER("mpiexec.hydra -n 3 %s", container), LIST("yyy", "yyy", "yyy"));
}

Test(containers, network_namespaces_on_one_host_draw_one_warning)
{
    skip_without("mpirun.openmpi");
    const char *container =
        write_script("container", "exec unshare --uts sh -c 'hostname same && exec " TRAFFIC "'");
    struct outcome job = ON_CLUSTER(OSHRUN " -n 4 --host ash:2,birch,cedar %s", container);
    expect_neighbours(job, LIST("yynn", "yynn", "nnyn", "nnny"));
    cr_expect_eq(count_occurrences(job.err, "different network namespaces"), 1, "%s", job.err);
}

/* In a user namespace even root is held to the kernel's limit on descriptors in flight. */
Test(containers, a_pe_needs_fewer_descriptors_than_it_has_neighbours)
{
    const char *container =
        write_script("container", "ulimit -Sn 24; exec unshare --map-current-user " ENDINGS);
    EXPECT_STATUS(RUN(.program = container, .pes = 40), 0);
}

Test(containers, a_user_with_no_passwd_entry_and_no_home_can_run_a_job)
{
    struct outcome job = SHELL("unset HOME; COMMAND='test -z \"${HOME+set}\"' unshare --map-user=54321 "
                               "--map-group=54321 " OSHRUN " -n 2 " ENDINGS " run_command");
    EXPECT_STATUS(job, 0);
    EXPECT_CONTAINS(job.out, "PE 1 of 2");
}

static int call(const struct tw_exchange_address *address)
{
    struct sockaddr_un name = { .sun_family = AF_UNIX };
    int length = sprintf(name.sun_path + 1, "twill-%016" PRIx64, address->name);
    int caller = socket(AF_UNIX, SOCK_SEQPACKET, 0);
    cr_assert(
        connect(caller, (struct sockaddr *)&name, offsetof(struct sockaddr_un, sun_path) + 1 + length) == 0);
    return caller;
}

static void signal_neighbour(int pe, const int *files, int count)
{
    eventfd_write(files[count - 1], 100 + (eventfd_t)pe);
}

/* Two forked PEs pass each other an event descriptor, after other processes have connected. */
Test(exchange, callers_without_the_secret_get_nothing_and_delay_nobody, .timeout = 60)
{
    enum { STRANGERS = 40 };
    struct tw_exchange_address *addresses =
        mmap(NULL, 2 * sizeof *addresses, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int listening = eventfd(0, EFD_SEMAPHORE), go = eventfd(0, EFD_SEMAPHORE), strangers[STRANGERS];
    int events[2] = { eventfd(0, EFD_NONBLOCK), eventfd(0, EFD_NONBLOCK) }, status;
    eventfd_t value;
    for (int pe = 0; pe < 2; pe++) {
        if (fork() == 0) {
            alarm(50);
            tw_job = (struct tw_job){
                .pe = pe, .pes = 2, .neighbour_count = 2, .neighbour_rank = pe, .neighbours = (int[]){ 0, 1 }
            };
            tw_exchange_open(&addresses[pe]);
            eventfd_write(listening, 1);
            eventfd_read(go, &value);
            tw_exchange_run(&addresses[!pe], &addresses[!pe], &events[pe], 1, signal_neighbour);
            _exit(0);
        }
        eventfd_read(listening, &value);
    }
    for (int i = 0; i < STRANGERS; i++) {
        strangers[i] = call(&addresses[0]);
        uint64_t half_right[2] = { addresses[1].secret[0], ~addresses[1].secret[1] };
        if (i % 4 == 0)
            cr_assert(send(strangers[i], half_right, i % 8 ? sizeof half_right : sizeof *half_right, 0) > 0);
    }
    eventfd_write(go, 2);
    for (int pe = 0; pe < 2; pe++)
        cr_expect(wait(&status) > 0 && status == 0);
    for (int pe = 0; pe < 2; pe++)
        cr_expect(eventfd_read(events[pe], &value) == 0 && value == 100 + (eventfd_t)pe);
    for (int i = 0; i < STRANGERS; i++)
        cr_expect_leq(recv(strangers[i], &value, sizeof value, 0), 0);
}
