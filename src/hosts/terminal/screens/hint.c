#include "hosts/terminal/screens/hint.h"

#include "analysis/explain.h"
#include "platform/words.h"

static Words name_move(const HintController *hints, Move move, Language language) {
    const Session *session = hints->controller->session;
    return say_placement(language, &session->run.play, &session->view, move);
}

static void write_line(const HintController *hints, const Plan *plan, Pen *pen) {
    Language language = pen->canvas->look.language;
    Rect line = {0};
    for (int step = 0; step <= plan->line_length; step++) {
        Words words = words_printf(" %s ", step < plan->line_length
                                               ? name_move(hints, plan->line[step], language).text
                                               : say(language, "coach.result"));
        if (text_width(words.text) > line.width) {
            line = pen_take_line(pen);
        }
        Style style = step == hints->step ? chosen_style() : in(PROSE);
        int width = canvas_text(pen->canvas, line, ALIGN_LEFT, words.text, style);
        line.x += width;
        line.width -= width;
    }
}

void hint_write(const HintController *hints, Pen *pen) {
    Language language = pen->canvas->look.language;
    const AdvisedMove *best = hint_best(hints);
    if (best == NULL) {
        pen_write(pen, say(language, "no_moves"), in(PROSE));
        return;
    }
    Reasons reasons = {0};
    if (hints->stage == HINT_IDEA) {
        pen_write(pen, say(language, "coach"), in_bold(GOOD));
        reasons_add(&reasons, reason_unpack(&hints->advice.idea));
    } else if (hints->stage == HINT_MOVE) {
        Words name = name_move(hints, best->plan.line[0], language);
        pen_write(pen, say_with(language, "terminal.advised", "move", name.text).text,
                  in_bold(GOOD));
        for (int i = 0; i < best->reason_count; i++) {
            reasons_add(&reasons, reason_unpack(&best->reasons[i]));
        }
    } else {
        pen_write(pen, say(language, "coach.line"), in_bold(GOOD));
        write_line(hints, &best->plan, pen);
    }
    Text text = {0};
    reasons_write_sentences(controller_game(hints->controller), &reasons, language, &text);
    pen_write(pen, words_from(&text).text, in(PROSE));
}

void hint_press_key(HintController *hints, Millis now) {
    if (hint_is_at_end(hints)) {
        hint_put_away(hints);
    } else {
        hint_more(hints, now);
    }
}

const char *hint_key_phrase(const HintController *hints) {
    static const char *const PHRASES[] = {
        [HINT_NONE] = "hint",
        [HINT_IDEA] = "coach.show_move",
        [HINT_MOVE] = "coach.show_line",
        [HINT_LINE] = "coach.next_step",
    };
    return hint_is_at_end(hints) ? "close" : PHRASES[hints->stage];
}
