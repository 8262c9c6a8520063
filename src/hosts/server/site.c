#include "hosts/server/site.h"

#include "base/json.h"
#include "platform/files.h"

#include <string.h>
#include <sys/stat.h>
#include <tsubu/tsubu.h>

static const char PAGE[] = "index.html";
static const char PLAIN_TEXT[] = "text/plain; charset=utf-8";

// In the page, this says where the rooms are. A static host leaves it empty.
static const char SERVER_TAG[] = "<meta name=\"tsubu-server\" content=\"";

// The service worker keeps the files, and it checks them.
static const char HEADERS[] = "cache-control: no-cache\r\nx-content-type-options: nosniff\r\n";

enum {
    MOST_PAGE_BYTES = 1024 * 1024,
};

// Null for a file of any other kind.
static const char *type_of(const char *name) {
    static const char *const TYPES[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".json", "application/json"},
        {".webmanifest", "application/manifest+json"},
        {".png", "image/png"},
        {".txt", PLAIN_TEXT},
    };
    const char *ending = strrchr(name, '.');
    for (int i = 0; i < COUNT_OF(TYPES) && ending != NULL; i++) {
        if (strcmp(ending, TYPES[i][0]) == 0) {
            return TYPES[i][1];
        }
    }
    return NULL;
}

// The site has no folders, no hidden files and no links. Empty for anything else.
static Path file_of(const char *site, const char *name) {
    bool is_plain =
        name[0] != '.' && name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-.")] == '\0';
    Path path =
        site != NULL && is_plain && type_of(name) != NULL ? path_join(site, name) : (Path){""};
    struct stat about;
    return lstat(path.text, &about) == 0 && S_ISREG(about.st_mode) ? path : (Path){""};
}

static bool is_head(struct lws *connection) {
    return lws_hdr_total_length(connection, WSI_TOKEN_HEAD_URI) > 0;
}

static int end_reply(struct lws *connection) {
    return lws_http_transaction_completed(connection) != 0 ? -1 : 0;
}

static int reply(struct lws *connection, Visit *visit, unsigned status, const char *type,
                 const Text *body) {
    unsigned char buffer[LWS_PRE + 512];
    unsigned char *start = buffer + LWS_PRE;
    unsigned char *at = start;
    unsigned char *end = buffer + sizeof buffer - sizeof HEADERS;
    if (body->failed ||
        lws_add_http_common_headers(connection, status, type, body->length, &at, end) != 0) {
        return -1;
    }
    memcpy(at, HEADERS, sizeof HEADERS - 1);
    at += sizeof HEADERS - 1;
    if (lws_finalize_write_http_header(connection, start, &at, buffer + sizeof buffer) != 0) {
        return -1;
    }
    if (is_head(connection)) {
        return end_reply(connection);
    }
    text_printf(&visit->body, "%*s%s", (int)LWS_PRE, "", text_string(body));
    lws_callback_on_writable(connection);
    return visit->body.failed ? -1 : 0;
}

int site_send_body(struct lws *connection, Visit *visit) {
    Text *body = &visit->body;
    if (body->length == 0) {
        return 0;
    }
    int written = lws_write(connection, (unsigned char *)body->data + LWS_PRE,
                            body->length - LWS_PRE, LWS_WRITE_HTTP_FINAL);
    text_free(body);
    return written < 0 ? -1 : end_reply(connection);
}

static void write_health(const Station *station, Text *out) {
    json_open_object(out, NULL);
    json_put_string(out, "status", station->is_stopping ? "stopping" : "ok");
    json_put_string(out, "version", tsubu_version());
    server_write_health(&station->server, out);
    json_close_object(out);
    text_add_char(out, '\n');
}

// Whoever opened the page on this machine needs another address to give to a friend.
static void write_page(struct lws *connection, const Path *path, Text *out) {
    const ServerUrls *urls = &station_of(connection)->urls;
    Header host = header_of(connection, WSI_TOKEN_HOST);
    Span name = span_of(host.text);
    bool is_local = span_take_prefix(&name, "127.0.0.1:") ||
                    span_take_prefix(&name, "localhost:") || span_take_prefix(&name, "[::1]:") ||
                    span_take_prefix(&name, "0.0.0.0:");
    Text page = {0};
    Error error;
    out->failed |= !file_read(path->text, MOST_PAGE_BYTES, &page, &error);
    const char *rest = text_string(&page);
    const char *tag = strstr(rest, SERVER_TAG);
    if (tag != NULL && tag[sizeof SERVER_TAG - 1] == '"') {
        text_add_bytes(out, rest, (size_t)(tag - rest));
        text_printf(out, "%s./", SERVER_TAG);
        if (is_local) {
            text_printf(out, "\" data-shared=\"%s", urls->network.text);
        }
        rest = tag + sizeof SERVER_TAG - 1;
    }
    text_add(out, rest);
    text_free(&page);
}

static int send_file(struct lws *connection, const Path *path, const char *type) {
    int sent = lws_serve_http_file(connection, path->text, type, HEADERS, sizeof HEADERS - 1);
    if (sent == 0) {
        return 0;
    }
    return sent < 0 ? -1 : end_reply(connection);
}

int site_answer(struct lws *connection, Visit *visit, const char *path) {
    const Station *station = station_of(connection);
    if (lws_hdr_total_length(connection, WSI_TOKEN_GET_URI) == 0 && !is_head(connection)) {
        lws_return_http_status(connection, HTTP_STATUS_METHOD_NOT_ALLOWED, NULL);
        return -1;
    }
    const char *name = path[0] == '/' ? path + 1 : path;
    name = name[0] == '\0' ? PAGE : name;
    Path file = file_of(station->serving->site, name);
    const char *type = type_of(name);
    unsigned status = HTTP_STATUS_OK;
    Text body = {0};
    if (strcmp(name, "health") == 0) {
        type = "application/json";
        write_health(station, &body);
    } else if (file.text[0] == '\0') {
        type = PLAIN_TEXT;
        status = HTTP_STATUS_NOT_FOUND;
        text_add(&body, "Not found\n");
    } else if (strcmp(name, PAGE) == 0) {
        write_page(connection, &file, &body);
    } else {
        return send_file(connection, &file, type);
    }
    int result = reply(connection, visit, status, type, &body);
    text_free(&body);
    return result;
}
