core_sources += files('am.c', 'atomic.c', 'batch.c', 'burst.c', 'comm.c', 'context.c', 'direct.c', 'doorbell.c', 'encode.c',
                      'execute.c', 'fabric.c', 'forall.c', 'inject.c', 'order.c', 'peer_state.c', 'pipeline.c',
                      'progress.c', 'progress_thread.c', 'relay.c', 'rma.c', 'shm_queue.c', 'standby.c', 'stream.c',
                      'wait.c', 'watchdog.c')
