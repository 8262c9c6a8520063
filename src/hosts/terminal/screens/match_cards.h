// What a match shows over its boards: its title, the pause menu, and the results.
#pragma once

#include "app/versus/match_controller.h"
#include "app/versus/standings.h"
#include "hosts/terminal/draw/two_boards.h"
#include "hosts/terminal/screens/cards.h"

typedef struct {
    const MatchController *match;
    const MatchPicture *picture;
    const Bindings *bindings;
    const Standings *standings; // with the match, once it is over
    int chosen;
} MatchCard;

bool match_has_card(const MatchController *match);
Choices match_card_choices(const MatchController *match);
void match_card_draw(const MatchCard *card, Canvas *canvas);

// Says on each board how the round went for it.
void match_draw_verdicts(const Round *round, const TwoBoards *boards);
