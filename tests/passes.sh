# shellcheck shell=bash
# The passes that follow the ordinary tests. A row is: pass [-Doption...] [NAME=value...] [TEST...]
# With no TEST it runs every program of cases. Rows with the same options belong together: a change rebuilds.
# TWILL_STRICT=RULES runs the row under the strict fabric (docs/fabrics.md), and TWILL_TEST_GUEST=1 on Soft-RoCE.

# shellcheck disable=SC2154 # tests/run sets root
pass_across_hosts() {
    local launcher=$root/tests/launch/cluster/launch
    if "$launcher" -n 1 true &>/dev/null; then
        TWILL_TEST_LAUNCHER=$launcher pass "$@"
    else
        summary+="      skipped $*: namespaces are not permitted here, or Open MPI is missing"$'\n'
    fi
}

pass_in_guest() {
    if [[ $(uname -m) == x86_64 ]]; then
        pass TWILL_TEST_GUEST=1 "$@"
    else
        summary+="      skipped $*: the guest with Soft-RoCE needs an x86-64 host"$'\n'
    fi
}

# pass_on SYSTEM [NAME=value...]: runs the chief programs of cases as tests/systems/build makes them.
# shellcheck disable=SC2154 # tests/run sets only_passes
pass_on() {
    local programs=(api core model trigger) row=("TWILL_TEST_SYSTEM=$1" "${@:2}")
    [[ "${row[*]} ${programs[*]}" == *"$only_passes"* ]] || return 0
    "$root/tests/systems/build" "$1" "${programs[@]}"
    case $? in
    0) TWILL_TEST_LAUNCHER=$root/tests/systems/launch pass "${row[@]}" "${programs[@]}" ;;
    77) summary+="      skipped ${row[*]}: its packages are not to be had here"$'\n' ;;
    *) run_tests "the build for $1" "$root/build-$1" false ;;
    esac
}

ci_passes() {
    # The second adds the random test on three hosts of two.
    local mixed=TWILL_TEST_JOBS=mixed:3 relayed=TWILL_TEST_JOBS=mixed:3,mixed:6/random.mixed_operations_match_the_model
    pass_across_hosts TWILL_TEST_JOBS=hosts:4
    pass TWILL_TEST_JOBS=fabric:6 core
    pass $mixed 'SHMEM_PROVIDER=tcp;ofi_rxm'
    pass $mixed SHMEM_PROVIDER=sockets
    pass $mixed SHMEM_PROVIDER=sockets SHMEM_ATOMICS=fabric model
    pass $mixed SHMEM_BATCH=off model trigger
    pass $relayed TWILL_STRICT=generic
    pass $mixed TWILL_STRICT=scalable SHMEM_BATCH=off model
    pass $relayed TWILL_STRICT=cxi model
    pass $relayed TWILL_STRICT=verbs
    pass_in_guest TWILL_TEST_JOBS=fabric:2 rdma api core model trigger
    pass $mixed SHMEM_CHECK=1 SHMEM_SHUFFLE=1
    pass $mixed -Dtriggered=native SHMEM_PROVIDER=sockets trigger
    pass $mixed -Dtriggered=native SHMEM_PROVIDER=sockets SHMEM_ATOMICS=fabric trigger
    pass $mixed -Dtriggered=native TWILL_STRICT=cxi trigger
    pass -Dtriggered=native trigger_units
    pass $relayed -Dfabric=psm2 TWILL_STRICT=psm2
    pass $relayed -Dfabric=ugni TWILL_STRICT=ugni
    pass $mixed -Dfabric=ugni TWILL_STRICT=ugni SHMEM_ATOMICS=fabric model
    pass $relayed -Dfabric=mx TWILL_STRICT=mx
    pass $mixed -Db_sanitize=address,undefined
    pass -Db_sanitize=address,undefined units
    pass $mixed -Db_sanitize=thread TWILL_TEST_THREADS=1
}

full_passes() {
    local fabric triggered provider
    pass_across_hosts TWILL_TEST_JOBS=hosts:3,hosts:5
    pass TWILL_TEST_JOBS=shared:12 'HWLOC_SYNTHETIC=package:2 numa:4 core:16 pu:1' api core trigger
    pass_in_guest TWILL_TEST_JOBS=mixed:3
    pass_in_guest TWILL_TEST_FULL=1 rdma
    pass_in_guest TWILL_TEST_JOBS=fabric:2 SHMEM_ATOMICS=fabric model
    pass TWILL_STRICT=iwarp TWILL_TEST_JOBS=fabric:2,mixed:5
    pass -Dtriggered=native TWILL_STRICT=cxi TWILL_TEST_JOBS=fabric:2,mixed:5
    pass -Dtriggered=native -Dfabric=psm2 TWILL_STRICT=psm2 SHMEM_PROVIDER=sockets TWILL_TEST_JOBS=fabric:3 trigger
    pass_on glibc-2.28 TWILL_TEST_JOBS=shared:2,mixed:3
    pass_on aarch64 TWILL_TEST_JOBS=mixed:3
    pass -Db_sanitize=address,undefined api-interface fabric
    for fabric in generic psm2 ugni mx; do
        for triggered in software native; do
            for provider in net 'tcp;ofi_rxm' sockets; do
                pass -Dfabric=$fabric -Dtriggered=$triggered "SHMEM_PROVIDER=$provider" \
                    TWILL_TEST_JOBS=shared:3,fabric:2,mixed:3
            done
            pass -Dfabric=$fabric -Dtriggered=$triggered TWILL_STRICT=$fabric \
                'TWILL_TEST_JOBS=fabric:2,mixed:3,mixed:5/random.*'
        done
    done
}
