// A finger on a board.
#include "app/gestures.h"
#include "hosts/wasm/page/page.h"

void EXPORT(touch_begin)(Page *page, Controller *board, int x, int y, double now, int cell) {
    gesture_begin(&page->gesture, board, (TouchPoint){x, y, (Millis)now}, cell);
}

void EXPORT(touch_move)(Page *page, Controller *board, int x, int y, double now) {
    gesture_move(&page->gesture, board, (TouchPoint){x, y, (Millis)now});
}

void EXPORT(touch_end)(Page *page, Controller *board, int x, int y, double now) {
    gesture_end(&page->gesture, board, (TouchPoint){x, y, (Millis)now});
}

int EXPORT(touch_vibration)(int cue) {
    return cue_vibration_ms((Cue){(CueKind)cue, 0});
}
