/* What a PE and oshrun say to each other beyond standard PMIx. Each request is one directive of
 * PMIx_Job_control, which is the call that carries data both ways in a single round trip. */
#pragma once

/* The start of the name of every namespace that oshrun serves. The rest is random. */
#define TW_OSHRUN_NAMESPACE "twill-"

/* A byte object of any length. Once every PE has sent one, the answer is all of them in order. */
#define TW_OSHRUN_ALLGATHER "twill.allgather"

/* A process id: this PE's while the others depend on it, or else 0. */
#define TW_OSHRUN_NEEDED "twill.needed"
