// The terminal itself: the one module that calls curses.
#pragma once

#include "hosts/terminal/draw/canvas.h"
#include "hosts/terminal/keys.h"
#include "platform/child.h"
#include "platform/words.h"

typedef struct Tty Tty;

// Null, with words that say why, if there is no terminal to play in.
Tty *tty_open(Words *complaint);
// Puts the terminal back as it was. Returns the signal that asked the program to end, or 0.
int tty_close(Tty *tty);

Size tty_size(const Tty *tty);
Look tty_look(const Tty *tty);
// False until the terminal has said so, a moment after the start.
bool tty_reports_releases(const Tty *tty);

// Shows as much of the canvas as the window has room for, unless a key is already waiting.
void tty_show(Tty *tty, const Canvas *canvas);

// Sleeps until there is a key or `file` is readable, or for `longest`. They may be NO_FILE and
// NEVER. NO_KEY only asks for a new frame. A suspension is first an INTERRUPTION, and stops the
// program at the next call. Once it has given QUIT, it gives nothing else. A release has its code,
// but NO_KEY.
Stroke tty_wait(Tty *tty, int file, Millis longest);
