/* Heat flows along a ring-shaped plate, which is cut into one band of rows for each PE. Each step sends the
 * edge rows to the two neighbours, and computes the inner rows while they travel. Usage: oshrun -n N ./halo
 * [STEPS] */
#include <shmemx.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROWS = 64, COLUMNS = 8192, UP = 0, DOWN = 1 };

/* Two grids take turns. Rows 0 and ROWS + 1 are the halo: copies of the neighbours' edge rows. */
static double grids[2][ROWS + 2][COLUMNS];

static void check(int error)
{
    if (error) {
        fprintf(stderr, "halo: %s\n", shmemx_strerror(error));
        shmem_global_exit(EXIT_FAILURE);
    }
}

static void relax(int from, int first_row, int last_row)
{
    double(*old)[COLUMNS] = grids[from], (*new)[COLUMNS] = grids[!from];
    for (int row = first_row; row <= last_row; row++)
        for (int column = 0; column < COLUMNS; column++)
            new[row][column] = (old[row - 1][column] + 2 * old[row][column] + old[row + 1][column]) / 4;
}

static double first_heat(int row_of_ring) { return row_of_ring % 37; }

/* Every column is the same problem, scaled. So each PE can solve the whole ring for one, and compare. */
static int count_wrong_cells(int steps, int me, int n_pes)
{
    int length = ROWS * n_pes, wrong = 0;
    double *ring = malloc(2 * length * sizeof *ring);
    for (int row = 0; row < length; row++)
        ring[row] = first_heat(row);
    for (int step = 0; step < steps; step++) {
        const double *old = ring + step % 2 * length;
        for (int row = 0; row < length; row++)
            ring[(step + 1) % 2 * length + row] =
                (old[(row + length - 1) % length] + 2 * old[row] + old[(row + 1) % length]) / 4;
    }
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            wrong += grids[steps % 2][row + 1][column] !=
                     ring[steps % 2 * length + me * ROWS + row] * (1 << column % 8);
    free(ring);
    return wrong;
}

int main(int argc, char **argv)
{
    static int wrong;
    int steps = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 200;
    if (steps < 1) {
        fprintf(stderr, "halo: the number of steps must be a whole number, from 1.\n");
        return EXIT_FAILURE;
    }
    shmem_init();
    int me = shmem_my_pe(), n_pes = shmem_n_pes(),
        neighbours[] = { (me + n_pes - 1) % n_pes, (me + 1) % n_pes };
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            grids[0][row + 1][column] = first_heat(me * ROWS + row) * (1 << column % 8);

    /* Described once: each grid's two edge rows, and the counter that tells a neighbour that its row is
     * there. */
    shmemx_counter_t steps_begun, arrived[2];
    shmemx_request_t edges[2][2];
    check(shmemx_counter_create(&steps_begun));
    for (int way = UP; way <= DOWN; way++) {
        check(shmemx_counter_create(&arrived[way]));
        for (int grid = 0; grid < 2; grid++) {
            double *halo = grids[grid][way == UP ? ROWS + 1 : 0], *edge = grids[grid][way == UP ? 1 : ROWS];
            check(shmemx_put_init(SHMEM_CTX_DEFAULT, halo, edge, sizeof grids[0][0], neighbours[way],
                                  &edges[grid][way]));
            check(shmemx_request_notify(edges[grid][way], arrived[way], neighbours[way]));
        }
    }

    /* No barrier is needed: a PE sends a row only once it has used the halo that the answer will overwrite.
     */
    for (int step = 0; step < steps; step++) {
        int grid = step % 2;
        for (int way = UP; way <= DOWN; way++)
            check(shmemx_request_start_when(edges[grid][way], steps_begun, step + 1));
        shmemx_counter_add(steps_begun, 1, me);
        relax(grid, 2, ROWS - 1);
        for (int way = UP; way <= DOWN; way++) {
            int edge_row = way == UP ? ROWS : 1;
            shmemx_counter_wait(arrived[way], step + 1);
            relax(grid, edge_row, edge_row);
        }
        for (int way = UP; way <= DOWN; way++)
            check(shmemx_request_wait(edges[grid][way], NULL));
    }

    for (int way = UP; way <= DOWN; way++) {
        check(shmemx_request_free(edges[0][way]));
        check(shmemx_request_free(edges[1][way]));
        check(shmemx_counter_destroy(arrived[way]));
    }
    check(shmemx_counter_destroy(steps_begun));
    wrong = count_wrong_cells(steps, me, n_pes);
    shmem_int_sum_reduce(SHMEM_TEAM_WORLD, &wrong, &wrong, 1);
    if (me == 0)
        printf("%d steps on %d PEs: %s\n", steps, n_pes, wrong ? "WRONG" : "correct");
    shmem_finalize();
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}
