/* The baseline for shortest: IDA* with the Manhattan distance, on a 4x4 whose goal has the blank
 * first. Usage: manhattan TILE... ; it prints the length of the shortest route. */
#include <stdio.h>
#include <stdlib.h>

static int tiles[16], distance[16][16], neighbours[16][5];

/* NOLINTNEXTLINE(misc-no-recursion): no route is longer than 80 */
static int reaches_goal(int blank, int previous, int estimate, int moves_left) {
    if (estimate == 0)
        return 1;
    for (const int *from = neighbours[blank]; *from >= 0; from++) {
        int tile = tiles[*from];
        int next = estimate + distance[tile][blank] - distance[tile][*from];
        if (*from == previous || next >= moves_left)
            continue;
        tiles[blank] = tile;
        if (reaches_goal(*from, blank, next, moves_left - 1))
            return 1;
        tiles[*from] = tile;
    }
    return 0;
}

int main(int argc, char **argv) {
    int blank = 0, estimate = 0, bound;
    if (argc != 17)
        return 2;
    for (int a = 0; a < 16; a++) {
        int count = 0;
        for (int b = 0; b < 16; b++) {
            distance[a][b] = abs(a / 4 - b / 4) + abs(a % 4 - b % 4);
            if (distance[a][b] == 1)
                neighbours[a][count++] = b;
        }
        neighbours[a][count] = -1;
    }
    for (int cell = 0; cell < 16; cell++) {
        tiles[cell] = (int)strtol(argv[cell + 1], NULL, 10) & 15;
        blank = tiles[cell] == 0 ? cell : blank;
        estimate += tiles[cell] == 0 ? 0 : distance[tiles[cell]][cell];
    }
    for (bound = estimate; !reaches_goal(blank, -1, estimate, bound);)
        bound += 2;
    printf("%d\n", bound);
    return 0;
}
