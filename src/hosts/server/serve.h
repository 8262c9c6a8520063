// The server, on libwebsockets: one thread, and nothing on disk.
#pragma once

#include "platform/serving.h"

ServeFunction server_run;
