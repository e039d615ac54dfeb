/* A right program that reads by lines, and makes the other choice wherever the assignment leaves
 * one: it prints CRLF, trailing spaces and no last newline, and a fixed tile spoils the Spiral. */
#include <stdio.h>
#include <string.h>

static char rows[5][8];

static void slide(char move) {
    static const char letters[] = "UuDdLlRr";
    static const int steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const char *letter = strchr(letters, move);
    int row = 0, to_row, to_col;
    char *blank;
    while (!(blank = strchr(rows[row], ' ')))
        row++;
    if (!letter)
        return;
    to_row = row + steps[(letter - letters) / 2][0];
    to_col = (int)(blank - rows[row]) + steps[(letter - letters) / 2][1];
    if (to_row >= 0 && to_row < 5 && to_col >= 0 && to_col < 5 && rows[to_row][to_col] < 'a') {
        *blank = rows[to_row][to_col];
        rows[to_row][to_col] = ' ';
    }
}

int main(int argc, char *argv[]) {
    static const char spiral[5][8] = {"RGGGG\n", "RYWWO\n", "RYWWO\n", "RYYOO\n", "BBBB \n"};
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    char line[80];
    int i;
    for (i = 0; i < 5; i++)
        if (!file || !fgets(rows[i], sizeof rows[i], file))
            return 1;
    while (fgets(line, sizeof line, file))
        for (i = 0; line[i]; i++)
            slide(line[i]);
    for (i = 0; i < 5; i++)
        printf("+-+-+-+-+-+ \r\n|%c|%c|%c|%c|%c|\r\n", rows[i][0], rows[i][1], rows[i][2],
               rows[i][3], rows[i][4]);
    printf("+-+-+-+-+-+%s", memcmp(rows, spiral, sizeof rows) ? "" : "\r\nSpiral!");
    fputs("a note for the author\n", stderr);
    return 0;
}
