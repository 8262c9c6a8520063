// What a caller can read of a match: what its players see, its figures, and its file.
#include "formats/match_file.h"
#include "hosts/library/handle.h"
#include "hosts/library/match.h"
#include "hosts/library/results.h"

static const Play *play_of(const tsubu_match *match, int32_t side) {
    return &match->log.match.runs[side].play;
}

int32_t tsubu_match_sketch(tsubu_game **sketch, const tsubu_match *match, int32_t side) {
    int32_t result =
        handle_can_answer(sketch, NULL, 0) ? handle_check_side(match, side) : TSUBU_ERROR_NULL;
    if (result != TSUBU_OK) {
        return result;
    }
    const Play *play = play_of(match, side);
    Position seen = play->position;
    // A move includes its hold, but a button's hold has happened.
    if (match->by_buttons[side]) {
        play->game->motion->observe(play, &seen, &(Facts){0});
    }
    return handle_new_sketch(sketch, play->game, &seen);
}

int32_t tsubu_match_piece(const tsubu_match *match, int32_t side, int32_t *cells,
                          int32_t capacity) {
    int32_t result = handle_check_side(match, side);
    if (result != TSUBU_OK) {
        return result;
    }
    const Play *play = play_of(match, side);
    Position seen;
    Facts facts = {0};
    play->game->motion->observe(play, &seen, &facts);
    const Fact *piece = facts_find(&facts, "piece");
    int count = piece != NULL ? piece->item_count : 0;
    int32_t numbers[MAX_FACT_ITEMS];
    for (int i = 0; i < count; i++) {
        numbers[i] = piece->items[i];
    }
    return give_array(numbers, count, sizeof *numbers, cells, capacity);
}

static void describe_round(const MatchLog *log, Side side, Facts *facts) {
    const Round *round = match_log_round(log);
    const Play *play = &log->match.runs[side].play;
    facts_add_number(facts, "round", log->round_count - 1);
    facts_add_number(facts, "wins", match_log_wins(log, side));
    facts_add_number(facts, "time", round->clock);
    facts_add_flag(facts, "won", round->winner == side);
    facts_add_number(facts, "moves", round->totals[side].moves);
    facts_add_number(facts, "attack", round->totals[side].attack);
    facts_add_number(facts, "taken", round->totals[side].taken);
    facts_add_number(facts, "owed", play->position.garbage);
    facts_add_number(facts, "owed_ready", position_garbage_ready(&play->position));
}

static void describe_threat(const Match *match, Side side, Facts *facts) {
    Threat own = match_threat(match, side);
    Threat rivals = match_threat(match, side_other(side));
    facts_add_number(facts, "coming", own.coming);
    facts_add_number(facts, "ready_in", own.ready_in_ms);
    facts_add_number(facts, "busy", rivals.rival_busy_ms);
    facts_add_number(facts, "move_time", rivals.rival_move_ms);
}

int64_t tsubu_match_fact(const tsubu_match *match, int32_t side, const char *name) {
    int32_t result = name != NULL ? handle_check_side(match, side) : TSUBU_ERROR_NULL;
    if (result != TSUBU_OK) {
        return result;
    }
    Facts facts = {0};
    describe_round(&match->log, (Side)side, &facts);
    if (facts_find(&facts, name) == NULL) {
        describe_threat(&match->log.match, (Side)side, &facts);
    }
    return give_fact(&facts, name);
}

int32_t tsubu_match_winner(const tsubu_match *match) {
    return match != NULL ? (int32_t)match_log_winner(&match->log) : TSUBU_ERROR_NULL;
}

int32_t tsubu_match_file(const tsubu_match *match, char *text, size_t size) {
    if (match == NULL) {
        return TSUBU_ERROR_NULL;
    }
    Text file = {0};
    match_file_write(&match->log, &file);
    return give_file(&file, &MATCH_FORMAT, text, size);
}
