// A finger on a board.
#include "app/gesture_lesson.h"
#include "base/json.h"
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

void EXPORT(touch_begin_lesson)(Page *page, const Controller *board) {
    gesture_lesson_begin(&page->gesture_lesson, &page->gesture, board);
}

// Its "state", and while that is "teaching" the "gesture" to show.
char *EXPORT(touch_lesson)(Page *page, const Controller *board) {
    static const char *const STATES[] = {
        [LESSON_TEACHING] = "teaching", [LESSON_LEARNED] = "learned", [LESSON_IGNORED] = "ignored"};
    GestureKind next = GESTURE_MOVE;
    GestureLessonState state =
        gesture_lesson_follow(&page->gesture_lesson, &page->gesture, board, &next);
    Text reply = reply_begin();
    json_put_string(&reply, "state", STATES[state]);
    if (state == LESSON_TEACHING) {
        json_put_string(&reply, "gesture", GESTURE_NAMES[next]);
    }
    return reply_end(&reply);
}

int EXPORT(touch_vibration)(int cue) {
    return cue_vibration_ms((Cue){(CueKind)cue, 0});
}
