// The screens. Each runs until the player leaves it or the program ends.
#pragma once

#include "formats/position_text.h"
#include "hosts/terminal/app.h"
#include "platform/store/saves.h"

void home_screen(App *app);
void lessons_screen(App *app, const Game *game);
void history_screen(App *app, const Game *game);

// Takes up the game that was left at this request, or else sets up a new one.
void game_screen(App *app, const Request *request);

// Goes on through the course, and returns the lesson that the player left at.
int lesson_screen(App *app, int lesson);
// A puzzle without a goal deals on as a real game does.
void practice_screen(App *app, const Puzzle *puzzle, uint64_t seed);
// From what the player of a game can see.
void practice_screen_from(App *app, const Play *play);

// Takes over a session that replay_read() has filled. The caller closes it.
void replay_screen(App *app, Session *session);
void review_screen(App *app, const Session *session);
