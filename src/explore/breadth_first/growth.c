#include "explore/breadth_first/growth.h"

#include <string.h>

#include "explore/bits.h"
#include "explore/breadth_first/packing.h"

/* Boards are hashed a batch at a time, so that their slots come from memory together. */
enum { BATCH = 16 };

static size_t slots_for(size_t arrivals) {
    return arrivals + arrivals / 2 + 1;
}

/* The most boards that can arrive at any one place of the blank. */
static size_t most_arrivals(const sl_layer *previous) {
    const sl_area *area = &previous->problem->area;
    /* Single slides end beside a group. Runs can end anywhere, so then each spot is asked once. */
    int is_single = previous->reach == 1;
    int count = is_single ? previous->group_count * SL_DIRECTIONS : area->size;
    size_t most = 0;
    for (int i = 0; i < count; i++) {
        sl_spot blank = (sl_spot)i;
        size_t arrivals;
        if (is_single)
            blank = area->next[previous->groups[i / SL_DIRECTIONS].blank][i % SL_DIRECTIONS];
        arrivals = blank == SL_NOWHERE ? 0 : sl_arrivals(previous, blank);
        if (arrivals > most)
            most = arrivals;
    }
    return most;
}

void sl_lay_out_growth(sl_growth *growth, sl_arena *arena, sl_layer *layer) {
    size_t most = most_arrivals(layer->previous);
    *growth = (sl_growth){.layer = layer, .phase = SL_NEXT_GROUP};
    growth->table = sl_carve(arena, most < UINT32_MAX / 2 ? slots_for(most) : SIZE_MAX,
                             (size_t)layer->stride * sizeof *growth->table);
    SL_CARVE(arena, growth->batch, BATCH * layer->stride);
}

static void enter_phase(sl_growth *growth, sl_growth_phase phase) {
    growth->phase = phase;
    growth->cursor = 0;
    growth->from = 0;
    growth->run = 1;
}

static void begin_next_group(sl_growth *growth, int64_t *work) {
    sl_layer *layer = growth->layer;
    size_t arrivals = sl_arrivals(layer->previous, growth->blank);
    *work -= layer->reach;
    if (arrivals == 0) {
        growth->blank++;
        return;
    }
    SL_ASSERT(layer->group_count < layer->problem->area.size);
    layer->groups[layer->group_count++] = (sl_group){(sl_spot)growth->blank, layer->count, 0, {0}};
    growth->slots = (uint32_t)slots_for(arrivals);
    enter_phase(growth, SL_CLEARING);
}

static void end_group(sl_growth *growth) {
    SL_ASSERT(growth->blank < growth->layer->problem->area.size);
    growth->blank++;
    enter_phase(growth, SL_NEXT_GROUP);
}

/* Takes the table's next slots for one step: a few thousand words of them. */
static size_t take_slots(sl_growth *growth, int64_t *work) {
    size_t most = 1 + 4096 / (size_t)growth->layer->stride, left = growth->slots - growth->cursor;
    size_t taken = left < most ? left : most;
    growth->cursor += taken;
    *work -= (int64_t)taken * growth->layer->stride / 8 + 1;
    return taken;
}

static void clear_table(sl_growth *growth, int64_t *work) {
    size_t stride = (size_t)growth->layer->stride;
    uint64_t *first = growth->table + growth->cursor * stride;
    memset(first, 0, take_slots(growth, work) * stride * sizeof *first);
    if (growth->cursor == growth->slots)
        enter_phase(growth, SL_INSERTING);
}

static inline void copy_words(uint64_t *to, const uint64_t *from, int words) {
    to[0] = from[0];
    if (words == 2)
        to[1] = from[1];
    else if (words > 2)
        memcpy(to, from, (size_t)words * sizeof *to);
}

/* The slot that holds a board, or the empty one where it belongs. The board has its blank's field
 * clear. A slot is empty if its first word is zero, which no board's is: that word holds a tile. */
static inline uint64_t *find(const sl_growth *growth, uint64_t *board, uint32_t slot,
                             sl_field blank) {
    int words = growth->layer->words, stride = growth->layer->stride;
    for (;; slot = slot + 1 == growth->slots ? 0 : slot + 1) {
        uint64_t *held = growth->table + (size_t)slot * (size_t)stride, difference = 0;
        unsigned held_back = sl_get_field(held, blank);
        if (held[0] == 0)
            return held;
        sl_flip_field(board, blank, held_back);
        for (int word = 0; word < words; word++)
            difference |= held[word] ^ board[word];
        sl_flip_field(board, blank, held_back);
        if (difference == 0)
            return held;
    }
}

/* Notes the moves that lead back from a board, and tells whether it is new. */
static inline int insert(const sl_growth *growth, uint64_t *board, uint32_t slot, sl_field blank,
                         unsigned back) {
    uint64_t *held = find(growth, board, slot, blank);
    int is_new = held[0] == 0;
    if (is_new)
        copy_words(held, board, growth->layer->stride);
    sl_flip_field(held, blank, back & ~sl_get_field(held, blank));
    return is_new;
}

static inline uint32_t slot_of(const sl_growth *growth, const uint64_t *board) {
    uint64_t hash = 0;
    for (int word = 0; word < growth->layer->words; word++)
        hash = sl_mix(hash + board[word]);
    return sl_slot(hash, growth->slots);
}

/* Fills in the fields from the new blank to the old one, and gives that one's spot, if it exists.
 */
static sl_spot trace_run(const sl_growth *growth, sl_field *fields) {
    const sl_layer *layer = growth->layer;
    sl_spot spot = (sl_spot)growth->blank;
    fields[0] = sl_field_of(layer->bits, spot);
    for (int step = 1; step <= growth->run && spot != SL_NOWHERE; step++) {
        spot = layer->problem->area.next[spot][growth->from];
        fields[step] = sl_field_of(layer->bits, spot);
    }
    return spot;
}

/* Fills the batch with what the source's next boards become, and returns how many that is. */
static int make_batch(sl_growth *growth, const sl_group *source, const sl_field *fields,
                      uint32_t *slots) {
    const sl_layer *previous = growth->layer->previous;
    unsigned move = SL_REVERSE(growth->from);
    int words = previous->words, stride = previous->stride, run = growth->run, count = 0;
    while (count < BATCH && growth->cursor < source->count) {
        size_t index = source->first + growth->cursor++;
        const uint64_t *parent = sl_packed_board(previous, index);
        uint64_t *board = growth->batch + count * stride;
        unsigned moving = 0; /* into the next field; at last, the old blank's back moves */
        copy_words(board, parent, words);
        for (int step = 0; step <= run; step++) {
            unsigned held = sl_get_field(parent, fields[step]);
            sl_flip_field(board, fields[step], held ^ moving);
            moving = held;
        }
        if (stride > words)
            board[words] = (uint64_t)index * SL_DIRECTIONS + move;
        slots[count] = slot_of(growth, board);
        count += !(moving >> move & 1);
    }
    return count;
}

static void end_table(sl_growth *growth) {
    if (growth->layer->boards)
        enter_phase(growth, SL_HARVESTING);
    else
        end_group(growth);
}

/* Goes on to the next group along the line, or else in the next direction. */
static void next_source(sl_growth *growth, sl_spot last) {
    const sl_layer *layer = growth->layer;
    growth->cursor = 0;
    if (last != SL_NOWHERE && growth->run < layer->reach) {
        growth->run++;
        return;
    }
    growth->run = 1;
    if (++growth->from < SL_DIRECTIONS)
        return;
    SL_ASSERT(layer->count - layer->groups[layer->group_count - 1].first < growth->slots);
    if (layer->reach > 1)
        enter_phase(growth, SL_REMOVING);
    else
        end_table(growth);
}

static void insert_batch(sl_growth *growth, int64_t *work) {
    sl_layer *layer = growth->layer;
    sl_field fields[SL_MAX_SIDE + 1];
    sl_spot old_blank = trace_run(growth, fields);
    const sl_group *source = sl_group_at(layer->previous, old_blank);
    unsigned back = 1U << growth->from;
    size_t before = growth->cursor;
    uint32_t slots[BATCH];
    int count = source ? make_batch(growth, source, fields, slots) : 0;
    if (layer->reach > 1)
        back |= 1U << SL_REVERSE(growth->from);
    for (int i = 0; i < count; i++)
        SL_PREFETCH(growth->table + (size_t)slots[i] * (size_t)layer->stride);
    for (int i = 0; i < count; i++)
        layer->count +=
            (size_t)insert(growth, growth->batch + i * layer->stride, slots[i], fields[0], back);
    *work -= (int64_t)(growth->cursor - before) * (1 + (layer->words + growth->run - 1) / 4) + 1;
    if (!source || growth->cursor == source->count)
        next_source(growth, old_blank);
}

/* A board of the last layer stays in its slot, with no move that leads back. */
static void remove_batch(sl_growth *growth, int64_t *work) {
    sl_layer *layer = growth->layer;
    const sl_group *old = sl_group_at(layer->previous, (sl_spot)growth->blank);
    sl_field blank = sl_field_of(layer->bits, growth->blank);
    uint64_t *board = growth->batch;
    for (int i = 0; old && i < BATCH && growth->cursor < old->count; i++) {
        uint64_t *held;
        copy_words(board, sl_packed_board(layer->previous, old->first + growth->cursor++),
                   layer->words);
        sl_flip_field(board, blank, sl_get_field(board, blank));
        held = find(growth, board, slot_of(growth, board), blank);
        layer->count -= held[0] != 0;
        sl_flip_field(held, blank, sl_get_field(held, blank));
        *work -= 1 + layer->words / 4;
    }
    if (!old || growth->cursor == old->count)
        end_table(growth);
}

static void harvest_table(sl_growth *growth, int64_t *work) {
    sl_layer *layer = growth->layer;
    sl_group *group = &layer->groups[layer->group_count - 1];
    sl_field blank = sl_field_of(layer->bits, growth->blank);
    size_t stride = (size_t)layer->stride;
    const uint64_t *held = growth->table + growth->cursor * stride;
    for (size_t left = take_slots(growth, work); left > 0; left--, held += stride) {
        unsigned back = sl_get_field(held, blank);
        if (back == 0) /* the slot is empty, or its board was removed */
            continue;
        copy_words(layer->boards + (group->first + group->count++) * stride, held, layer->stride);
        for (int move = 0; move < SL_DIRECTIONS; move++)
            group->onward[move] += !(back >> move & 1);
    }
    if (growth->cursor == growth->slots)
        end_group(growth);
}

sl_status sl_step_growth(sl_growth *growth, int64_t *work) {
    while (*work > 0 && growth->blank < growth->layer->problem->area.size)
        switch (growth->phase) {
        case SL_NEXT_GROUP: begin_next_group(growth, work); break;
        case SL_CLEARING: clear_table(growth, work); break;
        case SL_INSERTING: insert_batch(growth, work); break;
        case SL_REMOVING: remove_batch(growth, work); break;
        case SL_HARVESTING: harvest_table(growth, work); break;
        }
    return growth->blank == growth->layer->problem->area.size ? SL_DONE : SL_WORKING;
}
