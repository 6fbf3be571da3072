#include "api/model.h"

#include "harness/case.h"

#include <complex.h>
#include <fnmatch.h>
#include <string.h>

static void store(const struct trial *trial, void *array, size_t i, long value)
{
    trial->routine->element->store(array, i, value, 0);
}

static bool has(const struct trial *trial, const char *part) { return strstr(trial->routine->verb, part); }

/* Turns a rank into a PE, or back. */
static int renumber(const struct trial *trial, int pe)
{
    return trial->routine->on_team ? n_pes - 1 - pe : pe;
}

static void scalar_put(struct trial *trial)
{
    store(trial, trial->call.value, 0, datum(my_pe, 0));
    store(trial, trial->expected_dest, 0, datum(previous_pe, 0));
}

static void scalar_get(struct trial *trial) { store(trial, trial->expected_result, 0, datum(next_pe, 0)); }

static void transfer(struct trial *trial)
{
    struct call *call = &trial->call;
    bool strided = trial->routine->verb[0] == 'i';
    call->nelems = call->nblocks = 3;
    call->bsize = has(trial, "ib") ? 2 : 1;
    call->dst = strided ? 4 : 1;
    call->sst = strided ? 3 : 1;
    for (size_t block = 0; block < 3; block++)
        for (size_t i = 0; i < call->bsize; i++)
            store(trial, trial->expected_dest, block * call->dst + i,
                  datum(has(trial, "put") ? previous_pe : next_pe, block * call->sst + i));
}

static void put_with_signal(struct trial *trial)
{
    transfer(trial);
    trial->call.signal = UINT64_C(1) << 40;
    trial->call.sig_op = my_pe % 2 ? SHMEM_SIGNAL_ADD : SHMEM_SIGNAL_SET;
    trial->expected_signal = trial->call.signal + (previous_pe % 2 ? UNTOUCHED : 0);
}

/* Starting from -1, an increment carries through every byte of the word. */
static long word_before(int pe) { return pe == 0 ? -1 : -0x35 - pe; }

static void atomic(struct trial *trial)
{
    long before = word_before(my_pe), operand = datum(previous_pe, 5), after = operand;
    if (has(trial, "cswap") || has(trial, "compare_swap"))
        after = previous_pe % 2 ? before : operand;
    else if (has(trial, "inc"))
        after = before + 1;
    else if (has(trial, "add"))
        after = before + operand;
    else if (has(trial, "_and"))
        after = before & operand;
    else if (has(trial, "_or"))
        after = before | operand;
    else if (has(trial, "_xor"))
        after = before ^ operand;
    store(trial, trial->call.dest, 0, before);
    store(trial, trial->call.value, 0, datum(my_pe, 5));
    store(trial, trial->call.cond, 0, word_before(next_pe) + my_pe % 2);
    store(trial, trial->expected_dest, 0, after);
    if (has(trial, "fetch") || has(trial, "swap") || trial->routine->verb[0] == 'f')
        store(trial, trial->expected_result, 0, word_before(next_pe));
}

/* Asks which words are less than 3, or than their own bounds. That tells signed types from unsigned. */
static void wait_or_test(struct trial *trial)
{
    static const int skip_first[] = { 1, 0, 0, 0 };
    bool is_signed = trial->routine->element->is_signed, vector = has(trial, "vector");
    bool fails = has(trial, "test") && my_pe % 2;
    long low = is_signed ? -2 : 2, high = is_signed ? 9 : -9, other = has(trial, "_all") ? low : high;
    long words[] = { has(trial, "_all") || fails ? high : low, other, fails ? high : low, other };
    for (size_t i = 0; i < 4; i++) {
        long word = vector && i == 2 && !fails ? 5 : words[i];
        store(trial, trial->call.dest, i, word);
        store(trial, trial->expected_dest, i, word);
        store(trial, trial->call.source, i, i == 2 ? 6 : 3);
    }
    store(trial, trial->call.value, 0, 3);
    trial->call.cmp = SHMEM_CMP_LT;
    trial->call.nelems = 4;
    trial->call.status = skip_first;
    if (has(trial, "_any"))
        trial->expected_return = fails ? SIZE_MAX : 2;
    else if (has(trial, "_some") || has(trial, "test"))
        trial->expected_return = !fails;
    if (has(trial, "_some") && !fails)
        trial->expected_index = 2;
}

static void broadcast(struct trial *trial)
{
    trial->call.nelems = 3;
    trial->call.PE_root = 1;
    for (size_t i = 0; i < 3 && (trial->routine->on_team || my_pe != 1); i++)
        store(trial, trial->expected_dest, i, datum(renumber(trial, 1), i));
}

static size_t collected_from(const struct trial *trial, int pe)
{
    return has(trial, "fcollect") ? 2 : (size_t)(pe + 1) % 3;
}

static void collect(struct trial *trial)
{
    trial->call.nelems = collected_from(trial, my_pe);
    size_t filled = 0;
    for (int rank = 0; rank < n_pes; rank++)
        for (size_t i = 0; i < collected_from(trial, renumber(trial, rank)); i++)
            store(trial, trial->expected_dest, filled++, datum(renumber(trial, rank), i));
}

static void alltoall(struct trial *trial)
{
    struct call *call = &trial->call;
    call->nelems = 2;
    call->dst = has(trial, "alltoalls") ? 2 : 1;
    call->sst = has(trial, "alltoalls") ? 3 : 1;
    for (int rank = 0; rank < n_pes; rank++)
        for (int i = 0; i < 2; i++)
            store(trial, trial->expected_dest, (2 * rank + i) * call->dst,
                  datum(renumber(trial, rank), (2 * renumber(trial, my_pe) + i) * call->sst));
}

/* Of both signs, and small enough that products are exact in any order. */
static double complex operand_of(const struct trial *trial, int rank, int i)
{
    if (rank >= 4)
        return 1;
    return ((rank + i) % 2 ? -3 - rank - 2 * i : 5 + rank + i) +
           (trial->routine->element->is_complex ? I : 0);
}

static double complex combined(const struct trial *trial, double complex left, double complex right)
{
    long a = (long)creal(left), b = (long)creal(right);
    bool less = trial->routine->element->is_signed ? a < b : (unsigned long)a < (unsigned long)b;
    if (has(trial, "sum"))
        return left + right;
    if (has(trial, "prod"))
        return left * right;
    if (has(trial, "min") || has(trial, "max"))
        return less == has(trial, "min") ? left : right;
    return (double)(has(trial, "and") ? a & b : has(trial, "xor") ? a ^ b : a | b);
}

static void reduce(struct trial *trial)
{
    int rank = renumber(trial, my_pe);
    int operands = has(trial, "inscan") ? rank + 1 : has(trial, "exscan") ? rank : n_pes;
    trial->call.nelems = 3;
    for (int i = 0; i < 3; i++) {
        double complex mine = operand_of(trial, rank, i), total = operands ? operand_of(trial, 0, i) : 0;
        for (int other = 1; other < operands; other++)
            total = combined(trial, total, operand_of(trial, other, i));
        trial->routine->element->store(trial->call.source, i, (long)creal(mine), (long)cimag(mine));
        trial->routine->element->store(trial->expected_dest, i, (long)creal(total), (long)cimag(total));
    }
}

bool apply_model(struct trial *trial)
{
    /* The first match counts. */
    static const struct {
        const char *verbs;
        void (*model)(struct trial *);
    } models[] = {
        { "p", scalar_put },
        { "@(g|?(atomic_)fetch)", scalar_get },
        { "?(i|ib)@(put|get)", transfer },
        { "put_signal", put_with_signal },
        { "@(atomic_*|set|swap|cswap|?(f)inc|?(f)add)", atomic },
        { "@(wait*|test*)", wait_or_test },
        { "broadcast", broadcast },
        { "?(f)collect", collect },
        { "alltoall?(s)", alltoall },
        { "*_@(reduce|to_all|inscan|exscan)", reduce },
    };
    for (size_t i = 0; i < sizeof models / sizeof *models; i++) {
        if (fnmatch(models[i].verbs, trial->routine->verb, FNM_EXTMATCH) == 0) {
            models[i].model(trial);
            return true;
        }
    }
    return false;
}
