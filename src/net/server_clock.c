#include "net/server_clock.h"

void server_clock_sample(ServerClock *clock, Millis sent_at, Millis server_time, Millis now) {
    Millis trip = max_millis(now - sent_at, 0);
    Millis offset = server_time - (sent_at + trip / 2);
    // The two cannot both be right if one clock has drifted, or stood still while a machine slept.
    bool is_contradicted = llabs(offset - clock->offset) > (trip + clock->best_trip) / 2 + 1;
    clock->round_trip = trip;
    if (!clock->is_set || trip <= clock->best_trip || is_contradicted) {
        *clock = (ServerClock){true, offset, trip, trip};
    }
}
