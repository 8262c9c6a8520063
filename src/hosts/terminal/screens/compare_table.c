#include "hosts/terminal/screens/compare_table.h"

#include "hosts/terminal/terminal.h"
#include "platform/words.h"

#include <string.h>

enum {
    NOTHING = -1,
    LEAST_NAME_COLUMNS = 3,
    SNUG_COLUMNS = 36, // a wider table spreads its columns out
};

// The facts that have a heading. A word, such as a spin, is already part of the move's name.
static bool is_column(const Fact *fact) {
    return strcmp(fact->name, "spin") != 0 && has_words("column", fact->name);
}

static void fill_row(CompareTable *table, const Game *game, Outcome *outcome, CompareRow *row) {
    // The names of moves with hold leave no room for the points.
    if (!game_has_button(game, BUTTON_HOLD)) {
        facts_add_number(&outcome->facts, "score", outcome->points);
    }
    *row = (CompareRow){outcome->move, outcome->legal, outcome->legal && outcome->after.over, {0}};
    int column = 0;
    for (int i = 0; i < outcome->facts.count && column < MAX_COLUMNS; i++) {
        const Fact *fact = &outcome->facts.list[i];
        if (is_column(fact)) {
            table->columns[column] = fact->name;
            table->is_flag[column] = fact->type != FACT_NUMBER;
            row->values[column++] = fact->type == FACT_NOTHING ? NOTHING : fact->number;
        }
    }
    table->column_count = column;
}

static bool comes_before(const CompareTable *table, const CompareRow *a, const CompareRow *b) {
    if (table->sorted_by == 0) {
        return false;
    }
    int column = table->sorted_by - 1;
    const char *name = table->columns[column];
    bool less_is_better = strcmp(name, "height") == 0 || strcmp(name, "holes") == 0;
    return less_is_better ? a->values[column] < b->values[column]
                          : a->values[column] > b->values[column];
}

void compare_table_fill(CompareTable *table, const Play *play) {
    Comparison comparison;
    compare_begin(&comparison, play->game, &play->position);
    if (table->swapped) {
        compare_keep_swaps(&comparison);
    }
    table->chosen = 0;
    table->row_count = play->halted || !table->is_open ? 0 : comparison.row_count;
    for (int count = 0; count < table->row_count; count++) {
        Outcome outcome;
        CompareRow row;
        compare_row(&comparison, count, &outcome);
        fill_row(table, play->game, &outcome, &row);
        int at = count;
        for (; at > 0 && comes_before(table, &row, &table->rows[at - 1]); at--) {
            table->rows[at] = table->rows[at - 1];
        }
        table->rows[at] = row;
    }
}

void compare_table_steer(CompareTable *table, const Play *play, Key key) {
    key = keys_in_menu(key);
    table->chosen = key_steps(key, table->chosen, table->row_count);
    if (key == ARROW_LEFT || key == ARROW_RIGHT) {
        int orders = table->column_count + 1;
        table->sorted_by = (table->sorted_by + (key == ARROW_RIGHT ? 1 : orders - 1)) % orders;
        compare_table_fill(table, play);
    }
}

const CompareRow *compare_table_chosen(const CompareTable *table, const Game *game) {
    return game->motion != NULL && table->row_count > 0 ? &table->rows[table->chosen] : NULL;
}

static Words describe(const CompareTable *table, const CompareRow *row, int column,
                      Language language) {
    int64_t value = row->values[column];
    if (value == NOTHING || !row->legal) {
        return words_printf("–");
    }
    return table->is_flag[column] ? words_printf("%s", say(language, value != 0 ? "yes" : "no"))
                                  : words_printf("%s", number_name(value).text);
}

static int column_width(const CompareTable *table, int column, Language language) {
    int width = text_width(say_named(language, "column", table->columns[column]));
    for (int i = 0; i < table->row_count; i++) {
        if (!table->is_flag[column]) {
            width = max_int(width, (int)strlen(number_name(table->rows[i].values[column]).text));
        }
    }
    return width + 1;
}

// Takes a column from the right of a line.
static Rect take_cell(Rect *line, int width) {
    line->width -= width;
    return (Rect){line->x + line->width, line->y, width, 1};
}

static void write_heading(const CompareTable *table, const int *widths, Pen *pen) {
    Language language = pen->canvas->look.language;
    Rect line = pen_take_line(pen);
    for (int column = table->column_count - 1; column >= 0; column--) {
        canvas_text(pen->canvas, take_cell(&line, widths[column]), ALIGN_RIGHT,
                    say_named(language, "column", table->columns[column]),
                    column + 1 == table->sorted_by ? chosen_style() : in(SOFT));
    }
    canvas_text(pen->canvas, line, ALIGN_LEFT, say(language, "column.move"), in(SOFT));
}

static void write_row(const CompareTable *table, const CompareRow *row, const int *widths,
                      const Session *session, Pen *pen) {
    Language language = pen->canvas->look.language;
    bool is_chosen = row == compare_table_chosen(table, session->setup.game);
    Style usual = is_chosen ? chosen_style() : in(row->legal ? PAPER : MUTED);
    Rect line = pen_take_line(pen);
    canvas_fill(pen->canvas, line, ' ', usual);
    for (int column = table->column_count - 1; column >= 0; column--) {
        canvas_text(pen->canvas, take_cell(&line, widths[column]), ALIGN_RIGHT,
                    describe(table, row, column, language).text,
                    is_chosen || row->values[column] > 0 ? usual : in(MUTED));
    }
    Words name = say_move(language, &session->run.play, &session->view, row->move);
    Words label = words_printf("%s%s", name.text, row->loses ? " !" : "");
    canvas_text(pen->canvas, line, ALIGN_LEFT, label.text,
                row->loses && !is_chosen ? in(ALARM) : usual);
}

void compare_table_write(const CompareTable *table, const Session *session, Pen *pen,
                         int spare_lines) {
    Language language = pen->canvas->look.language;
    int widths[MAX_COLUMNS] = {0};
    int total = 0;
    int padding = max_int(pen->room.width - SNUG_COLUMNS, 0) / MAX_COLUMNS;
    for (int column = 0; column < table->column_count; column++) {
        widths[column] = column_width(table, column, language) + padding;
        total += widths[column];
    }
    // In a narrow panel, the last column gives way to the names of the moves.
    if (pen->room.width - total < LEAST_NAME_COLUMNS && table->column_count > 0) {
        widths[table->column_count - 1] = 0;
    }
    write_heading(table, widths, pen);
    int room = pen->room.height - spare_lines;
    int first = list_first_shown(table->chosen, table->row_count, room);
    for (int i = first; i < min_int(first + room, table->row_count); i++) {
        write_row(table, &table->rows[i], widths, session, pen);
    }
}
