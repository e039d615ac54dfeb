/* Fuzzes the reader of slider.c: an accepted file must keep its tiles and its one blank. */
#define _POSIX_C_SOURCE 200809L
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* Its messages would drown the fuzzer's own. */
#define fprintf(...) (void)(__VA_ARGS__)
#pragma GCC diagnostic ignored "-Wunused-value"
#define main slider_main
#include <slider.c> /* NOLINT(bugprone-suspicious-include): its functions are static */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    board b;
    int balance[256] = {0}, blanks = 0;
    FILE *file = size > 0 ? fmemopen((void *)data, size, "rb") : NULL;
    int is_board = file && read_board(file, &b);
    if (is_board)
        make_moves(file, &b);
    if (file)
        fclose(file);
    if (!is_board)
        return 0;
    for (size_t i = 0, lines = 0; i < size && lines < SIDE; i++) {
        lines += data[i] == '\n' || (data[i] == '\r' && (i + 1 == size || data[i + 1] != '\n'));
        balance[data[i]]++;
    }
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        char letter = b.cells[cell / SIDE][cell % SIDE];
        balance[(unsigned char)letter]--;
        blanks += letter == ' ';
    }
    for (int letter = 'A'; letter <= 'z'; letter++)
        if (balance[letter] != 0)
            abort();
    if (blanks != 1 || b.cells[b.blank_row][b.blank_col] != BLANK)
        abort();
    return 0;
}
