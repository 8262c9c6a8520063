#include "games/list.h"

#include "games/blocks/ai/specialist.h"
#include "games/blocks/game.h"
#include "games/blocks/motion/sandbox.h"
#include "games/blocks/notation/links.h"
#include "games/cube/game.h"
#include "games/cube/notation/links.h"
#include "games/stones/game.h"
#include "games/stones/motion/sandbox.h"
#include "games/stones/notation/links.h"

const Game *const GAMES[] = {&STONES, &BLOCKS, &CUBE};
const int GAME_COUNT = COUNT_OF(GAMES);

const Ai *const GAME_AIS[] = {&STONES_AI, &BLOCKS_AI, &CUBE_AI};
const Tuning *const GAME_TUNINGS[] = {&STONES_TUNING, &BLOCKS_TUNING, &CUBE_TUNING};
const Mining *const GAME_MININGS[] = {&STONES_MINING, &BLOCKS_MINING, &CUBE_MINING};
const Syllabus *const GAME_SYLLABUSES[] = {&STONES_SYLLABUS, &BLOCKS_SYLLABUS, &CUBE_SYLLABUS};
const LinkFormat *const GAME_LINKS[] = {&STONES_LINKS, &BLOCKS_LINKS, &CUBE_LINKS};
const Sandbox *const GAME_SANDBOXES[] = {&STONES_SANDBOX, &BLOCKS_SANDBOX, NULL};
const Specialist *const GAME_SPECIALISTS[] = {NULL, &BLOCKS_SPECIALIST, NULL};

const TbpGame *const TBP_GAME = &BLOCKS_TBP;
