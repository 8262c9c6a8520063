// The screens. Each runs until the player leaves it or the program ends.
#pragma once

#include "app/play/game_controller.h"
#include "app/training/puzzle_request.h"
#include "app/versus/match_request.h"
#include "formats/position_text.h"
#include "formats/recording.h"
#include "formats/study.h"
#include "hosts/terminal/terminal.h"
#include "platform/tbp/client.h"

void home_screen(Terminal *terminal);
void lessons_screen(Terminal *terminal, const Game *game);
void history_screen(Terminal *terminal, const Game *game);
// A game's games in progress.
void playing_screen(Terminal *terminal, const Game *game);
void options_screen(Terminal *terminal, const Game *game);

// Takes up a game in progress, or else sets up a new one.
void game_screen(Terminal *terminal, const GameRequest *request, GameChoice choice);

// Lets the player choose the request's rival, and change its length.
void rivals_screen(Terminal *terminal, const MatchRequest *request);
// Takes up a match in progress, or else sets up a new one. `save` is as for
// match_controller_open(), and `bot` is null unless the request is for an outside one.
void match_screen(Terminal *terminal, const MatchRequest *request, const char *save,
                  const TbpOptions *bot);

// Goes on through the course, and returns the lesson that the player left at.
int lesson_screen(Terminal *terminal, int lesson);
// A puzzle without a goal deals on as a real game does.
void practice_screen(Terminal *terminal, const Puzzle *puzzle, uint64_t seed);
// Takes over the study.
void study_screen(Terminal *terminal, Study *study);
// From what the player of a game can see.
void practice_screen_from(Terminal *terminal, const Play *play);
void puzzles_screen(Terminal *terminal, const PuzzleRequest *request);

// Takes over a session that replay_read() has filled.
void replay_screen(Terminal *terminal, Session *session);
void review_screen(Terminal *terminal, Span replay);
void match_replay_screen(Terminal *terminal, const MatchLog *log);
void match_review_screen(Terminal *terminal, const MatchLog *log, int round, Side side);
// Watches either kind.
void recording_screen(Terminal *terminal, Recording *recording);
