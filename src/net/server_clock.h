// The server's time as a page reckons it, from the quickest of its pings (Cristian, "Probabilistic
// clock synchronization", 1989). It lets both players start a round at the same moment.
#pragma once

#include "base/numbers.h"

// Start from {0}.
typedef struct {
    bool is_set;
    Millis offset;     // how far the server's time is ahead of the page's
    Millis best_trip;  // of the ping that this is from
    Millis round_trip; // of the latest
} ServerClock;

void server_clock_sample(ServerClock *clock, Millis sent_at, Millis server_time, Millis now);

static inline Millis server_clock_to_local(const ServerClock *clock, Millis server_time) {
    return server_time - clock->offset;
}
