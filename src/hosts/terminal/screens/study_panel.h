// The study in the arena: its place and comment, and the keys that walk through it.
#pragma once

#include "app/practice/practice_controller.h"
#include "hosts/terminal/screens/key_help.h"
#include "hosts/terminal/terminal.h"

void study_panel_write(const PracticeController *practice, Language language, Pen *pen);
void study_panel_add_keys(const PracticeController *practice, Help *help);
// False if the key is none of its own.
bool study_panel_answer(Terminal *terminal, PracticeController *practice, Key key);
