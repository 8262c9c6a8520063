#include "hosts/terminal/screens/goal_panel.h"

static Words say_condition(Language language, const Game *game, Condition condition) {
    Name number = number_name(condition.amount);
    const char *colour = condition.colour > 0 ? say_named(language, "goal.colour",
                                                          game->judge->colours[condition.colour])
                                              : "";
    Blank blanks[] = {{"amount", number.text}, {"colour", colour}};
    Words goal =
        say_filled(language, words_printf("goal.%s", condition_phrase(condition).text).text, blanks,
                   COUNT_OF(blanks));
    return condition.is_exact ? say_with(language, "goal.exactly", "goal", goal.text) : goal;
}

void goal_panel_write(const Arena *arena, Language language, Pen *pen) {
    const StudyStep *step = arena_step(arena);
    const Puzzle *puzzle = &step->puzzle;
    for (int i = 0; i < puzzle->goal.count; i++) {
        bool holds = goal_condition_holds(puzzle->game, &puzzle->goal, &step->progress,
                                          &puzzle->position, i);
        Words condition = say_condition(language, puzzle->game, puzzle->goal.conditions[i]);
        pen_write(pen, words_printf("%s %s", holds ? "✓" : "○", condition.text).text,
                  in_bold(holds ? GOOD : PAPER));
    }
    if (puzzle->goal.is_together) {
        pen_write(pen, say(language, "goal.together"), in(SOFT));
    }
}

Words goal_panel_say_moves(const Arena *arena, Language language) {
    const Puzzle *puzzle = &arena_step(arena)->puzzle;
    Name moves = number_name(puzzle->position.moves);
    Name limit = number_name(puzzle->goal.move_limit);
    Blank blanks[] = {{"moves", moves.text}, {"limit", limit.text}};
    const char *key = puzzle->goal.move_limit > 0 ? "moves_of" : "moves_made";
    return say_filled(language, key, blanks, COUNT_OF(blanks));
}
