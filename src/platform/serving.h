// What a server is asked to do, as by the options of `tsubu serve`.
#pragma once

#include "base/error.h"

typedef struct {
    char text[96];
} Url;

typedef struct {
    Url own;     // at which this machine reaches it
    Url network; // at which others do; empty if they cannot
} ServerUrls;

typedef struct {
    const char *host;
    int port;            // 0 for any that is free
    const char *site;    // its folder; null to serve only rooms
    const char *origins; // of other copies of the site that may use the rooms, with commas between
    // Called once it listens, and then asked a few times a second.
    void (*announce)(void *context, const ServerUrls *urls);
    bool (*should_stop)(void *context);
    void *context;
} Serving;

// Runs until it is told to stop. False if it cannot start.
typedef bool ServeFunction(const Serving *serving, Error *error);
