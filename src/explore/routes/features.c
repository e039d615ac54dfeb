#include "explore/routes/features.h"

#include <string.h>

enum { FLIP_DOWN = 1, FLIP_ACROSS = 2, TRANSPOSE = 4, SYMMETRIES = 8 };

const sl_offset sl_ways[SL_WAYS] = {{1, 0},  {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1},
                                    {1, -1}, {-1, 1}, {2, 0}, {-2, 0}, {0, 2}, {0, -2}};

static sl_offset image_of(sl_offset offset, int symmetry) {
    if (symmetry & FLIP_DOWN)
        offset.down = -offset.down;
    if (symmetry & FLIP_ACROSS)
        offset.across = -offset.across;
    if (symmetry & TRANSPOSE)
        return (sl_offset){offset.across, offset.down};
    return offset;
}

static int image_of_class(int class, int symmetry) {
    int side = 2 * SL_MOST_STEPS + 1;
    sl_offset steps = {class / side - SL_MOST_STEPS, class % side - SL_MOST_STEPS};
    return class < SL_STEP_CLASSES ? sl_class_of_steps(image_of(steps, symmetry)) : class;
}

static int image_of_way(int way, int symmetry) {
    sl_offset image = image_of(sl_ways[way], symmetry);
    int found = 0;
    while (sl_ways[found].down != image.down || sl_ways[found].across != image.across)
        found++;
    return found;
}

/* A pair is the same from either end, and under each symmetry of the square. */
static void number_alike(sl_pair_numbers numbers, int one, int way, int other, int number) {
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        int first = image_of_class(one, symmetry), second = image_of_class(other, symmetry);
        int between = image_of_way(way, symmetry);
        numbers[first][between][second] = numbers[second][between ^ 1][first] = (uint16_t)number;
    }
}

void sl_number_pairs(sl_pair_numbers numbers) {
    int next = SL_FIRST_PAIR;
    memset(numbers, 0, sizeof(sl_pair_numbers));
    for (int way = 0; way < SL_WAYS; way++)
        for (int one = 0; one < SL_CLASSES; one++)
            for (int other = 0; other < SL_CLASSES; other++)
                if (numbers[one][way][other] == 0)
                    number_alike(numbers, one, way, other, next++);
    SL_ASSERT(next == SL_WEIGHTS);
}
