/* The Spiral of Colors: a sliding-puzzle simulator in ANSI C.
 *
 *     cc -ansi -pedantic -o slider slider.c
 *     ./slider FILE
 *
 * The first five lines of FILE are the board: 24 letters and one space, the blank. An upper-case
 * tile slides; a lower-case one is impassable. The rest of the file is moves: U, D, L and R slide
 * a tile up, down, left or right into the blank. The program makes the moves, prints the board,
 * and adds "Spiral!" if the colours then form the Spiral.
 */
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#define SIDE 5
#define BLANK ' '

typedef struct {
    char cells[SIDE][SIDE];
    int blank_row, blank_col; /* -1 until the blank has been read */
} board;

/* Each reading function returns NULL, or what is wrong with the file. */
static const char *skip_byte_order_mark(FILE *file) {
    char rest[2];
    int c = getc(file);
    if (c == 0xFF || c == 0xFE)
        return "the file is UTF-16; save it as UTF-8";
    if (c != 0xEF)
        ungetc(c, file);
    else if (fread(rest, 1, 2, file) != 2 || memcmp(rest, "\xBB\xBF", 2) != 0)
        return "a cell must be a letter or a space";
    return NULL;
}

static const char *put_cell(board *b, int row, int col, int c) {
    if (c == '\0')
        return "a zero byte, as in UTF-16; save the file as UTF-8";
    if (c != BLANK && !isalpha(c))
        return "a cell must be a letter or a space";
    if (c == BLANK && b->blank_row >= 0)
        return "a second blank: a board has exactly one space";
    if (c == BLANK) {
        b->blank_row = row;
        b->blank_col = col;
    }
    b->cells[row][col] = (char)c;
    return NULL;
}

/* Leaves *col at the place of a fault. */
static const char *read_row(FILE *file, board *b, int row, int *col) {
    int c = getc(file);
    *col = 0;
    if (c == EOF)
        return "the file ends too soon: a board has five rows";
    for (; c != '\n' && c != '\r' && c != EOF; c = getc(file), ++*col) {
        const char *fault =
            *col < SIDE ? put_cell(b, row, *col, c) : "the row is too long: it needs five cells";
        if (fault)
            return fault;
    }
    if (c == '\r' && (c = getc(file)) != '\n')
        ungetc(c, file);
    /* Editors trim trailing spaces, so a row of four letters ends in the blank. */
    if (*col == SIDE - 1 && b->blank_row < 0)
        return put_cell(b, row, *col, BLANK);
    return *col < SIDE ? "the row is too short: it needs five cells" : NULL;
}

/* Leaves *row and *col at the place of a fault. */
static const char *read_board(FILE *file, board *b, int *row, int *col) {
    const char *fault = skip_byte_order_mark(file);
    memset(b->cells, BLANK, sizeof b->cells);
    b->blank_row = b->blank_col = -1;
    *row = *col = 0;
    while (!fault && !(fault = read_row(file, b, *row, col)) && *row < SIDE - 1)
        ++*row;
    return fault || b->blank_row >= 0 ? fault : "the board has no blank: one cell must be a space";
}

/* The tile that slides up lies below the blank, and so on. A blocked move changes nothing. */
static void slide(board *b, int move) {
    int row = b->blank_row + (move == 'U') - (move == 'D');
    int col = b->blank_col + (move == 'L') - (move == 'R');
    if (row < 0 || row >= SIDE || col < 0 || col >= SIDE || !isupper(b->cells[row][col]))
        return;
    b->cells[b->blank_row][b->blank_col] = b->cells[row][col];
    b->cells[row][col] = BLANK;
    b->blank_row = row;
    b->blank_col = col;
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
    if (is_spiral(b))
        puts("Spiral!");
}

/* Gives the exit status. Control characters are kept from the terminal, which would obey them. */
static int fail(const char *name, const char *place, const char *cause) {
    for (; *name; name++)
        fputc(isprint((unsigned char)*name) ? *name : '?', stderr);
    fprintf(stderr, "%s: %s\n", place, cause);
    return 1;
}

static int simulate(FILE *file, const char *name, board *b) {
    int row, col, c;
    char place[32];
    const char *fault = read_board(file, b, &row, &col);
    while (!fault && (c = getc(file)) != EOF)
        slide(b, toupper(c)); /* what is no move names the blank's own cell, where no tile is */
    if (ferror(file))
        return fail(name, "", strerror(errno));
    sprintf(place, ":%d:%d", row + 1, col + 1);
    return fault ? fail(name, place, fault) : 0;
}

int main(int argc, char **argv) {
    board b;
    FILE *file;
    int status;
    if (argc != 2) {
        fputs("usage: slider FILE\n", stderr);
        return 2;
    }
    file = fopen(argv[1], "rb");
    if (!file)
        return fail(argv[1], "", strerror(errno));
    status = simulate(file, argv[1], &b);
    fclose(file);
    if (status != 0)
        return status;
    print_board(&b);
    return fflush(stdout) != 0 || ferror(stdout) ? fail("standard output", "", strerror(errno)) : 0;
}
