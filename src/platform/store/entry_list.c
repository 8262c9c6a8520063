#include "platform/store/entry_list.h"

#include "app/profile/entries.h"

#include <string.h>

typedef struct {
    const Entry *entry;
    int rank; // among entries that stand for the same thing; a removal comes first
} RankedEntry;

enum {
    REMOVAL = -1,
};

static const char *subject_of(const Entry *entry) {
    if (entry->kind == ENTRY_DRILL) {
        return entry->text.start;
    }
    return entry->game != NULL ? entry->game->name : entry->name.start;
}

// 0 if the two stand for the same thing.
static int compare_subjects(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    int order = (int)a->kind - (int)b->kind;
    order = order != 0 ? order : strcmp(subject_of(a), subject_of(b));
    order = order != 0 ? order : a->variant - b->variant;
    return order != 0 ? order : a->day - b->day;
}

const Entry *entry_list_find(const ExportFile *file, const Entry *subject) {
    if (file->count == 0) {
        return NULL;
    }
    return bsearch(subject, file->entries, (size_t)file->count, sizeof *subject, compare_subjects);
}

static int compare_ranked(const void *first, const void *second) {
    const RankedEntry *a = first;
    const RankedEntry *b = second;
    int order = compare_subjects(a->entry, b->entry);
    return order != 0 ? order : a->rank - b->rank;
}

static bool write_merged(RankedEntry *all, int count, ExportWriter *writer, Refusal *refusal) {
    qsort(all, (size_t)count, sizeof *all, compare_ranked);
    for (int i = 0; i < count;) {
        bool is_removed = all[i].rank == REMOVAL;
        Entry kept = *all[i++].entry;
        while (i < count && compare_subjects(&kept, all[i].entry) == 0) {
            entry_merge(&kept, all[i++].entry);
        }
        // An entry that the format cannot hold, such as an endless score, is left out.
        if (!is_removed && !export_file_add(writer, kept, refusal) &&
            refusal->fault != FAULT_DAMAGED) {
            return false;
        }
    }
    return export_file_finish(writer, refusal);
}

bool entry_list_merge(const Entries *sources, int source_count, Entries removed,
                      bool (*is_wanted)(const Entry *), ExportWriter *writer, Refusal *refusal) {
    size_t most = (size_t)removed.count;
    for (int source = 0; source < source_count; source++) {
        most += (size_t)sources[source].count;
    }
    RankedEntry *all = malloc((most + 1) * sizeof *all);
    if (all == NULL) {
        return refuse_no_memory(refusal);
    }
    int count = 0;
    for (int source = 0; source <= source_count; source++) {
        Entries entries = source < source_count ? sources[source] : removed;
        for (int i = 0; i < entries.count; i++) {
            if (is_wanted(&entries.list[i])) {
                all[count] =
                    (RankedEntry){&entries.list[i], source < source_count ? count : REMOVAL};
                count++;
            }
        }
    }
    bool ok = write_merged(all, count, writer, refusal);
    free(all);
    return ok;
}
