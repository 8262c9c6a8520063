// Games in progress. They live in localStorage, whose writes do not wait and so survive a closed
// tab. A save is a small head and pages of text, of which only the last is ever rewritten.
// A save that is written afresh goes after the old pages, and counts once the head points to it.
#include "base/json.h"
#include "hosts/wasm/store/browser_storage.h"
#include "hosts/wasm/store/browser_store.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    PAGE_LENGTH = 2000,
};

static const char HEAD[] = "playing.";
static const char HEAD_FIELDS[] = "owner updated moves score first began record over parked "
                                  "request.game request.mode request.size "
                                  "request.seed request.daily request.position";
static const char FIRST_WORDS[] = "tsubu ";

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
    // A head of the first release has none of these five.
    int64_t first_page = 0;
    read_whole_number(take_field(&fields), &first_page);
    save->first_page = (int)(first_page & INT32_MAX / 2);
    read_whole_number(take_field(&fields), &save->began_at);
    read_whole_number(take_field(&fields), &save->record);
    save->over = take_flag(&fields);
    save->parked = take_flag(&fields);
    RequestText request = {0};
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
    *stored = (SaveInfo){.id = *id, .is_stored = true};
    char *head = storage_get(head_key(id).text);
    char *fields = head != NULL ? json_fields(head, HEAD_FIELDS) : NULL;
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
    json_put_string(&head, "owner", save->owner.text);
    json_put_number(&head, "updated", save->updated_at);
    json_put_number(&head, "moves", save->moves);
    json_put_number(&head, "score", save->score);
    json_put_number(&head, "first", save->first_page);
    json_put_number(&head, "began", save->began_at);
    json_put_number(&head, "record", save->record);
    json_put_bool(&head, "over", save->over);
    json_put_bool(&head, "parked", save->parked);
    json_close_object(&head);
    bool ok = !head.failed && storage_try_set(head_key(&save->id).text, text_string(&head));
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
            save_list_add(store->app, saves, &save);
        } else {
            app_notify(store->app, NOTICE_UNREADABLE, NULL, NULL);
        }
    }
    free(ids);
}

// Pages that begin another text were left by a crash before the head could point to them.
static bool read_save(Store *store, SaveInfo *save, Text *text) {
    (void)store;
    bool has_more = true;
    for (int index = save->first_page; has_more; index++) {
        char *page = storage_get(page_key(&save->id, index).text);
        has_more = page != NULL && (index == save->first_page ||
                                    strncmp(page, FIRST_WORDS, strlen(FIRST_WORDS)) != 0);
        if (has_more) {
            text_add(text, page);
        }
        free(page);
    }
    return !text->failed;
}

static int first_free_page(const SaveInfo *save) {
    int index = save->first_page;
    for (char *page; (page = storage_get(page_key(&save->id, index).text)) != NULL; index++) {
        free(page);
    }
    return index;
}

static void erase_pages_but(const SaveId *id, int kept) {
    StorageKey prefix = storage_key("save.%s.", id->text);
    char *numbers = storage_keys(prefix.text);
    for (char *rest = numbers; rest != NULL && *rest != '\0';) {
        int64_t index = 0;
        if (read_whole_number(take_string(&rest, '\n'), &index) && index != kept) {
            storage_remove(page_key(id, (int)index).text);
        }
    }
    free(numbers);
}

static bool write_last_page(SaveInfo *save, Span text) {
    size_t length = text.length - save->page_start;
    if (length == 0) {
        return true;
    }
    bool ok = storage_try_set(page_key(&save->id, save->page).text, text.start + save->page_start);
    if (ok && length > PAGE_LENGTH) {
        save->page++;
        save->page_start = text.length;
    }
    return ok;
}

static bool rewrite(Store *store, SaveInfo *save, Span text) {
    // Another tab may have moved the pages since this one read them.
    SaveInfo stored;
    bool has_pages = look_up_save(store, &save->id, &stored);
    save->first_page = has_pages ? first_free_page(&stored) : 0;
    save->page = save->first_page;
    save->page_start = 0;
    if (!write_last_page(save, text) || !write_head(save)) {
        storage_remove(page_key(&save->id, save->first_page).text);
        return false;
    }
    if (has_pages) {
        erase_pages_but(&save->id, save->first_page);
    }
    return true;
}

static bool write_save(Store *store, SaveInfo *save, Span text, bool is_rewritten) {
    if (save->id.text[0] == '\0') {
        snprintf(save->id.text, sizeof save->id.text, "%" PRIx64 "%08" PRIx32,
                 (uint64_t)save->updated_at, (uint32_t)store->app->host->seed());
    }
    return is_rewritten ? rewrite(store, save, text)
                        : write_last_page(save, text) && write_head(save);
}

static bool erase_save(Store *store, const SaveInfo *save) {
    (void)store;
    storage_remove(head_key(&save->id).text);
    erase_pages_but(&save->id, -1);
    return true;
}

static void keep_copy(Store *store, const SaveInfo *save, Span text) {
    storage_set(
        storage_key("kept.%" PRId64 ".save.%s", store->app->host->date(), save->id.text).text,
        text.start);
}

const SaveStorage BROWSER_SAVES = {
    .list = list_saves,
    .read = read_save,
    .write = write_save,
    .erase = erase_save,
    .keep_copy = keep_copy,
    .look_up = look_up_save,
};
