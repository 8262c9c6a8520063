// The study in the arena described in JSON, for hosts to show.
#pragma once

#include "app/practice/practice_controller.h"

// Where the player is in it, what that step says, and what can be done with it.
void study_write_summary(const PracticeController *practice, Text *out);

// An array of so many steps of the line, from a depth on. Each has its "branches": the other steps
// that its parent leads to.
void study_write_line(const Study *study, int depth, int count, Text *out);
