// `tsubu web`: the site that came with this program, in a browser.
#include "base/unicode.h"
#include "hosts/cli/browser.h"
#include "hosts/cli/output.h"
#include "hosts/cli/snap.h"

#include <string.h>

static Status run(Call *call) {
    Path page;
    const char *path = page.text;
    if (!site_find(&page)) {
        complain("the site is not beside this program; make build or make install puts it there");
        return STATUS_NO;
    }
    if (call->options[OPTION_PATH] != NULL) {
        text_printf(&call->out, "%s\n", path);
        return STATUS_DONE;
    }
    if (browser_has_desktop() && snap_would_refuse(path)) {
        complain(
            "your browser is a snap, which may not read the site's files; run tsubu serve --open");
        return STATUS_NO;
    }
    if (browser_has_desktop() && browser_open(path, true)) {
        return STATUS_DONE;
    }
    Text shown = {0};
    unicode_add_visible(&shown, path, strlen(path));
    if (browser_has_desktop()) {
        complain("%s could not start a browser; open %s yourself", BROWSER_OPENER,
                 text_string(&shown));
    } else {
        complain("there is no desktop here; open %s in a browser", text_string(&shown));
    }
    text_free(&shown);
    return STATUS_NO;
}

const Command WEB_COMMAND = {
    .name = "web",
    .operands = "",
    .summary = "open the games in a browser",
    .options = OPTION_BIT(OPTION_PATH),
    .run = run,
};
