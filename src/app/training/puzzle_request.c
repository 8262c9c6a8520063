#include "app/training/puzzle_request.h"

#include "app/profile/game_request.h"
#include "games/list.h"

const char *const PUZZLE_MODE_NAMES[PUZZLE_MODE_COUNT] = {
    [PUZZLES_RATED] = "rated",
    [PUZZLES_TODAY] = "today",
    [PUZZLES_RUSH] = "rush",
    [PUZZLES_SET_UPS] = "set-ups",
};

bool puzzle_request_read(const char *game, const char *mode, const char *theme, const char *seed,
                         PuzzleRequest *request, Error *error) {
    *request = (PuzzleRequest){.theme = NO_THEME, .has_seed = seed[0] != '\0'};
    if (!games_find(span_of(game), &request->game, error)) {
        return false;
    }
    const Syllabus *syllabus = games_syllabus(request->game);
    while (mode[0] != '\0' && request->mode < PUZZLE_MODE_COUNT &&
           !span_equals(span_of(mode), PUZZLE_MODE_NAMES[request->mode])) {
        request->mode++;
    }
    if (request->mode == PUZZLE_MODE_COUNT ||
        (request->mode == PUZZLES_SET_UPS && !syllabus->has_set_ups)) {
        return refuse(error, 0, "this game has no puzzles of the kind %s",
                      span_quote(span_of(mode)).text);
    }
    if (request->mode != PUZZLES_RATED && (theme[0] != '\0' || request->has_seed)) {
        return refuse(error, 0, "a theme or a seed goes only with rated puzzles");
    }
    return (theme[0] == '\0' ||
            syllabus_find_theme(syllabus, span_of(theme), &request->theme, error)) &&
           (!request->has_seed || seed_read(seed, &request->seed, error));
}
