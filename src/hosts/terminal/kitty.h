// The kitty keyboard protocol, by which a terminal reports each press, repeat and release.
// https://sw.kovidgoyal.net/kitty/keyboard-protocol/
#pragma once

#include "hosts/terminal/keys.h"

// A terminal that has the protocol answers with its flags, and any other says nothing.
#define KITTY_ASK "\033[?u"
// Every key as a sequence, with its event and its shifted form. Reports of focus come too, since
// a key that is let go in another window is never reported.
#define KITTY_ENTER "\033[>15u\033[?1004h"
#define KITTY_LEAVE "\033[?1004l\033[<u"

// `parameters` are what stands between "ESC [" and a last byte of "u".
Stroke kitty_read(Span parameters);
// Of any key's sequence, such as an arrow's.
StrokeKind kitty_event(Span parameters);
