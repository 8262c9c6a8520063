// The application as the native program runs it: on files, with the system's clock.
#pragma once

#include "base/phrases.h"
#include "platform/store/file_store.h"

// It must stay where it is while it is open.
typedef struct {
    App app;
    FileStore store;
} NativeApp;

void native_app_open(NativeApp *native);
// Tries once more to store what could not be, and tells the player if some of it is lost.
void native_app_flush(NativeApp *native);
void native_app_close(NativeApp *native);

// Adds the sentence of a COMMAND_SHOW_NOTICE.
void notice_write(Language language, const AppCommand *command, Text *out);
