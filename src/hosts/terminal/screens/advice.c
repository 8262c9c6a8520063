#include "hosts/terminal/screens/advice.h"

#include "analysis/explain.h"
#include "platform/words.h"

#include <string.h>

enum {
    STAGE_IDEA = 1,
    STAGE_MOVE,
};

static const Plan *best_plan(const Advice *advice) {
    return &advice->hint.ranking.plans[0];
}

static int step_of(const Advice *advice) {
    return advice->stage - STAGE_MOVE;
}

static bool is_at_end(const Advice *advice) {
    return advice->stage > 0 && step_of(advice) + 1 >= best_plan(advice)->line_length;
}

void advice_ask(Advice *advice, const Situation *situation) {
    // The piece may have moved on since, to where it cannot make that move.
    if (advice->stage > 0 && move_list_has(&situation->offered, best_plan(advice)->line[0])) {
        advice->stage = is_at_end(advice) ? 0 : advice->stage + 1;
        return;
    }
    Coach *coach = coach_new(situation->puzzle.game);
    bool found = coach != NULL && hint_find(&advice->hint, coach, situation, EFFORT_NORMAL) &&
                 advice->hint.ranking.count > 0;
    coach_free(coach);
    advice->stage = found ? clamp_int(advice->stage + 1, STAGE_IDEA, STAGE_MOVE) : 0;
}

void advice_return_to_move(Advice *advice) {
    advice->stage = min_int(advice->stage, STAGE_MOVE);
}

void advice_notice_press(Advice *advice, const Play *play) {
    advice_return_to_move(advice);
    if (advice->stage > 0) {
        Situation situation;
        situation_of_play(&situation, play);
        if (!move_list_has(&situation.offered, best_plan(advice)->line[0])) {
            advice_put_away(advice);
        }
    }
}

LinePreview advice_line_preview(const Advice *advice) {
    LinePreview line_preview = {0};
    if (advice->stage >= STAGE_MOVE) {
        line_preview =
            (LinePreview){.length = best_plan(advice)->line_length, .step = step_of(advice)};
        memcpy(line_preview.line, best_plan(advice)->line, sizeof line_preview.line);
    }
    return line_preview;
}

static void write_line(const Advice *advice, const Session *session, Pen *pen) {
    const Plan *plan = best_plan(advice);
    Rect line = {0};
    for (int i = 0; i < plan->line_length; i++) {
        Words name =
            say_move(pen->canvas->look.language, &session->run.play, &session->view, plan->line[i]);
        Words words = words_printf(" %s ", name.text);
        if (text_width(words.text) > line.width) {
            line = pen_take_line(pen);
        }
        Style style = i == step_of(advice) ? chosen_style() : in(PROSE);
        int width = canvas_text(pen->canvas, line, ALIGN_LEFT, words.text, style);
        line.x += width;
        line.width -= width;
    }
}

void advice_write(const Advice *advice, const Session *session, Pen *pen) {
    Language language = pen->canvas->look.language;
    const Hint *hint = &advice->hint;
    Text text = {0};
    if (advice->stage == STAGE_IDEA) {
        Reason idea = hint_idea(hint);
        pen_write(pen, say(language, "coach"), in_bold(GOOD));
        reason_write_sentence(hint->game, &idea, language, &text);
    } else if (advice->stage == STAGE_MOVE) {
        Move move = best_plan(advice)->line[0];
        Words name = say_move(language, &session->run.play, &session->view, move);
        Reasons reasons = hint_reasons(hint, 0);
        const char *key =
            hint->game->turns != NULL ? "terminal.advised_result" : "terminal.advised";
        pen_write(pen, say_with(language, key, "move", name.text).text, in_bold(GOOD));
        // The most telling two, so that there is room left for the keys.
        reasons.count = min_int(reasons.count, 2);
        reasons_write_sentences(hint->game, &reasons, language, &text);
    } else if (advice->stage > STAGE_MOVE) {
        pen_write(pen, say(language, "coach.line"), in_bold(GOOD));
        write_line(advice, session, pen);
    }
    pen_write(pen, words_from(&text).text, in(PROSE));
}

const char *advice_next_key(const Advice *advice) {
    if (advice->stage <= STAGE_IDEA) {
        return advice->stage == 0 ? "hint" : "coach.show_move";
    }
    if (is_at_end(advice)) {
        return "close";
    }
    return advice->stage == STAGE_MOVE ? "coach.show_line" : "coach.next_step";
}
