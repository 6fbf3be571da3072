install_headers('shmem.h', 'shmemx.h', 'pshmem.h')
install_headers('mpp/shmem.h', 'mpp/shmemx.h', 'mpp/pshmem.h', subdir: 'mpp')
