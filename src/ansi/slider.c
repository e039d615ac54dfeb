/* The Spiral of Colors: a sliding-puzzle simulator in ANSI C.
 *
 *     cc -ansi -pedantic -o slider slider.c
 *     ./slider FILE
 *
 * The first five lines of FILE are the board: 24 letters and one space, the blank. An upper-case
 * tile slides; a lower-case one is impassable. The rest of the file is moves: U, D, L and R, in
 * either case, slide a tile up, down, left or right into the blank. The program makes the moves,
 * prints the board, and adds "Spiral!" if the colours then form the Spiral.
 */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define SIDE 5
#define BLANK ' '
#define LINE_ROOM 16 /* more than any good row needs */

typedef struct {
    char cells[SIDE][SIDE];
    int blank_row, blank_col;
} board;

/* Reads a line that ends in LF, CRLF or CR, and returns its length. A long one is cut short. */
static int read_line(FILE *file, char line[LINE_ROOM]) {
    int length = 0;
    int c = getc(file);
    while (c != '\n' && c != '\r' && c != EOF && length < LINE_ROOM) {
        line[length] = (char)c;
        length++;
        c = getc(file);
    }
    if (c == '\r') {
        c = getc(file);
        if (c != '\n')
            ungetc(c, file);
    }
    return length;
}

/* Tells whether the next line is a row. */
static int read_row(FILE *file, board *b, int row) {
    char line[LINE_ROOM];
    char *text = line;
    int length = read_line(file, line);
    int col;
    /* Some editors begin a file with a byte-order mark. */
    if (row == 0 && length >= 3 && memcmp(line, "\xEF\xBB\xBF", 3) == 0) {
        text += 3;
        length -= 3;
    }
    /* Others trim trailing spaces, so a row of four ends in the blank. */
    if (length == SIDE - 1) {
        text[length] = BLANK;
        length++;
    }
    if (length != SIDE)
        return 0;
    for (col = 0; col < SIDE; col++) {
        if (text[col] != BLANK && !isalpha((unsigned char)text[col]))
            return 0;
        b->cells[row][col] = text[col];
    }
    return 1;
}

/* Tells whether the file begins with a board, and says what is wrong if it does not. */
static int read_board(FILE *file, board *b) {
    int row, col;
    int blanks = 0;
    for (row = 0; row < SIDE; row++) {
        if (!read_row(file, b, row)) {
            if (ferror(file))
                perror("slider: cannot read the file");
            else
                fprintf(stderr, "slider: line %d must be five letters or spaces, in ASCII\n",
                        row + 1);
            return 0;
        }
        for (col = 0; col < SIDE; col++) {
            if (b->cells[row][col] == BLANK) {
                b->blank_row = row;
                b->blank_col = col;
                blanks++;
            }
        }
    }
    if (blanks != 1) {
        fprintf(stderr, "slider: the board must have one blank, and has %d\n", blanks);
        return 0;
    }
    return 1;
}

/* Slides the tile in this cell into the blank, unless there is none or it is impassable. */
static void slide_from(board *b, int row, int col) {
    if (row < 0 || row >= SIDE || col < 0 || col >= SIDE)
        return;
    if (islower(b->cells[row][col]))
        return;
    b->cells[b->blank_row][b->blank_col] = b->cells[row][col];
    b->cells[row][col] = BLANK;
    b->blank_row = row;
    b->blank_col = col;
}

/* The tile that slides up lies below the blank, and so on. Whatever is no move is ignored. */
static void make_moves(FILE *file, board *b) {
    int c;
    while ((c = getc(file)) != EOF) {
        switch (toupper(c)) {
        case 'U': slide_from(b, b->blank_row + 1, b->blank_col); break;
        case 'D': slide_from(b, b->blank_row - 1, b->blank_col); break;
        case 'L': slide_from(b, b->blank_row, b->blank_col + 1); break;
        case 'R': slide_from(b, b->blank_row, b->blank_col - 1); break;
        default: break;
        }
    }
}

/* Only the colours count: an impassable tile in the right place is as good as any other. */
static int is_spiral(const board *b) {
    static const char *const spiral[SIDE] = {"RGGGG", "RYWWO", "RYWWO", "RYYOO", "BBBB "};
    int row, col;
    for (row = 0; row < SIDE; row++)
        for (col = 0; col < SIDE; col++)
            if (toupper(b->cells[row][col]) != spiral[row][col])
                return 0;
    return 1;
}

static void print_board(const board *b) {
    int row, col;
    for (row = 0; row < SIDE; row++) {
        puts("+-+-+-+-+-+");
        for (col = 0; col < SIDE; col++)
            printf("|%c", b->cells[row][col]);
        puts("|");
    }
    puts("+-+-+-+-+-+");
}

int main(int argc, char **argv) {
    board b;
    FILE *file;
    if (argc != 2) {
        fputs("usage: slider FILE\n", stderr);
        return 2;
    }
    file = fopen(argv[1], "rb");
    if (file == NULL) {
        perror("slider: cannot open the file");
        return 1;
    }
    if (!read_board(file, &b)) {
        fclose(file);
        return 1;
    }
    make_moves(file, &b);
    if (ferror(file)) {
        perror("slider: cannot read the file");
        fclose(file);
        return 1;
    }
    fclose(file);
    print_board(&b);
    if (is_spiral(&b))
        puts("Spiral!");
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("slider: cannot print the board");
        return 1;
    }
    return 0;
}
