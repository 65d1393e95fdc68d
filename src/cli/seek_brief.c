#include "cli/seek_brief.h"

#include "cli/listing.h"
#include "engine/seek/solving/odds.h"
#include "text/language.h"
#include "words/seek.h"

#include <stdio.h>

/*
 * Up to MOST_IN_FULL turned tiles are read out with their neighbours. More than MOST_READ_OUT are
 * only counted.
 */
enum { MOST_IN_FULL = 5, MOST_READ_OUT = 120 };

static struct seek_name name_of(const struct seek *seek, int tile)
{
    return seek_tile_name(seek->board.grid, tile);
}

static const char *word_for(const struct seek *seek, int tile)
{
    static const char *const digits[] = {"1", "2", "3", "4", "5", "6", "7", "8"};
    static const char *const words[] = {[SIDE_HIDDEN] = N_("hidden"),
                                        [SIDE_FLAG] = N_("flagged"),
                                        [SIDE_WRONG_FLAG] = N_("wrongly flagged"),
                                        [SIDE_NUMBER] = N_("blank"),
                                        [SIDE_SHY] = N_("shy"),
                                        [SIDE_GAP] = N_("no tile"),
                                        [SIDE_OPERATOR] = N_("operator"),
                                        [SIDE_FOUND] = N_("operator"),
                                        [SIDE_FATAL] = N_("fatal operator")};
    const enum seek_side side = seek_side_of(seek, tile);
    return side == SIDE_NUMBER && seek->numbers[tile] > 0 ? digits[seek->numbers[tile] - 1]
                                                          : tr(words[side]);
}

/* A stretch is a row or a column. If `before` is set, only tiles whose marks differ are in it. */
struct stretch {
    int first, step, count;
    const uint8_t *before;
};

static bool is_in(const struct seek *seek, struct stretch stretch, int tile)
{
    return tile < stretch.first + stretch.count * stretch.step &&
           (!stretch.before ||
            (stretch.before[tile] != seek->marks[tile] && seek_side_of(seek, tile) != SIDE_GAP));
}

/* A run of identical tiles is named by its two ends, but each number is read out. */
static void print_stretch(const struct seek *seek, struct stretch stretch)
{
    struct listing listing = {0};
    for (int i = 0; i < stretch.count; i++) {
        const int first = stretch.first + i * stretch.step;
        if (!is_in(seek, stretch, first))
            continue;
        const char *word = word_for(seek, first);
        const bool is_number = seek_side_of(seek, first) == SIDE_NUMBER && seek->numbers[first] > 0;
        int last = first;
        for (; !is_number && is_in(seek, stretch, last + stretch.step) &&
               word_for(seek, last + stretch.step) == word;
             i++)
            last += stretch.step;
        listing_add(&listing, last == first ? phrase("%s %s", name_of(seek, first).text, word)
                                            : phrase(tr("%s to %s %s"), name_of(seek, first).text,
                                                     name_of(seek, last).text, word));
    }
    listing_end(&listing, "\n");
}

static void print_changes(const struct seek *seek, const uint8_t *before)
{
    const struct seek_grid grid = seek->board.grid;
    for (int y = 0; y < grid.height; y++)
        print_stretch(seek, (struct stretch){y * grid.width, 1, grid.width, before});
}

static void print_neighbours(const struct seek *seek, int tile, enum seek_mark mark)
{
    static const char *const labels[] = {[SEEK_HIDDEN] = N_("Hidden:"),
                                         [SEEK_FLAGGED] = N_("Flagged:"),
                                         [SEEK_TURNED] = N_("Turned:")};
    const struct seek_neighbours around = seek_neighbours(seek->board.grid, tile);
    struct listing listing = {.label = tr(labels[mark]), .runs_on = true};
    for (int i = 0; i < around.count; i++) {
        const int next = around.tiles[i];
        if (seek->marks[next] != mark || seek_side_of(seek, next) == SIDE_GAP)
            continue;
        if (seek_side_of(seek, next) != SIDE_HIDDEN && seek_side_of(seek, next) != SIDE_FLAG)
            listing_add(&listing, phrase("%s %s", name_of(seek, next).text, word_for(seek, next)));
        else
            listing_add(&listing, phrase("%s", name_of(seek, next).text));
    }
    listing_end(&listing, full_stop());
}

static bool is_open_number(const struct seek *seek, int tile)
{
    return seek_side_of(seek, tile) == SIDE_NUMBER &&
           seek_count_around(seek, tile, SEEK_HIDDEN) > 0;
}

/* Flags are subtracted for the listener, who has enough to hold in mind. */
static struct phrase say_tile(const struct seek *seek, int tile)
{
    const struct seek_name name = name_of(seek, tile);
    const char *word = word_for(seek, tile);
    const int flags = seek_count_around(seek, tile, SEEK_FLAGGED);
    if (seek_side_of(seek, tile) == SIDE_GAP)
        return phrase(tr("There is no tile at %s."), name.text);
    if (!is_open_number(seek, tile) || flags == 0)
        return phrase(tr("%s is %s."), name.text, word);
    const int lacking = seek->numbers[tile] - flags;
    if (lacking > 0)
        return phrase(tr("%s is %s, and lacks %d."), name.text, word, lacking);
    return phrase(lacking == 0 ? tr("%s is %s, with enough flags.")
                               : tr("%s is %s, with too many flags."),
                  name.text, word);
}

/* Prints a tile, and then its neighbours, grouped by each mark up to `last`. */
static void print_tile(const struct seek *seek, int tile, enum seek_mark last)
{
    fputs(say_tile(seek, tile).text, stdout);
    for (int mark = SEEK_HIDDEN; mark <= (int)last; mark++)
        print_neighbours(seek, tile, (enum seek_mark)mark);
    putchar('\n');
}

static void print_open_numbers(const struct seek *seek)
{
    int count = 0;
    for (int tile = 0; tile < seek_tile_count(seek->board.grid); tile++) {
        if (is_open_number(seek, tile)) {
            print_tile(seek, tile, SEEK_FLAGGED);
            count++;
        }
    }
    if (count == 0)
        puts(tr("No number touches a hidden tile."));
}

void seek_print_left_to_flag(const struct seek *seek)
{
    if (seek->told.least == seek->told.most && seek->state == STATE_PLAYING)
        puts(phrase(tr("Left to flag: %d."), seek->told.least - seek->flags).text);
}

void seek_print_counts(const struct seek *seek)
{
    puts(phrase(tr("Operators: %s. Flags: %d."), say_operators(seek->told).text, seek->flags).text);
}

/* Prints the sum that `kind` and `index` pick, or every sum if `index` is negative. */
static void print_sums(const struct seek *seek, enum seek_sum_kind kind, int index)
{
    const struct seek_grid grid = seek->board.grid;
    const struct seek_sums *sums = &seek->board.sums;
    for (int i = 0; i < sums->count; i++) {
        if (index >= 0 && (sums->all[i].kind != kind || sums->all[i].index != index))
            continue;
        struct listing hidden = {.label = tr("Hidden:"), .runs_on = true};
        fputs(say_sum_state(seek, i).text, stdout);
        FOR_EACH_TILE_OF (tile, grid, sums, seek_tile_count(grid) + i)
            if (sums->all[i].kind == SUM_PATCH && seek->marks[tile] == SEEK_HIDDEN)
                listing_add(&hidden, phrase("%s", name_of(seek, tile).text));
        putchar('\n');
    }
}

void seek_print_sums(const struct seek *seek)
{
    print_sums(seek, SUM_PATCH, -1);
}

static void print_turned(const struct seek *seek, const uint8_t *before, int count)
{
    if (count > 1)
        puts(phrase(tr("Turned %d tiles."), count).text);
    if (count > MOST_READ_OUT)
        puts(tr("Type look numbers for those that touch a hidden tile."));
    else
        print_changes(seek, before);
}

void seek_summarize(const struct game *game, const struct player *player)
{
    (void)player;
    static const uint8_t all_hidden[SEEK_MAX_TILES];
    const struct seek *seek = &game->seek;
    seek_print_counts(seek);
    seek_print_left_to_flag(seek);
    puts(phrase(tr("The tiles go from a1 to %s."),
                name_of(seek, seek_tile_count(seek->board.grid) - 1).text)
             .text);
    print_turned(seek, all_hidden, seek->turned - seek->gaps);
    seek_print_sums(seek);
}

/* Also names the numbers that could now be chorded, which a listener cannot see at a glance. */
static void print_flag(const struct seek *seek, int tile)
{
    const bool flagged = seek->marks[tile] == SEEK_FLAGGED;
    printf(flagged ? tr("Flagged %s.") : tr("Unflagged %s."), name_of(seek, tile).text);
    const struct seek_neighbours around = seek_neighbours(seek->board.grid, tile);
    struct listing listing = {.label = tr("Enough flags now at"), .runs_on = true};
    for (int i = 0; flagged && i < around.count; i++) {
        const int next = around.tiles[i];
        if (is_open_number(seek, next) &&
            seek_count_around(seek, next, SEEK_FLAGGED) == seek->numbers[next])
            listing_add(&listing, phrase("%s", name_of(seek, next).text));
    }
    listing_end(&listing, full_stop());
    putchar('\n');
    seek_print_left_to_flag(seek);
}

uint8_t seek_appearance(const struct game *game, int tile)
{
    return game->seek.marks[tile];
}

void seek_report(const struct game *game, const struct player *player, const uint8_t *before)
{
    (void)player;
    const struct seek *seek = &game->seek;
    int changed = 0;
    int last = NO_TILE;
    for (int tile = 0; tile < seek_tile_count(seek->board.grid); tile++) {
        if (before[tile] != seek->marks[tile]) {
            changed++;
            last = tile;
        }
    }
    /* In the field, another guest may have reversed the move at once. */
    if (changed == 0)
        return;
    if (seek->marks[last] == SEEK_FLAGGED || before[last] == SEEK_FLAGGED) {
        print_flag(seek, last);
    } else if (seek->marks[last] == SEEK_HIDDEN) {
        print_changes(seek, before);
    } else if (changed <= MOST_IN_FULL && seek->state == STATE_PLAYING) {
        for (int tile = 0; tile <= last; tile++)
            if (before[tile] != seek->marks[tile])
                print_tile(seek, tile, SEEK_FLAGGED);
    } else {
        print_turned(seek, before, changed);
    }
}

const char *seek_answer(const struct game *game, const struct player *player, struct span query)
{
    (void)player;
    const struct seek *seek = &game->seek;
    const struct seek_grid grid = seek->board.grid;
    struct span which = query;
    const struct span word = span_word(&which);
    const int tile = seek_parse_tile(grid, query);
    if (tile != NO_TILE) {
        print_tile(seek, tile, SEEK_TURNED);
    } else if (span_is(query, "numbers")) {
        print_open_numbers(seek);
    } else if (span_is(query, "counts") && seek->board.sums.count > 0) {
        seek_print_sums(seek);
    } else if (span_is(word, "row")) {
        int row;
        if (!span_int(which, 1, grid.height, &row))
            return tr("There is no such row.");
        print_stretch(seek, (struct stretch){(row - 1) * grid.width, 1, grid.width, NULL});
        print_sums(seek, SUM_ROW, row - 1);
    } else if (span_is(word, "column")) {
        const int x = seek_parse_column(grid, which);
        if (x < 0)
            return tr("There is no such column.");
        print_stretch(seek, (struct stretch){x, grid.width, grid.height, NULL});
        print_sums(seek, SUM_COLUMN, x);
    } else {
        return tr("Look takes a tile of the board, row N, column X or numbers.");
    }
    return NULL;
}

static void print_tiles_at(const struct seek *seek, const double *chances, int percent,
                           const char *label)
{
    struct listing listing = {.label = label};
    for (int tile = 0; tile < seek_tile_count(seek->board.grid); tile++)
        if (seek->marks[tile] != SEEK_TURNED && seek_percent(chances[tile]) == percent)
            listing_add(&listing, phrase("%s", name_of(seek, tile).text));
    listing_end(&listing, "\n");
}

void seek_summarize_odds(const struct seek *seek, const double *chances)
{
    int least = 100;
    for (int tile = 0; tile < seek_tile_count(seek->board.grid); tile++)
        if (seek->marks[tile] != SEEK_TURNED)
            least = smaller(least, seek_percent(chances[tile]));
    print_tiles_at(seek, chances, least,
                   least == 0 ? tr("Safe:") : phrase(tr("Least risky, at %d%%:"), least).text);
    print_tiles_at(seek, chances, 100, tr("Operators:"));
}
