/* Fails the Nth allocation of a script, for N = 0, STEP, 2 * STEP and so on.
 * Usage: allocation SCRIPT STEP
 *
 * Lua answers a failure by collecting garbage and asking again, so every later request fails too,
 * until the script has stopped. The same state must then run the script to the right result. */
#include <string.h>

#include "bare.h"

typedef struct {
    long allowed; /* allocations until the failures begin, or -1 for never */
    size_t held;
} heap;

static void *allocate(void *context, void *block, size_t old_size, size_t new_size) {
    heap *memory = context;
    old_size = block ? old_size : 0;
    if (new_size > old_size && memory->allowed == 0)
        return NULL;
    if (new_size > old_size && memory->allowed > 0)
        memory->allowed--;
    memory->held += new_size - old_size;
    if (new_size > 0)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

/* Lua 5.3 loses the status of a memory error that is raised again, or that comes from a buffer. */
static int is_out_of_memory(lua_State *L, int status) {
    const char *message = lua_tostring(L, -1);
    int says_so = message && strstr(message, "not enough memory");
    return says_so && (status == LUA_ERRMEM || LUA_VERSION_NUM == 503);
}

/* Calls the function at index 1, and leaves its result or error on the stack. */
static int call_with(lua_State *L, heap *memory, long allowed) {
    int status;
    lua_pushvalue(L, 1);
    memory->allowed = allowed;
    status = lua_pcall(L, 0, 1, 0);
    memory->allowed = -1;
    expect(status == LUA_OK || (allowed >= 0 && is_out_of_memory(L, status)), L,
           "an unexpected error");
    return status;
}

static int start(lua_State *L) {
    open_bare(L);
    lua_getglobal(L, "require");
    lua_pushliteral(L, "slider");
    lua_call(L, 1, 0);
    return 0;
}

static lua_State *open_state(heap *memory) {
    lua_State *L = luaL_newstate();
    memory->held = (size_t)lua_gc(L, LUA_GCCOUNT, 0) * 1024 + (size_t)lua_gc(L, LUA_GCCOUNTB, 0);
    lua_setallocf(L, allocate, memory);
    return L;
}

static void close_state(lua_State *L, const heap *memory) {
    lua_close(L);
    expect(memory->held == 0, NULL, "no leak");
}

/* Each attempt at loading the library gets a new state. */
static long fail_while_loading(long step) {
    for (long allowed = 0;; allowed += step) {
        heap memory = {-1, 0};
        lua_State *L = open_state(&memory);
        int status;
        lua_pushcfunction(L, start);
        status = call_with(L, &memory, allowed);
        call_with(L, &memory, -1);
        close_state(L, &memory);
        if (status == LUA_OK)
            return allowed;
    }
}

static long fail_while_running(const char *script, long step) {
    heap memory = {-1, 0};
    lua_State *L = open_state(&memory);
    long allowed = 0;
    open_bare(L);
    expect(luaL_loadfile(L, script) == LUA_OK, L, "loading the script");
    call_with(L, &memory, -1); /* the right result stays at index 2 */
    for (; call_with(L, &memory, allowed) != LUA_OK; allowed += step) {
        call_with(L, &memory, -1);
        expect(lua_rawequal(L, 2, -1), L, "the same result after a failure");
        lua_settop(L, 2);
    }
    close_state(L, &memory);
    return allowed;
}

int main(int argc, char **argv) {
    long step = argc == 3 ? strtol(argv[2], NULL, 10) : 0;
    expect(step > 0, NULL, "usage: allocation SCRIPT STEP");
    printf("%ld allocations were swept\n",
           fail_while_loading(step) + fail_while_running(argv[1], step));
    return 0;
}
