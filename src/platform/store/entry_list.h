// Lists of entries as the files keep them: in order, and with each subject once.
#pragma once

#include "formats/export.h"

typedef struct {
    const Entry *list;
    int count;
} Entries;

// Null if there is no entry with that subject.
const Entry *entry_list_find(const ExportFile *file, const Entry *subject);

// Merges the entries of `sources` that `is_wanted`, the earlier source first, without the subjects
// of `removed`. Free the writer's text either way.
bool entry_list_merge(const Entries *sources, int source_count, Entries removed,
                      bool (*is_wanted)(const Entry *), ExportWriter *writer, Refusal *refusal);
