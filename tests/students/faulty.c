/* A student's program, which is right until a spec defines FAULT as one of these. */
#define _POSIX_C_SOURCE 200112L
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    NONE,
    BLANK_MOVES,
    UP_IS_DOWN,
    LEFT_IS_RIGHT,
    NO_UP,
    CAPITALS_ONLY,
    WRAPS,
    WRAPS_ROWS,
    MOVES_FIXED,
    PRINTS_CAPITALS,
    STOPS_WHEN_BLOCKED,
    STOPS_AT_SPACE,
    ONE_LINE,
    SPACE_REPEATS,
    READS_256,
    LAST_TWICE,
    CORNER_BLANK,
    CORNER_SPIRAL,
    NEVER_SPIRAL,
    EARLY_SPIRAL,
    SKIPS_ROW_3,
    SKIPS_COLUMN_1,
    STOPS_AT_SPIRAL,
    JUMPS_FIXED,
    SPIRAL_ABOVE,
    ZERO_BYTE,
    COLOURS,
    KEEPS_LINE_ENDS,
    WRONG_STREAM,
    HANGS_WITH_MANY_MOVES,
    MISSPELT,
    COPIES,
    NO_RULES,
    CRASHES,
    CRASHES_AT_TOP,
    HANGS,
    HANGS_WITH_NO_MOVES,
    EXITS_1,
    CHATTY,
    TRACES,
    FLOODS,
    READS_INPUT,
    HOARDS,
    LEAVES_CHILD,
    SHOUTS,
    SAYS_DONE,
    NO_FRAME,
    NO_ROW_ENDS,
    READS_WORDS,
    SKIPS_SPACES,
    FIRST_LETTERS,
    NEVER_READS,
    ALWAYS_SPIRAL,
    OWN_BOARD,
    NEEDS_NEWLINE,
    REFUSES_FORM_FEED,
    CRASHES_AT_END,
    WAITS_AT_END,
    PADS_CELLS,
    NO_BREAK
};
#ifndef FAULT
#define FAULT NONE
#endif

static const char SPIRAL[] = "RGGGGRYWWORYWWORYYOOBBBB ";
static int fault = FAULT, blank = 24, seen_spiral;
static char cells[26];

static int is_spiral(void) {
    int i;
    for (i = 0; i < 25; i++)
        if (toupper(cells[i]) != SPIRAL[i] && !(fault == SKIPS_ROW_3 && i / 5 == 2) &&
            !(fault == SKIPS_COLUMN_1 && i % 5 == 0))
            return 0;
    return 1;
}

static void print(void) {
    const char *rule = fault == NO_RULES || fault == NO_FRAME ? "" : "+-+-+-+-+-+\n";
    const char *bar = fault == NO_FRAME ? "" : fault == PADS_CELLS ? "  |  " : "|";
    int i;
    for (i = 0; i < 25; i++) {
        printf("%s%s%c", i % 5 ? "" : rule, bar,
               fault == PRINTS_CAPITALS ? toupper(cells[i]) : cells[i]);
        if (i % 5 == 4)
            printf("%s%s", bar, fault == NO_ROW_ENDS ? "" : "\n");
    }
    fputs(rule, stdout);
}

static int source_of(int move) {
    int down = (move == 'U' && fault != NO_UP) - (move == 'D'),
        across = (move == 'L') - (move == 'R');
    int row = blank / 5 + (fault == BLANK_MOVES || fault == UP_IS_DOWN ? -down : down);
    int col = blank % 5 + (fault == BLANK_MOVES || fault == LEFT_IS_RIGHT ? -across : across);
    if (fault == WRAPS)
        return (row + 5) % 5 * 5 + (col + 5) % 5;
    if (fault == CRASHES_AT_TOP && row < 0)
        abort();
    return fault == WRAPS_ROWS || (col >= 0 && col < 5) ? row * 5 + col : -1;
}

static int slide(int move) {
    int from = source_of(fault == CAPITALS_ONLY ? move : toupper(move));
    if (fault == STOPS_AT_SPIRAL && is_spiral())
        return 0;
    if (fault == JUMPS_FIXED && from >= 0 && from <= 24 && islower(cells[from]))
        blank = from;
    if (from < 0 || from > 24 || (islower(cells[from]) && fault != MOVES_FIXED))
        return 0;
    cells[blank] = cells[from];
    if (fault != COPIES)
        cells[from] = ' ';
    blank = from;
    seen_spiral |= is_spiral();
    if (fault == TRACES)
        print();
    return 1;
}

/* Whether the moves end before the character that was just read. */
static int stops_at(int c, long count, FILE *file) {
    if (fault == REFUSES_FORM_FEED && c == '\f')
        exit(1);
    if (fault == NEEDS_NEWLINE)
        return ungetc(getc(file), file) == EOF;
    return (fault == READS_256 && count == 256) || (fault == ONE_LINE && c == '\n') ||
           (fault == STOPS_AT_SPACE && isspace(c) && count);
}

static void play(FILE *file) {
    int c, last = ' ', is_in_word = 0;
    long count = 0;
    while ((c = getc(file)) != EOF && !stops_at(c, count, file)) {
        if (fault == FIRST_LETTERS && is_in_word && !isspace(c))
            continue;
        is_in_word = !isspace(c);
        if (isspace(c) && (fault != SPACE_REPEATS || c == '\n'))
            continue;
        last = isspace(c) ? last : c;
        count++;
        if (!slide(last) && fault == STOPS_WHEN_BLOCKED)
            break;
        if (fault == NO_BREAK && toupper(last) == 'U')
            slide('D');
    }
#ifdef CROWDED
    for (c = 0; count > 1000 && c < 5 && fork() != 0; c++)
        continue;
    while (count > 1000 && clock() < (c < 5 ? 2 * CLOCKS_PER_SEC : CLOCKS_PER_SEC / 2))
        continue;
    if (count > 1000 && c < 5)
        _exit(0);
#endif
    if (fault == LAST_TWICE)
        slide(last);
    while ((fault == HANGS_WITH_NO_MOVES && count == 0) ||
           (fault == HANGS_WITH_MANY_MOVES && count > 1000))
        sleep(1);
}

static void misbehave(void) {
    static char *hoard;
    while (fault == HANGS || fault == FLOODS)
        printf(fault == FLOODS ? "more and more and more and more and more and more and more\n"
                               : "");
    while (fault == HOARDS)
        *(hoard = malloc(1 << 24)) = 1;
    if (fault == CRASHES)
        *(volatile char *)hoard = 1; /* NOLINT(clang-analyzer-core.NullDereference) */
    if (fault == LEAVES_CHILD && fork() == 0) {
        setsid();
        execlp("sleep", "sleep", "31415", (char *)NULL);
    }
    if (fault == WRONG_STREAM)
        dup2(STDERR_FILENO, STDOUT_FILENO);
    if (fault == COLOURS)
        printf("\033[1;31m");
    printf(fault == CHATTY ? "Welcome!\n" : fault == SHOUTS ? "=1+1\033[2J\"\377\n" : "");
}

static int read_row(FILE *file, char *row) {
    int i;
    if (fault == READS_WORDS)
        return fscanf(file, "%5s", row) == 1;
    for (i = 0; i < 5; i++)
        if (fscanf(file, fault == SKIPS_SPACES ? " %c" : "%c", row + i) != 1)
            return fault == SKIPS_SPACES;
    return fault == SKIPS_SPACES || getc(file) == '\n';
}

static void run(FILE *file) {
    int i;
    for (i = 0; i < 25; i += 5)
        if (!file || !read_row(file, cells + i))
            exit(1);
    if (fault == OWN_BOARD)
        memcpy(cells, SPIRAL, sizeof cells);
    blank = fault == CORNER_BLANK ? 24 : (int)strcspn(cells, " ") % 25;
    play(file);
}

int main(int argc, char **argv) {
    int spiral;
    misbehave();
    if (fault == NEVER_READS)
        memcpy(cells, "RGGGGRYWWORYWWORYYOO BBBB", sizeof cells);
    else if (fault == ALWAYS_SPIRAL)
        memcpy(cells, SPIRAL, sizeof cells);
    else
        run(fault == READS_INPUT || argc < 2 ? stdin : fopen(argv[1], "r"));
    if (fault == KEEPS_LINE_ENDS)
        cells[7] = '\n';
    if (fault == SPIRAL_ABOVE && is_spiral())
        puts("Spiral!");
    print();
    if (fault == ZERO_BYTE)
        putchar(0);
    spiral = fault == CORNER_SPIRAL  ? blank == 24
             : fault == EARLY_SPIRAL ? seen_spiral || is_spiral()
                                     : is_spiral();
    if (spiral && fault != NEVER_SPIRAL && fault != SPIRAL_ABOVE)
        puts(fault == MISSPELT ? "spiral" : "Spiral!");
    if (fault == CRASHES_AT_END)
        abort();
    while (fault == WAITS_AT_END && getchar() != '\n')
        continue;
    if (fault == SAYS_DONE)
        puts("Done.");
    return fault == EXITS_1 || fault == REFUSES_FORM_FEED;
}
