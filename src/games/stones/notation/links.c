// Chooses among the chain simulators. All are read as classic mode.
#include "games/stones/notation/links.h"

#include "engine/link_text.h"
#include "games/stones/notation/simulators.h"

#include <string.h>

typedef struct {
    const char *host;
    bool (*read)(Span path, Record *record, Error *error);
} Site;

static const Site SITES[] = {
    {"puyop.com/", puyop_read},         {"ishikawapuyo.net/", ishikawa_read},
    {"ips.karou.jp/", ishikawa_read},   {"puyonexus.com/", nexus_read},
    {"24ik.github.io/pon2", pon2_read},
};

typedef struct {
    const Site *site;
    Record record;
} Reading;

// The first in the text.
static const Site *take_site(Span *link) {
    const Site *first = NULL;
    Span after = {0};
    for (int i = 0; i < COUNT_OF(SITES); i++) {
        Span rest = *link;
        if (link_skip_past(&rest, SITES[i].host) && (first == NULL || rest.length > after.length)) {
            first = &SITES[i];
            after = rest;
        }
    }
    *link = first != NULL ? after : *link;
    return first;
}

static bool recognises(Span link) {
    return take_site(&link) != NULL;
}

static bool read_record(Span path, void *into, Error *error) {
    Reading *reading = into;
    reading->record = (Record){0};
    return reading->site->read(path, &reading->record, error);
}

static bool read_link(Span link, Notebook *notebook, Error *error) {
    Reading reading;
    reading.site = take_site(&link);
    Span rest = link;
    const Site *next = take_site(&rest);
    if (next != NULL) {
        link = link_before_another(link, rest.start - strlen(next->host), &notebook->notes);
    }
    return link_read_to_its_end(link, read_record, &reading, error) &&
           record_to_notebook(&reading.record, notebook, error);
}

// Every position fits, in any mode.
static bool write_link(const Notebook *notebook, Text *out, Notes *notes, Error *error) {
    (void)error;
    Record record;
    record_from_notebook(notebook, &record);
    notes_keep_all(notes, &record.notes);
    bool is_puzzle = notebook->goal.count > 0;
    if (is_puzzle && notebook->page_count == 1 &&
        (ishikawa_write(&record, out) || pon2_write(&record, out))) {
        return true;
    }
    if (is_puzzle) {
        notes_add(notes, "the link cannot hold this goal; the position text does");
    }
    puyop_write(&record, out);
    return true;
}

const LinkFormat STONES_LINKS = {.recognises = recognises, .read = read_link, .write = write_link};
