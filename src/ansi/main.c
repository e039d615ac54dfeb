/* The Spiral of Colors: a sliding-puzzle simulator in one file of ANSI C.
 *
 *     cc -ansi -pedantic -o slider slider.c
 *     ./slider FILE
 *
 * The first five lines of FILE are the board: 24 letters and one space, the blank. An upper-case
 * tile slides; a lower-case one is impassable. The rest of the file is moves: U, D, L and R slide
 * a tile up, down, left or right into the blank. The program makes the moves, prints the board,
 * and adds "Spiral!" if the colours then form the Spiral.
 */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "core/assignment.h"
#include "core/frame.h"
#include "core/moves.h"

enum { STATUS_DONE, STATUS_BAD_INPUT, STATUS_WRONG_USAGE };

/* A file's name may hold control characters, which a terminal would obey. */
static void print_name(const char *name) {
    for (; *name; name++)
        fputc(*name >= ' ' && *name <= '~' ? *name : '?', stderr);
}

static int report_system_error(const char *name) {
    const char *cause = strerror(errno);
    print_name(name);
    fprintf(stderr, ": %s\n", cause);
    return STATUS_BAD_INPUT;
}

static int report_fault(const char *name, const sl_reader *reader, const char *fault) {
    print_name(name);
    fprintf(stderr, ":%d:%d: %s\n", reader->line, reader->column, fault);
    return STATUS_BAD_INPUT;
}

/* Whatever is not a move, such as the whitespace between moves, is passed over. */
static void play(sl_board *board, int character) {
    sl_move move = sl_move_of_letter(character);
    if (move != SL_NO_MOVE)
        sl_slide(board, move);
}

static int simulate(FILE *file, const char *name, sl_board *board) {
    char head[SL_FIVE_LINES_BYTES];
    sl_reader reader;
    const char *fault;
    int character;

    sl_start_reading(&reader, head, fread(head, 1, sizeof head, file));
    if (ferror(file))
        return report_system_error(name);
    fault = sl_read_five_lines(&reader, board);
    if (fault)
        return report_fault(name, &reader, fault);

    while (reader.next < reader.end) /* the first moves may have come in with the board */
        play(board, *reader.next++);
    while ((character = getc(file)) != EOF)
        play(board, character);
    return ferror(file) ? report_system_error(name) : STATUS_DONE;
}

static int print_result(const sl_board *board) {
    char frame[SL_FRAME_BYTES(SL_SPIRAL_SIDE, SL_SPIRAL_SIDE, 1)];
    *sl_write_letter_frame(frame, board) = '\0';
    puts(frame);
    if (sl_is_spiral(board))
        puts("Spiral!");
    if (fflush(stdout) != 0 || ferror(stdout))
        return report_system_error("standard output");
    return STATUS_DONE;
}

int main(int argc, char **argv) {
    sl_board board;
    FILE *file;
    int status;

    if (argc != 2) {
        fputs("usage: slider FILE\n", stderr);
        return STATUS_WRONG_USAGE;
    }
    file = fopen(argv[1], "rb");
    if (!file)
        return report_system_error(argv[1]);
    status = simulate(file, argv[1], &board);
    fclose(file);
    return status == STATUS_DONE ? print_result(&board) : status;
}
