// The links and bare boards of every game's community, with all their pages.
#include "formats/links.h"
#include "fuzz/exercise.h"

static void write_back(const Notebook *notebook) {
    Text link = {0};
    Notes notes = {0};
    Error error;
    if (notebook_write_link(notebook, &link, &notes, &error)) {
        Notebook again;
        bool readable = notebook_read(link.data, link.length, &again, &error);
        assert(readable && again.game == notebook->game);
        notebook_free(&again);
    }
    text_free(&link);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Notebook notebook;
    Error error;
    if (notebook_read((const char *)data, size, &notebook, &error)) {
        Puzzle first = notebook_puzzle(&notebook, 0);
        exercise_puzzle(&first);
        write_back(&notebook);
        notebook_free(&notebook);
    }
    return 0;
}
