#include "games/stones/view/marks.h"

#include "games/stones/ai/move_facts.h"

// The row that the stone in row `y` stood in before the links up to `link` popped.
static int first_row(const StonesReport *report, int link, int x, int y) {
    for (link--; link >= 0; link--) {
        for (unsigned rows = report->links[link].popped[x]; rows != 0; rows &= rows - 1) {
            y += lowest_bit(rows) <= y;
        }
    }
    return y;
}

// Stones that are not in `standing` are the keys.
static void mark_links(const StonesReport *report, StoneMask standing, Scene *scene) {
    for (int link = 0; link < report->link_count; link++) {
        const StonesBoard *board = &report->links[link].board;
        StoneMask popped = report->links[link].popped & ~stones_nuisance(board);
        for (int x = 0; x < STONES_COLUMNS; x++) {
            for (unsigned rows = popped[x]; rows != 0; rows &= rows - 1) {
                int y = first_row(report, link, x, lowest_bit(rows));
                bool is_key = !mask_has(standing, x, y);
                scene_add_mark(scene, is_key ? MARK_TRIGGER : MARK_LINK, x, y)->detail =
                    is_key ? (int)stones_at(board, x, lowest_bit(rows)) : link + 1;
            }
        }
    }
}

int stones_mark_ready_chain(const Position *position, Scene *scene) {
    ReadyChain ready = stones_ready_chain(position);
    if (ready.links < SHORTEST_CHAIN) {
        return 0;
    }
    if (scene != NULL) {
        Report report;
        stones_drop_keys(position, ready, &report);
        mark_links(stones_report(&report), stones_occupied(&stones_state(position)->board), scene);
    }
    return ready.links;
}

void stones_draw_marks(const ShownMove *shown, const View *view, Scene *scene) {
    (void)view;
    // Floating stones are not drawn where they will pop.
    if (!shown->is_made && !stones_is_settled(&stones_state(shown->before)->board)) {
        return;
    }
    Position after = *shown->before;
    Report report;
    STONES_RULES.apply(&after, shown->move, &report);
    if (!shown->is_made && stones_report(&report)->link_count > 0) {
        mark_links(stones_report(&report), ~(StoneMask){0}, scene);
        return;
    }
    stones_mark_ready_chain(&after, scene);
}
