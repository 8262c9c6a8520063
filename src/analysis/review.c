#include "analysis/review.h"

#include "analysis/explain.h"
#include "base/json.h"

#include <string.h>

enum {
    HOPELESS_WORTH = 30,
};

void review_begin(Review *review, const Session *session, Coach *coach, Effort effort) {
    ASSERT(coach->game == session->setup.game && effort < EFFORT_COUNT);
    *review = (Review){.coach = coach, .effort = effort};
    review->totals.scale = accuracy_scale(coach->game, &session->setup.start);
    move_iterator_begin(&review->iterator, session);
    move_iterator_begin(&review->scout, session);
}

static void slide_turns(Review *review) {
    if (review->at > TURNS_BEFORE) {
        review->at--;
        review->turn_count--;
        memmove(review->turns, review->turns + 1, (size_t)review->turn_count * sizeof(Turn));
    }
    while (review->turn_count <= review->at + TURNS_AFTER && move_iterator_next(&review->scout)) {
        const Play *play = &review->scout.run.play;
        review->turns[review->turn_count++] =
            (Turn){position_as_seen(play->game, &play->before), play->last_move};
    }
}

WeighParams review_last_turn(const Review *review) {
    int at = review->at - 1;
    return (WeighParams){
        .turn = &review->turns[at],
        .before = at,
        .after = review->turn_count - review->at,
        .has_taught = review->totals.lesson_move > 0,
        .percent = effort_percent(review->effort),
    };
}

static void count_presses(const MoveIterator *iterator, ReviewedMove *move) {
    move->has_presses = move_iterator_has_presses(iterator);
    if (move->has_presses) {
        move->presses =
            (Presses){iterator->presses, move_iterator_fewest_presses(iterator, &move->keys)};
    }
}

static void add_to_totals(ReviewTotals *totals, const ReviewedMove *move) {
    totals->moves++;
    totals->grades[move->graded.grade]++;
    if (!move->graded.forced) {
        totals->weight += move->graded.weight;
        totals->loss += (int64_t)move->graded.loss * move->graded.weight;
    }
    if (move->has_presses) {
        totals->pieces++;
        totals->clean_pieces += move->presses.used == move->presses.fewest;
        totals->presses.used += move->presses.used;
        totals->presses.fewest += move->presses.fewest;
    }
}

static void find_technique(const Game *game, ReviewedMove *move) {
    const Ai *ai = games_ai(game);
    bool is_sound = grade_is_sound(move->graded.grade);
    move->is_hopeless = is_sound && move->graded.worth < HOPELESS_WORTH;
    if (is_sound && !move->is_hopeless) {
        move->technique = reason_pack(ai->find_technique(&move->position, &move->graded.played));
    }
}

static void add_to_summary(Review *review, const ReviewedMove *move) {
    ReviewTotals *totals = &review->totals;
    const GradedMove *graded = &move->graded;
    if (graded->fault.code != NULL) {
        habits_add(&totals->habits, habit_of_fault(review->coach->game, graded->fault.code),
                   (Moment){move->number, graded->loss});
    }
    if (graded->is_lesson) {
        totals->lesson_move = move->number;
    }
    if (move->technique.code[0] != '\0') {
        best_moments_add(&totals->best_moments, &move->technique, move->number);
    }
    if (play_variant(&review->iterator.run.play)->is_race) {
        race_time_add(&totals->time, &review->iterator, move->presses.used - move->presses.fewest);
    }
}

bool review_next(Review *review, ReviewedMove *move) {
    if (review->failed || !move_iterator_next(&review->iterator)) {
        return false;
    }
    slide_turns(review);
    *move = (ReviewedMove){
        .number = review->totals.moves + 1,
        .position = review->turns[review->at++].position,
    };
    review->failed = !grade_turn(review->coach, review_last_turn(review), &move->graded);
    if (review->failed) {
        return false;
    }
    count_presses(&review->iterator, move);
    find_technique(review->coach->game, move);
    add_to_totals(&review->totals, move);
    add_to_summary(review, move);
    return true;
}

void review_skip(Review *review, int moves) {
    for (int i = 0; i < moves && move_iterator_next(&review->iterator); i++) {
        slide_turns(review);
        review->at++;
    }
}

int review_accuracy(const ReviewTotals *totals) {
    if (totals->weight == 0) {
        return loss_accuracy(0, 1);
    }
    return loss_accuracy((int)((totals->loss + totals->weight / 2) / totals->weight),
                         totals->scale);
}

void reviewed_move_write_json(const Game *game, const ReviewedMove *move, Text *out) {
    json_put_number(out, "number", move->number);
    graded_move_write_json(game, &move->graded, out);
    Reason technique = reason_unpack(&move->technique);
    reason_write_json(game, &technique, "technique", out);
    json_put_bool(out, "hopeless", move->is_hopeless);
    if (move->has_presses) {
        json_put_number(out, "presses", move->presses.used);
        json_put_number(out, "fewest", move->presses.fewest);
        keystrokes_write_json(&move->keys, "keys", out);
    }
}

void review_write_totals_json(const Game *game, const ReviewTotals *totals, Text *out) {
    json_put_number(out, "accuracy", review_accuracy(totals));
    json_open_object(out, "grades");
    for (Grade grade = 0; grade < GRADE_COUNT; grade++) {
        json_put_number(out, GRADE_NAMES[grade], totals->grades[grade]);
    }
    json_close_object(out);
    habits_write_json(&totals->habits, "habits", out);
    best_moments_write_json(game, &totals->best_moments, "best_moments", out);
    race_time_write_json(&totals->time, "time", out);
    if (totals->pieces == 0) {
        json_put_null(out, "finesse");
        return;
    }
    json_open_object(out, "finesse");
    json_put_number(out, "pieces", totals->pieces);
    json_put_number(out, "clean", totals->clean_pieces);
    json_put_number(out, "presses", totals->presses.used);
    json_put_number(out, "fewest", totals->presses.fewest);
    json_close_object(out);
}
