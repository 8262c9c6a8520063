// The struct behind the library's opaque tsubu_match.
#pragma once

#include "analysis/coach.h"
#include "sim/bot.h"

#include <tsubu/tsubu.h>

struct tsubu_match {
    MatchLog log;
    Coach *coach;
    bool by_buttons[SIDE_COUNT]; // the caller presses them, so the side has no bot
    Millis move_ms[SIDE_COUNT];  // 0 for the side's own pace
    Bot bots[SIDE_COUNT];
};

// TSUBU_OK, or what is wrong with them.
int32_t handle_check_side(const tsubu_match *match, int32_t side);
