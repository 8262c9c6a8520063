#include "sound/echo.h"

#include <string.h>

enum {
    DAMPING_HERTZ = 2600,
};

static const float LEFT_TO_RIGHT = 0.7F;
static const float RIGHT_TO_LEFT = 0.3F;

void echo_start(Echo *echo, int delay_frames, int sample_rate) {
    ASSERT(delay_frames > 0);
    echo->length = delay_frames;
    while (echo->length > MAX_ECHO_FRAMES) {
        echo->length /= 2;
    }
    echo->place = 0;
    echo->coefficient = low_pass_coefficient(DAMPING_HERTZ, sample_rate);
    memset(echo->filtered, 0, sizeof echo->filtered);
    memset(echo->lines, 0, (size_t)echo->length * sizeof echo->lines[0]);
}

void echo_apply(Echo *echo, Frame *frames, int count) {
    ASSERT(count == 0 || is_index(echo->place, echo->length));
    for (int i = 0; i < count; i++) {
        float *held = echo->lines[echo->place];
        float left = low_pass(&echo->filtered[LANE_LEFT], held[LANE_LEFT], echo->coefficient);
        float right = low_pass(&echo->filtered[LANE_RIGHT], held[LANE_RIGHT], echo->coefficient);
        held[LANE_LEFT] = frames[i][LANE_ECHO] + right * RIGHT_TO_LEFT;
        held[LANE_RIGHT] = left * LEFT_TO_RIGHT;
        frames[i] += (Frame){left, right};
        echo->place = echo->place + 1 < echo->length ? echo->place + 1 : 0;
    }
}
