// Stands in for src/games/list.c, which the linker then leaves out.
#include "games/list.h"
#include "jars/jars.h"

const Game *const GAMES[] = {&JARS};
const int GAME_COUNT = COUNT_OF(GAMES);

const Ai *const GAME_AIS[] = {NULL};
const Tuning *const GAME_TUNINGS[] = {NULL};
const Mining *const GAME_MININGS[] = {NULL};
const Syllabus *const GAME_SYLLABUSES[] = {NULL};
const LinkFormat *const GAME_LINKS[] = {NULL};
const Sandbox *const GAME_SANDBOXES[] = {NULL};
const Specialist *const GAME_SPECIALISTS[] = {NULL};
