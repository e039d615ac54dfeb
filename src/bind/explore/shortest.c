#include "bind/explore/shortest.h"

void sl_open_shortest(lua_State *L) {
    sl_open_heuristic(L);
    sl_open_ida(L);
    sl_open_estimator(L);
}
