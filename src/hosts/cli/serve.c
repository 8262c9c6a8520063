// `tsubu serve`: the site and its rooms, over HTTP.
#include "base/json.h"
#include "hosts/cli/browser.h"
#include "hosts/cli/interrupt.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"

#include <string.h>

// Players' saves belong to the address, so these never change.
static const char USUAL_HOST[] = "127.0.0.1";

enum {
    USUAL_PORT = 8000,
};

typedef struct {
    Call *call;
    Interrupts interrupts;
} Running;

static void write_urls_json(const ServerUrls *urls, Text *out) {
    json_open_object(out, NULL);
    json_put_string(out, "url", urls->own.text);
    json_put_string(out, "network_url", urls->network.text[0] != '\0' ? urls->network.text : NULL);
    json_close_object(out);
    text_add_char(out, '\n');
}

static void announce(void *context, const ServerUrls *urls) {
    Call *call = ((Running *)context)->call;
    if (call->json) {
        write_urls_json(urls, &call->out);
    } else {
        text_printf(&call->out, "Tsubu is at %s (Ctrl+C stops it)\n", urls->own.text);
        if (urls->network.text[0] != '\0') {
            text_printf(&call->out, "Others on your network open %s\n", urls->network.text);
        }
    }
    output_flush(call);
    if (call->options[OPTION_OPEN] != NULL && browser_has_desktop() &&
        !browser_open(urls->own.text, false)) {
        complain("%s could not start a browser; open the address yourself", BROWSER_OPENER);
    }
}

static bool should_stop(void *context) {
    return interrupts_take(&((Running *)context)->interrupts) != 0;
}

// Each is a scheme and a host, as a browser names a page's origin.
static bool check_origins(const char *origins) {
    for (Span rest = span_of(origins), origin; (origin = span_take_word(&rest)).length > 0;) {
        Span host = span_trim_end(origin, "/");
        bool has_scheme = span_take_prefix(&host, "https://") || span_take_prefix(&host, "http://");
        if (!has_scheme || span_contains(host, '/')) {
            complain("--origin needs a scheme and a host alone, as in https://example.org, not %s",
                     span_quote(origin).text);
            return false;
        }
    }
    return true;
}

static Status run(Call *call) {
    const char *host = call->options[OPTION_HOST];
    const char *origins = call->options[OPTION_ORIGIN] != NULL ? call->options[OPTION_ORIGIN] : "";
    uint64_t port = USUAL_PORT;
    if (!options_read_number(call, OPTION_PORT, 0, UINT16_MAX, &port) || !check_origins(origins)) {
        return STATUS_BAD_INPUT;
    }
    Path site;
    bool has_site = site_find(&site);
    if (has_site) {
        *strrchr(site.text, '/') = '\0';
    } else {
        complain("the site is not beside this program, so only rooms are served");
    }
    Running running = {call, interrupts_hold()};
    Serving serving = {
        .host = host != NULL ? host : USUAL_HOST,
        .port = (int)port,
        .site = has_site ? site.text : NULL,
        .origins = origins,
        .announce = announce,
        .should_stop = should_stop,
        .context = &running,
    };
    Error error;
    bool ok = call->serve(&serving, &error);
    interrupts_release(&running.interrupts);
    if (!ok) {
        complain_of_error(NULL, &error);
    }
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Command SERVE_COMMAND = {
    .name = "serve",
    .operands = "",
    .summary = "serve the games, and rooms to play a friend in",
    .options = OPTION_BIT(OPTION_HOST) | OPTION_BIT(OPTION_PORT) | OPTION_BIT(OPTION_ORIGIN) |
               OPTION_BIT(OPTION_OPEN) | OPTION_BIT(OPTION_JSON),
    .run = run,
};
