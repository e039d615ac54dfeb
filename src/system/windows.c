/* The system calls of Windows.
 *
 * Names are in the process's code page, as they are for Lua's own io library. The manifest of
 * slider.exe makes that UTF-8. */
#define WIN32_LEAN_AND_MEAN

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdlib.h>
#include <windows.h>

#include "system/system.h"

enum { LONGEST_PATH = 4096 };

static HANDLE handle_of(FILE *file) {
    return (HANDLE)_get_osfhandle(_fileno(file)); /* NOLINT(performance-no-int-to-ptr) */
}

/* It asks for no access, so it disturbs no other program that has the file open. */
static HANDLE look_up(const char *path) {
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static lua_Integer join(DWORD high, DWORD low) {
    return (lua_Integer)((lua_Unsigned)high << 32 | low);
}

/* The C library's stat gives every file the same number, so this asks Windows itself. */
static int describe(HANDLE file, sl_file_status *status) {
    BY_HANDLE_FILE_INFORMATION found = {0};
    status->is_regular = GetFileType(file) == FILE_TYPE_DISK &&
                         GetFileInformationByHandle(file, &found) &&
                         !(found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
    status->device = found.dwVolumeSerialNumber;
    status->number = join(found.nFileIndexHigh, found.nFileIndexLow);
    status->size = join(found.nFileSizeHigh, found.nFileSizeLow);
    status->written =
        join(found.ftLastWriteTime.dwHighDateTime, found.ftLastWriteTime.dwLowDateTime);
    return 1;
}

int sl_path_status(const char *path, sl_file_status *status) {
    HANDLE file = look_up(path);
    if (file == INVALID_HANDLE_VALUE)
        return 0;
    describe(file, status);
    CloseHandle(file);
    return 1;
}

int sl_stream_status(FILE *file, sl_file_status *status) {
    return describe(handle_of(file), status);
}

int sl_window_size(FILE *file, int *rows, int *cols) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(handle_of(file), &screen))
        return 0;
    *rows = screen.srWindow.Bottom - screen.srWindow.Top + 1;
    *cols = screen.srWindow.Right - screen.srWindow.Left + 1;
    return 1;
}

/* A new file takes its permissions from its folder. */
int sl_commit(FILE *file, const char *original) {
    (void)original;
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

static int errno_of(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION: return EACCES;
    case ERROR_INVALID_NAME: return EINVAL;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_DISK_FULL: return ENOSPC;
    default: return EIO;
    }
}

int sl_replace(const char *draft, const char *path) {
    if (MoveFileExA(draft, path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return 1;
    errno = errno_of(GetLastError());
    return 0;
}

/* Only a link is looked up, since a full path may have letters that the code page lacks. */
void sl_push_resolved(lua_State *L, const char *path) {
    char resolved[LONGEST_PATH];
    DWORD attributes = GetFileAttributesA(path), length = 0;
    HANDLE file;
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
        lua_pushstring(L, attributes == INVALID_FILE_ATTRIBUTES ? NULL : path);
        return;
    }
    file = look_up(path);
    if (file != INVALID_HANDLE_VALUE) {
        length = GetFinalPathNameByHandleA(file, resolved, sizeof resolved, 0);
        CloseHandle(file);
    }
    lua_pushstring(L, length > 0 && length < sizeof resolved ? resolved : NULL);
}

/* _isatty would also take NUL for a terminal. */
int sl_is_terminal(FILE *file) {
    DWORD mode;
    return GetConsoleMode(handle_of(file), &mode) != 0;
}

/* The C library reports a pipe that is being closed as an invalid argument. */
int sl_is_broken_pipe(int error) {
    return error == EPIPE || (error == EINVAL && GetFileType(handle_of(stdout)) == FILE_TYPE_PIPE);
}

lua_Integer sl_process_id(void) {
    return GetCurrentProcessId();
}

lua_Number sl_now(void) {
    LARGE_INTEGER ticks, per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return (lua_Number)ticks.QuadPart / (lua_Number)per_second.QuadPart;
}

/* Windows calls on_control in a thread of its own, with no context, so this has to be static. */
static void (*volatile interrupt_handler)(int);

/* The handler serves once. After that the event is declined, which ends the process. */
static BOOL WINAPI on_control(DWORD event) {
    void (*handler)(int) = interrupt_handler;
    if (event != CTRL_C_EVENT || !handler)
        return FALSE;
    interrupt_handler = NULL;
    handler(SIGINT);
    return TRUE;
}

int sl_call_interruptibly(lua_State *L, int arguments, void (*handler)(int), int *interrupted) {
    int status;
    interrupt_handler = handler;
    SetConsoleCtrlHandler(on_control, TRUE);
    status = lua_pcall(L, arguments, 1, 1);
    SetConsoleCtrlHandler(on_control, FALSE);
    *interrupted = !interrupt_handler;
    return status;
}

/* Here raise(SIGINT) would exit with 3, which means that a goal cannot be reached. */
void sl_pass_on_interrupt(void) {
    fflush(NULL);
}

/* The console outlives the program, and atexit gives no context, so this has to be static. It holds
 * only what this process is to put back. */
static struct {
    HANDLE screen;
    DWORD mode;
    UINT input_page, output_page;
} console;

/* Ctrl-C ends a process without its atexit functions. Handlers that come later are asked first. */
static BOOL WINAPI restore_console(DWORD event) {
    (void)event;
    if (console.screen) {
        SetConsoleMode(console.screen, console.mode);
        SetConsoleOutputCP(console.output_page);
    }
    if (console.input_page)
        SetConsoleCP(console.input_page);
    return FALSE;
}

static void leave_console(void) {
    fflush(NULL);
    restore_console(0);
    SetConsoleCtrlHandler(restore_console, FALSE);
}

/* Makes the console take UTF-8 and the escape sequences for colour, until the program ends. In a
 * pipeline the first program sets the input and the last the output, so neither undoes the other.
 * The earlier ones need the sequences for their progress, and leave them on for the last. */
static void prepare_console(void) {
    HANDLE screen = handle_of(sl_is_terminal(stdout) ? stdout : stderr);
    if (console.screen || console.input_page)
        return;
    atexit(leave_console);
    SetConsoleCtrlHandler(restore_console, TRUE);
    if (sl_is_terminal(stdin)) {
        console.input_page = GetConsoleCP();
        SetConsoleCP(CP_UTF8);
    }
    if (!GetConsoleMode(screen, &console.mode))
        return;
    SetConsoleMode(screen, console.mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    if (GetFileType(handle_of(stdout)) != FILE_TYPE_PIPE) {
        console.output_page = GetConsoleOutputCP();
        console.screen = screen;
        SetConsoleOutputCP(CP_UTF8);
    }
}

/* In text mode a 0x1A byte would end the input, and line ends would be rewritten. A console stays
 * in text mode, where that byte is the Ctrl-Z by which a person ends the input. */
static void make_binary(FILE *file) {
    if (!sl_is_terminal(file))
        _setmode(_fileno(file), _O_BINARY);
}

void sl_open_system(lua_State *L) {
    (void)L;
    make_binary(stdin);
    make_binary(stdout);
    make_binary(stderr);
    prepare_console();
}
