// `tsubu review`: the coach's grades for a recorded game.
#include "analysis/review.h"
#include "analysis/explain.h"
#include "base/json.h"
#include "hosts/cli/input.h"
#include "hosts/cli/interrupt.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"
#include "hosts/cli/progress.h"
#include "platform/words.h"
#include "sim/match_playback.h"

#include <stdio.h>

static const char *const GRADE_STYLES[GRADE_COUNT] = {
    [GRADE_BEST] = "32",      [GRADE_GOOD] = "0",       [GRADE_INACCURACY] = "33",
    [GRADE_MISTAKE] = "1;33", [GRADE_BLUNDER] = "1;31",
};

static void write_move_json(const Game *game, const ReviewedMove *move, Text *out) {
    Text why = {0};
    const Reason *fault = &move->graded.fault;
    if (fault->code != NULL) {
        reason_write_sentence(game, fault, LANGUAGE_ENGLISH, &why);
    }
    json_open_object(out, NULL);
    reviewed_move_write_json(game, move, out);
    json_put_string(out, "why", fault->code != NULL ? text_string(&why) : NULL);
    json_close_object(out);
    text_free(&why);
}

static void write_finesse(const ReviewedMove *move, Text *out) {
    text_printf(out, " (keys %d, fewest %d", move->presses.used, move->presses.fewest);
    for (int i = 0; i < move->keys.count; i++) {
        Keystroke key = move->keys.list[i];
        text_printf(out, "%s %s%s", i == 0 ? ":" : ",", BUTTON_NAMES[key.button],
                    key.is_held ? " held" : "");
    }
    text_add_char(out, ')');
}

static void write_move(Call *call, const Game *game, const ReviewedMove *move) {
    const GradedMove *graded = &move->graded;
    Text *out = &call->out;
    if (move->number == 1) {
        output_styled(call, "1", "move  played          worth  grade\n");
    }
    text_printf(out, "%4d  %-15s %4d%%  ", move->number,
                game->notation->name_move(graded->played.line[0]).text,
                graded->worth * 100 / FULL_WORTH);
    output_styled(call, GRADE_STYLES[graded->grade], GRADE_NAMES[graded->grade]);
    if (graded->fault.code != NULL) {
        text_printf(out, ", better %s", game->notation->name_move(graded->best.line[0]).text);
    }
    if (move->presses.used > move->presses.fewest) {
        write_finesse(move, out);
    }
    Reason remark = graded->fault.code != NULL ? graded->fault : reason_unpack(&move->technique);
    if (remark.code != NULL) {
        text_add(out, "\n        ");
        reason_write_sentence(game, &remark, LANGUAGE_ENGLISH, out);
    }
    text_add_char(out, '\n');
}

static void write_habits(const Game *game, const Habits *habits, Text *out) {
    for (int i = 0; i < min_int(habits->count, SHOWN_HABITS); i++) {
        const HabitTally *tally = &habits->list[i];
        Words name = words_printf("%s.%s", game->name, tally->name);
        text_printf(out, "%s: %d %s, worst at ", say_named(LANGUAGE_ENGLISH, "habit", name.text),
                    tally->moves, tally->moves == 1 ? "move" : "moves");
        moments_write(&tally->moments, out);
        text_printf(out, "; try tsubu play --lesson %s\n", tally->lesson);
    }
}

static void write_best_moments(const Game *game, const BestMoments *moments, Text *out) {
    for (int i = 0; i < min_int(moments->count, SHOWN_TECHNIQUES); i++) {
        Reason technique = reason_unpack(&moments->list[i].technique);
        text_printf(out, "Well played, move %d: ", moments->list[i].number);
        reason_write_sentence(game, &technique, LANGUAGE_ENGLISH, out);
        text_add_char(out, '\n');
    }
}

static void write_time(const RaceTime *time, Text *out) {
    text_printf(out, "Time %s, slowest at ", time_name(time->total, 2).text);
    moments_write(&time->slowest, out);
    text_add_char(out, '\n');
    for (TimeSpent way = 0; way < SPENT_COUNT; way++) {
        if (time->spent[way] > 0) {
            text_printf(out, "%12s  %s\n", time_name(time->spent[way], 2).text,
                        say_named(LANGUAGE_ENGLISH, "review.spent", TIME_SPENT_NAMES[way]));
        }
    }
}

static void write_totals(Call *call, const Game *game, const ReviewTotals *totals) {
    Text *out = &call->out;
    if (totals->moves == 0) {
        text_add(out, "The game has no moves to review.\n");
        return;
    }
    char accuracy[32];
    snprintf(accuracy, sizeof accuracy, "\nAccuracy %d", review_accuracy(totals));
    output_styled(call, "1", accuracy);
    for (Grade grade = 0; grade < GRADE_COUNT; grade++) {
        text_printf(out, "%s %s %d", grade == 0 ? ":" : ",", GRADE_NAMES[grade],
                    totals->grades[grade]);
    }
    text_add_char(out, '\n');
    write_habits(game, &totals->habits, out);
    write_best_moments(game, &totals->best_moments, out);
    if (totals->time.total > 0) {
        write_time(&totals->time, out);
    }
    if (totals->pieces > 0) {
        text_printf(out, "Finesse: keys %d, fewest %d; pieces with none to spare %d of %d\n",
                    totals->presses.used, totals->presses.fewest, totals->clean_pieces,
                    totals->pieces);
    }
}

// An interruption stops it after the move in hand.
static void write_moves(Call *call, Review *review, int moves) {
    const Game *game = review->coach->game;
    Progress progress = progress_begin();
    Interrupts interrupts = interrupts_hold();
    for (ReviewedMove move; call->interrupt == 0 && review_next(review, &move);) {
        progress_show(&progress, (double)move.number / moves, "move %d of %d", move.number, moves);
        if (call->json) {
            write_move_json(game, &move, &call->out);
        } else {
            write_move(call, game, &move);
        }
        call->interrupt = interrupts_take(&interrupts);
    }
    progress_hide(&progress);
    interrupts_release(&interrupts);
}

static void write_review(Call *call, Review *review, int moves) {
    if (call->json) {
        json_open_object(&call->out, NULL);
        json_put_string(&call->out, "game", review->coach->game->name);
        json_open_array(&call->out, "moves");
    }
    write_moves(call, review, moves);
    if (call->json) {
        json_close_array(&call->out);
        review_write_totals_json(review->coach->game, &review->totals, &call->out);
        if (call->interrupt != 0) {
            json_put_bool(&call->out, "interrupted", true);
        }
        json_close_object(&call->out);
        text_add_char(&call->out, '\n');
    } else {
        write_totals(call, review->coach->game, &review->totals);
    }
    if (call->interrupt != 0 && output_flush(call)) {
        complain("interrupted after move %d of %d", review->totals.moves, moves);
    }
}

static void review_game(Call *call, const Session *session, Effort effort) {
    Coach *coach = coach_new(session->setup.game);
    Review review = {.failed = true};
    if (coach != NULL) {
        review_begin(&review, session, coach, effort);
        write_review(call, &review, session->run.play.position.moves);
    }
    call->out.failed |= review.failed;
    coach_free(coach);
}

// Gives a match's recording the session of one side in one round.
static bool choose_side(const Call *call, Side side, Recording *recording) {
    if (!recording->is_match) {
        bool is_asked = call->options[OPTION_SIDE] != NULL || call->options[OPTION_ROUND] != NULL;
        if (is_asked) {
            complain("--side and --round are for a match, and this is a game for one");
        }
        return !is_asked;
    }
    uint64_t round = 1;
    if (!options_read_number(call, OPTION_ROUND, 1, (uint64_t)recording->match.round_count,
                             &round)) {
        return false;
    }
    bool ok = match_log_expand(&recording->match, (int)round - 1, side, &recording->session);
    if (!ok) {
        complain("out of memory");
    }
    return ok;
}

static Status run(Call *call) {
    Effort effort;
    int side = SIDE_LEFT;
    if (!options_read_effort(call, &effort) ||
        !options_read_choice(call, OPTION_SIDE, SIDE_NAMES, SIDE_COUNT, &side)) {
        return STATUS_BAD_INPUT;
    }
    Recording recording;
    Status status = input_read_game(call, call->operands[0], &recording);
    if (status == STATUS_DONE && !choose_side(call, (Side)side, &recording)) {
        status = STATUS_BAD_INPUT;
    }
    if (status == STATUS_DONE) {
        review_game(call, &recording.session, effort);
    }
    recording_close(&recording);
    return status;
}

const Command REVIEW_COMMAND = {
    .name = "review",
    .operands = "REPLAY",
    .summary = "ask the coach to grade each move of a game",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_EFFORT) | OPTION_BIT(OPTION_SIDE) |
               OPTION_BIT(OPTION_ROUND) | OPTION_BIT(OPTION_PAGE) | OPTION_BIT(OPTION_MODE),
    .run = run,
};
