"""Usage: host.py LIBRARY. Loads Twill and initialises it while other threads keep the interpreter busy."""
import ctypes
import sys
import threading
import zlib

stopping = threading.Event()


def churn():
    while not stopping.is_set():
        zlib.compress(bytes(str(list(range(2000))), "ascii"))  # releases the interpreter's lock


threads = [threading.Thread(target=churn) for _ in range(3)]
for thread in threads:
    thread.start()
twill = ctypes.CDLL(sys.argv[1])
twill.shmem_init()
stopping.set()
for thread in threads:
    thread.join()

twill.shmem_malloc.restype = twill.shmem_ptr.restype = ctypes.c_void_p
block = ctypes.c_void_p(twill.shmem_malloc(ctypes.c_size_t(8)))
neighbour = (twill.shmem_my_pe() + 1) % twill.shmem_n_pes()
print("shared" if twill.shmem_ptr(block, neighbour) else "private")
