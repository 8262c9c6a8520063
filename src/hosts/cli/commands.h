// Finds the command, checks its usage, and runs it.
#pragma once

#include "app/opening.h"
#include "platform/serving.h"

// Returns the exit status.
int commands_run(int argc, char **argv, PlayFunction *play, ServeFunction *serve);
