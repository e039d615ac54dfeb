/* Fuzzes the reader of slider.c: an accepted file must keep its tiles and its one blank. */
#define _POSIX_C_SOURCE 200809L
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* Its messages would drown the fuzzer's own. */
#define fprintf(...) (void)(__VA_ARGS__)
#define fputc(...) (void)(__VA_ARGS__)
#pragma GCC diagnostic ignored "-Wunused-value"
#define main slider_main
#include <slider.c> /* NOLINT(bugprone-suspicious-include): its functions are static */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static sl_board board;
    int balance[256] = {0}, blanks = 0;
    FILE *file = size > 0 ? fmemopen((void *)data, size, "rb") : NULL;
    int status = file ? simulate(file, "input", &board) : STATUS_BAD_INPUT;
    if (file)
        fclose(file);
    if (status != STATUS_DONE)
        return 0;
    for (size_t i = 0, lines = 0; i < size && lines < SL_SPIRAL_SIDE; i++) {
        lines += data[i] == '\n';
        balance[data[i]]++;
    }
    for (int cell = 0; cell < SL_SPIRAL_CELLS; cell++) {
        char letter;
        write_letter(&letter, board.cells[cell], 1);
        balance[(unsigned char)letter]--;
        blanks += letter == ' ';
    }
    for (int letter = 'A'; letter <= 'z'; letter++)
        if (balance[letter] != 0)
            abort();
    if (blanks != 1 || board.cells[board.blank] != SL_BLANK)
        abort();
    return 0;
}
