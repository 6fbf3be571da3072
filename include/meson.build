install_headers('shmem.h', 'shmemx.h', 'shmemx_typed.h', 'pshmem.h', 'shmem4py_config.h')
install_headers('mpp/shmem.h', 'mpp/shmemx.h', 'mpp/pshmem.h', subdir: 'mpp')
