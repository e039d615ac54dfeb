/* The baseline for file mode: the assignment as one would write it, with getc and a switch. */
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    char board[5][8];
    int row = 0, col = 0, character;
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    for (int line = 0; line < 5; line++) {
        if (!file || !fgets(board[line], sizeof board[line], file))
            return 1;
        if (strchr(board[line], ' ')) {
            row = line;
            col = (int)(strchr(board[line], ' ') - board[line]);
        }
    }
    while ((character = getc(file)) != EOF) {
        int from_row = row, from_col = col;
        switch (character) {
        case 'u':
        case 'U': from_row++; break;
        case 'd':
        case 'D': from_row--; break;
        case 'l':
        case 'L': from_col++; break;
        case 'r':
        case 'R': from_col--; break;
        default: continue;
        }
        if (from_row < 0 || from_row > 4 || from_col < 0 || from_col > 4 ||
            board[from_row][from_col] >= 'a')
            continue;
        board[row][col] = board[from_row][from_col];
        row = from_row;
        col = from_col;
        board[row][col] = ' ';
    }
    for (int line = 0; line < 5; line++)
        fputs(board[line], stdout);
    return 0;
}
