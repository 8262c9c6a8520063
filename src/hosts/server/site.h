// Answers HTTP: the site's files and no others, and the health address. Each function gives what
// its callback should return to libwebsockets.
#pragma once

#include "hosts/server/station.h"

int site_answer(struct lws *connection, Visit *visit, const char *path);
int site_send_body(struct lws *connection, Visit *visit);
