// The list of games: the one place outside their own folders that names them.
#pragma once

#include "engine/link_format.h"
#include "engine/mining.h"
#include "engine/sandbox.h"
#include "engine/specialist.h"
#include "engine/syllabus.h"
#include "engine/tbp.h"
#include "engine/tuning.h"

extern const Game *const GAMES[];
extern const int GAME_COUNT;

// These are in the order of GAMES. They are kept out of Game so that a program which only plays,
// as the page does at first, links no search and no reader of links.
extern const Ai *const GAME_AIS[];
extern const Tuning *const GAME_TUNINGS[];
extern const Mining *const GAME_MININGS[];
extern const Syllabus *const GAME_SYLLABUSES[];
extern const LinkFormat *const GAME_LINKS[];       // null for a game that has none
extern const Sandbox *const GAME_SANDBOXES[];      // likewise
extern const Specialist *const GAME_SPECIALISTS[]; // likewise

// The one game that the Tetris Bot Protocol is for.
extern const TbpGame *const TBP_GAME;

// The game must be in the list.
int games_index(const Game *game);
const Ai *games_ai(const Game *game);
const Tuning *games_tuning(const Game *game);
const Mining *games_mining(const Game *game);
const Syllabus *games_syllabus(const Game *game);
const Sandbox *games_sandbox(const Game *game);
const Specialist *games_specialist(const Game *game);

// Null if there is none.
const Game *games_named(Span name);

// The error lists the games.
bool games_find(Span name, const Game **game, Error *error);
