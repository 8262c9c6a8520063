#include "games/blocks/training/syllabus.h"

#include "games/blocks/ai/habits.h"
#include "games/blocks/training/finesse_drill.h"
#include "games/blocks/training/openers.h"

static const char *const THEMES[THEME_COUNT] = {
    [THEME_T_SPIN_SINGLE] = "t-spin-single",
    [THEME_T_SPIN_DOUBLE] = "t-spin-double",
    [THEME_FOUR_LINES] = "four-lines",
    [THEME_PERFECT_CLEAR] = "perfect-clear",
    [THEME_TWIST] = "twist",
    [THEME_DIG] = "dig",
    [THEME_RESCUE] = "rescue",
};

static const Opener TKI = {2, "...JJJ...."
                              "L..ZZJS..."
                              "LTTTZZSSOO"
                              "LLTIIIISOO"};

static const Opener DT_CANNON = {0, "....T....."
                                    "...TTTI..."
                                    "....SSIZZ."
                                    "OO.SSLIJZZ"
                                    "OO.LLLIJJJ"};

static const Opener PERFECT_CLEAR = {0, "LLL.....SS"
                                        "LOO....SST"
                                        "JOO...ZZTT"
                                        "JJJ....ZZT"};

static const Opener MKO = {0, "S.....Z..I"
                              "SS...ZZ..I"
                              "JS...ZLOOI"
                              "JJJ.LLLOOI"};

static const Opener ALBATROSS = {2, "...ZZ....I"
                                    "STTTZZJJJI"
                                    "SSTOOLLLJI"
                                    ".S.OOL...I"};

static const Opener HACHISPIN = {1, "......Z..."
                                    "I....ZZ..."
                                    "I.JJJZTTT."
                                    "ILLLJOOTSS"
                                    "IL...OOSS."};

static const Opener MOUNTAINOUS = {0, "IS........"
                                      "ISS....T.."
                                      "IJS.ZZTTOO"
                                      "IJJJ.ZZTOO"};

static const Opener GAMUSHIRO = {0, "........L."
                                    "S......IL."
                                    "SS....TILL"
                                    "JS.ZZTTIOO"
                                    "JJJ.ZZTIOO"};

#define OPENER(name, shape)                                                                        \
    { name, TRAINER_SHAPE, &(shape), opener_set, opener_rule, opener_draw_guide }

static const Trainer TRAINERS[] = {
    OPENER("tki", TKI),
    OPENER("dt-cannon", DT_CANNON),
    OPENER("pco", PERFECT_CLEAR),
    OPENER("mko", MKO),
    OPENER("albatross", ALBATROSS),
    OPENER("hachispin", HACHISPIN),
    OPENER("mountainous", MOUNTAINOUS),
    OPENER("gamushiro", GAMUSHIRO),
    {"finesse", TRAINER_KEYS, NULL, finesse_drill_set, finesse_drill_rule,
     finesse_drill_draw_guide},
};

const Syllabus BLOCKS_SYLLABUS = {
    .themes = THEMES,
    .theme_count = THEME_COUNT,
    .variant = BLOCKS_ULTRA,
    .has_set_ups = true,
    .habits = BLOCKS_HABITS,
    .trainers = TRAINERS,
    .trainer_count = COUNT_OF(TRAINERS),
};
