/* Keeps LeakSanitizer from blaming the program for what PMIx and libfabric never free. */
#pragma once

/* Before either library is used. It does nothing unless the process runs under AddressSanitizer. */
void tw_leaks_prepare(void);
