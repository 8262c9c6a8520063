// Games in progress. They live in localStorage, whose writes do not wait and so survive a closed
// tab. A save is a small head and pages of text, of which only the last is ever rewritten.
#include "base/json.h"
#include "hosts/wasm/store/browser_storage.h"
#include "hosts/wasm/store/browser_store.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    PAGE_LENGTH = 2000,
};

static const char HEAD[] = "playing.";

static StorageKey head_key(const SaveId *id) {
    return storage_key("%s%s", HEAD, id->text);
}

static StorageKey page_key(const SaveId *id, int page) {
    return storage_key("save.%s.%d", id->text, page);
}

static bool read_head_fields(char *fields, SaveInfo *save) {
    int64_t moves = 0;
    snprintf(save->owner.text, sizeof save->owner.text, "%s", take_field(&fields));
    bool ok = read_whole_number(take_field(&fields), &save->updated_at) &&
              read_whole_number(take_field(&fields), &moves) &&
              read_whole_number(take_field(&fields), &save->score);
    save->moves = (int)(moves & INT32_MAX);
    RequestText request;
    request.game = take_field(&fields);
    request.mode = take_field(&fields);
    request.size = take_field(&fields);
    request.seed = take_field(&fields);
    request.daily = take_field(&fields);
    request.position = take_field(&fields);
    Error error;
    ok = ok && game_request_read(&request, &save->request, &error);
    save->knows_seed = save->request.has_seed;
    return ok;
}

static bool look_up_save(Store *store, const SaveId *id, SaveInfo *stored) {
    (void)store;
    *stored = (SaveInfo){.id = *id};
    char *head = storage_get(head_key(id).text);
    char *fields = head == NULL ? NULL
                                : json_fields(head, "owner updated moves score request.game "
                                                    "request.mode request.size request.seed "
                                                    "request.daily request.position");
    bool ok = fields != NULL && read_head_fields(fields, stored);
    free(fields);
    free(head);
    return ok;
}

static bool write_head(const SaveInfo *save) {
    Text head = {0};
    json_open_object(&head, NULL);
    json_open_object(&head, "request");
    game_request_write_json(&save->request, &head);
    json_close_object(&head);
    json_string(&head, "owner", save->owner.text);
    json_number(&head, "updated", save->updated_at);
    json_number(&head, "moves", save->moves);
    json_number(&head, "score", save->score);
    json_close_object(&head);
    bool ok = !head.failed && storage_set(head_key(&save->id).text, text_string(&head));
    text_free(&head);
    return ok;
}

static void list_saves(Store *store, SaveList *saves) {
    char *ids = storage_keys(HEAD);
    for (char *rest = ids; rest != NULL && *rest != '\0';) {
        SaveId id;
        SaveInfo save;
        snprintf(id.text, sizeof id.text, "%s", take_string(&rest, '\n'));
        if (look_up_save(store, &id, &save)) {
            save_list_add(saves, &save);
        } else {
            app_notify(store->app, NOTICE_UNREADABLE, NULL, NULL);
        }
    }
    free(ids);
}

static bool read_save(Store *store, SaveInfo *save, Text *text) {
    (void)store;
    int count = 0;
    for (char *page; (page = storage_get(page_key(&save->id, count).text)) != NULL; count++) {
        save->page = count;
        save->page_start = text->length;
        text_add(text, page);
        free(page);
    }
    return count > 0 && !text->failed;
}

static int count_pages(const SaveId *id) {
    int count = 0;
    for (char *page; (page = storage_get(page_key(id, count).text)) != NULL; count++) {
        free(page);
    }
    return count;
}

static void erase_pages(const SaveId *id) {
    for (int page = count_pages(id) - 1; page >= 0; page--) {
        storage_remove(page_key(id, page).text);
    }
}

// A page that was not stored is written again with what follows, so there is never a gap.
static bool write_last_page(SaveInfo *save, Span text) {
    size_t length = text.length - save->page_start;
    if (length == 0) {
        return true;
    }
    bool ok = storage_set(page_key(&save->id, save->page).text, text.start + save->page_start);
    if (ok && length > PAGE_LENGTH) {
        save->page++;
        save->page_start = text.length;
    }
    return ok;
}

static bool write_save(Store *store, SaveInfo *save, Span text, bool is_rewritten) {
    if (save->id.text[0] == '\0') {
        snprintf(save->id.text, sizeof save->id.text, "%" PRIx64 "%08" PRIx32,
                 (uint64_t)save->updated_at, (uint32_t)store->app->host->seed());
    }
    if (is_rewritten) {
        erase_pages(&save->id);
        save->page = 0;
        save->page_start = 0;
    }
    bool has_text = write_last_page(save, text);
    return write_head(save) && has_text;
}

static void erase_save(Store *store, const SaveInfo *save) {
    (void)store;
    storage_remove(head_key(&save->id).text);
    erase_pages(&save->id);
}

static void set_save_aside(Store *store, const SaveInfo *save) {
    for (int page = count_pages(&save->id) - 1; page >= 0; page--) {
        if (!storage_keep_aside(page_key(&save->id, page).text)) {
            return;
        }
    }
    erase_save(store, save);
}

const SaveStorage BROWSER_SAVES = {
    .list = list_saves,
    .read = read_save,
    .write = write_save,
    .erase = erase_save,
    .set_aside = set_save_aside,
    .look_up = look_up_save,
};
