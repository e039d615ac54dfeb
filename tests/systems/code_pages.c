/* Runs slider.exe in this console, alone or as a pipeline, and tells whether the code pages are as
 * before. Usage: code_pages SLIDER interrupt|pipeline */
#include <stdio.h>
#include <string.h>
#include <windows.h>

enum { PAGE = 850 };

static BOOL WINAPI carry_on(DWORD event) {
    (void)event;
    return TRUE;
}

/* Each program reads its input to the end. It has started once a code page has changed. */
static HANDLE start(const char *slider, HANDLE input, HANDLE output, UINT(WINAPI *page)(void)) {
    char line[] = "slider -";
    STARTUPINFOA streams = {.cb = sizeof streams, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION started = {0};
    streams.hStdInput = input;
    streams.hStdOutput = output;
    streams.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    if (!CreateProcessA(slider, line, NULL, NULL, TRUE, 0, NULL, NULL, &streams, &started))
        ExitProcess(1);
    while (page() != CP_UTF8)
        Sleep(10);
    return started.hProcess;
}

int main(int argc, char **argv) {
    SECURITY_ATTRIBUTES shared = {sizeof shared, NULL, TRUE};
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE), output = GetStdHandle(STD_OUTPUT_HANDLE);
    HANDLE first, last, reading, writing;
    if (argc != 3 || !CreatePipe(&reading, &writing, &shared, 0))
        return 1;
    SetConsoleCP(PAGE);
    SetConsoleOutputCP(PAGE);
    SetConsoleCtrlHandler(carry_on, TRUE);
    if (strcmp(argv[2], "pipeline") == 0) {
        first = start(argv[1], input, writing, GetConsoleCP);
        CloseHandle(writing);
        last = start(argv[1], reading, output, GetConsoleOutputCP);
    } else {
        first = last = start(argv[1], input, output, GetConsoleOutputCP);
    }
    puts("started");
    WaitForSingleObject(first, INFINITE);
    WaitForSingleObject(last, INFINITE);
    printf("pages %u %u\n", GetConsoleCP(), GetConsoleOutputCP());
    return 0;
}
