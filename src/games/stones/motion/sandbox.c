// Fires a chain that stands ready on a loaded board, with no pair to set it off.
#include "games/stones/motion/sandbox.h"

#include "games/stones/motion/motion.h"
#include "games/stones/view/marks.h"

static bool is_unsettled(const Position *position) {
    StonesBoard board = stones_state(position)->board;
    stones_settle(&board);
    return mask_any(stones_groups(&board, stones_mode(position)->classic));
}

static void settle(Position *position, Report *report) {
    StonesState *state = (StonesState *)&position->state;
    StonesReport details = {.touched = state->board, .landed = state->board, .purse = state->purse};
    stones_settle(&details.landed);
    StonesBoard board = details.landed;
    Chain chain = stones_resolve(&board, stones_mode(position)->classic, details.links);
    details.link_count = chain.links;
    stones_set_board(position, &board);
    state->last_chain = chain.links;
    state->best_chain = max_int(state->best_chain, chain.links);
    state->stones_cleared += chain.stones;
    position->score = add_saturating(position->score, chain.points);
    if (report != NULL) {
        *(StonesReport *)report = details;
    }
}

static void take_shown_board(const Play *play, Position *position) {
    const StonesMotion *motion = stones_motion(play);
    const StonesReport *report = stones_report(&play->report);
    if (stones_shows_a_move(play) && motion->link < report->link_count) {
        stones_set_board(position, &report->links[motion->link].board);
    }
}

const Sandbox STONES_SANDBOX = {
    .is_unsettled = is_unsettled,
    .settle = settle,
    .show_settling = stones_show_chain,
    .take_shown_board = take_shown_board,
    .mark_ready_chain = stones_mark_ready_chain,
};
