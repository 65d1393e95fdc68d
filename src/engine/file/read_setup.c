#include "engine/file/read_setup.h"

#include "engine/file/format.h"

#include <string.h>

enum key {
    KEY_GAME,
    KEY_HOLDS,
    KEY_ID,
    KEY_ORIGIN,
    KEY_SEED,
    KEY_CLASSIC,
    KEY_DAILY,
    KEY_END,
    KEY_SIZE, /* from here, Seek's */
    KEY_OPERATORS,
    KEY_START,
    KEY_FIRST,
    KEY_ROW,
    KEY_LEVEL, /* from here, Sheep's */
    KEY_CARD,
    KEY_SOLUTION,
    KEY_COUNT
};

static const char *const key_names[KEY_COUNT] = {
    "game", "holds",     "id",    "origin", "seed", "classic", "daily", "end",
    "size", "operators", "start", "first",  "row",  "level",   "card",  "solution"};

/* Keywords may come in any order, so their values are gathered first and understood afterwards. */
struct entry {
    int line; /* 0 if the file lacks it */
    struct span value;
};

struct reader {
    struct entry entries[KEY_COUNT];
    struct entry rows[SEEK_MAX_SIDE];
    int row_count;
    int last_line;
    struct setup *setup;
    struct fault *fault;
};

static bool refuse(const struct reader *reader, enum key key, const char *expected)
{
    const struct entry entry = reader->entries[key];
    return fault_at(reader->fault, entry.line, "%s needs %s, not '%s'", key_names[key], expected,
                    span_quote(entry.value).text);
}

static bool read_version(struct lines *lines, struct fault *fault)
{
    if (!lines_next(lines))
        return fault_at(fault, 1, "the file is empty");
    uint64_t version;
    if (!span_is(span_word(&lines->rest), "peekabaa") || !span_u64(lines->rest, &version) ||
        version == 0)
        return fault_at(fault, lines->number, "a game file begins with 'peekabaa 1'");
    if (version > GAME_FILE_VERSION)
        return fault_at(fault, lines->number, "format version %s needs a newer peekabaa",
                        span_quote(lines->rest).text);
    return true;
}

static bool add_card(struct reader *reader, struct span rest)
{
    enum { LAST_PLACE = SHEEP_MAX_SIDE - SHEEP_CARD_SIDE };
    struct sheep_pile *pile = &reader->setup->pile;
    int x;
    int y;
    int kind;
    if (pile->count == SHEEP_MAX_CARDS)
        return fault_at(reader->fault, reader->last_line, "a pile holds at most 1,000 cards");
    if (!span_int(span_word(&rest), 0, LAST_PLACE, &x) ||
        !span_int(span_word(&rest), 0, LAST_PLACE, &y) ||
        !span_int(rest, 0, SHEEP_KINDS - 1, &kind))
        return refuse(reader, KEY_CARD, "X and Y from 0 to 97 and a kind from 0 to 15");
    pile->cards[pile->count++] = (struct sheep_card){(uint8_t)x, (uint8_t)y, (uint8_t)kind};
    return true;
}

static bool gather_line(struct reader *reader, enum key key, struct entry entry)
{
    if (reader->entries[key].line > 0 && key != KEY_ROW && key != KEY_CARD)
        return fault_at(reader->fault, entry.line, "%s is given twice", key_names[key]);
    reader->entries[key] = entry;
    if (key == KEY_CARD)
        return add_card(reader, entry.value);
    if (key == KEY_ROW) {
        if (reader->row_count == SEEK_MAX_SIDE)
            return fault_at(reader->fault, entry.line, "a board has at most 100 rows");
        reader->rows[reader->row_count++] = entry;
    }
    const bool bare = key == KEY_CLASSIC || key == KEY_DAILY || key == KEY_END;
    return !bare || entry.value.length == 0 || refuse(reader, key, "no value");
}

bool check_play_keyword(struct span word, int line, struct fault *fault)
{
    if (span_find(word, move_names, MOVE_KINDS) >= 0 || span_is(word, NOTE_ASSISTED) ||
        span_is(word, NOTE_COUNTED))
        return true;
    if (span_is(word, "peekabaa"))
        return fault_at(fault, line, "a second game begins here; a file holds one");
    if (span_find(word, key_names, KEY_COUNT) >= 0)
        return fault_at(fault, line, "%s belongs to the board, before its end and any move",
                        span_quote(word).text);
    return fault_at(fault, line, "unknown keyword '%s'", span_quote(word).text);
}

static bool gather(struct reader *reader, struct lines *lines)
{
    reader->last_line = lines->number;
    for (struct lines ahead = *lines; !reader->entries[KEY_END].line && lines_next(&ahead);) {
        const struct span word = span_word(&ahead.rest);
        const int key = span_find(word, key_names, KEY_COUNT);
        reader->last_line = ahead.number;
        if (key < 0)
            return check_play_keyword(word, ahead.number, reader->fault);
        if (!gather_line(reader, (enum key)key, (struct entry){ahead.number, ahead.rest}))
            return false;
        *lines = ahead;
    }
    return true;
}

static bool read_kind(struct reader *reader)
{
    if (!reader->entries[KEY_GAME].line)
        return fault_at(reader->fault, reader->last_line, "'game seek' or 'game sheep' is missing");
    const int kind = span_find(reader->entries[KEY_GAME].value, game_kind_names, GAME_KINDS);
    if (kind < 0)
        return refuse(reader, KEY_GAME, "seek or sheep");
    for (int key = KEY_SIZE; key < KEY_COUNT; key++)
        if (reader->entries[key].line && (key >= KEY_LEVEL) != (kind == GAME_SHEEP))
            return fault_at(reader->fault, reader->entries[key].line,
                            "%s does not belong in a game of %s", key_names[key],
                            game_kind_names[kind]);
    reader->setup->deal = deal_default((enum game_kind)kind);
    return true;
}

static bool read_provenance(struct reader *reader, uint64_t *id)
{
    const struct entry *entries = reader->entries;
    struct deal *deal = &reader->setup->deal;
    deal->classic = entries[KEY_CLASSIC].line > 0;
    deal->daily = entries[KEY_DAILY].line > 0;
    deal->seeded = entries[KEY_SEED].line > 0;
    if (deal->seeded && !span_u64(entries[KEY_SEED].value, &deal->seed))
        return refuse(reader, KEY_SEED, "a number from 0 to 18446744073709551615");
    if (entries[KEY_ID].line && !span_u64(entries[KEY_ID].value, id))
        return refuse(reader, KEY_ID, "a number from 0 to 18446744073709551615");
    const int origin = span_find(entries[KEY_ORIGIN].value, origin_names, COUNT_OF(origin_names));
    if (entries[KEY_ORIGIN].line && origin < 0)
        return refuse(reader, KEY_ORIGIN, "fresh, seed, file or retry");
    deal->origin = origin < 0 ? ORIGIN_FILE : (enum origin)origin;
    return true;
}

/* A file that says what it holds must hold just that and reach its end, or it was cut. */
static bool check_whole(const struct reader *reader)
{
    if (!reader->entries[KEY_HOLDS].line)
        return true;
    const bool is_seek = reader->setup->deal.kind == GAME_SEEK;
    const char *unit = is_seek ? "rows" : "cards";
    const int found = is_seek ? reader->row_count : reader->setup->pile.count;
    struct span rest = reader->entries[KEY_HOLDS].value;
    int promised;
    if (!span_int(span_word(&rest), 0, INT32_MAX, &promised) || !span_is(rest, unit))
        return refuse(reader, KEY_HOLDS, is_seek ? "'N rows'" : "'N cards'");
    if (found != promised)
        return fault_at(reader->fault, reader->last_line, "the file should hold %d %s, but has %d",
                        promised, unit, found);
    if (!reader->entries[KEY_END].line)
        return fault_at(reader->fault, reader->last_line, "the board is cut short of its 'end'");
    return true;
}

static bool read_tile(const struct reader *reader, enum key key, int *tile)
{
    *tile = seek_parse_tile(reader->setup->deal.grid, reader->entries[key].value);
    return !reader->entries[key].line || *tile != NO_TILE ||
           refuse(reader, key, "a tile of the board, such as a1");
}

static bool read_rows(const struct reader *reader)
{
    struct seek_board *board = &reader->setup->board;
    const struct seek_grid grid = reader->setup->deal.grid;
    board->grid = grid;
    for (int y = 0; y < reader->row_count; y++) {
        const struct entry row = reader->rows[y];
        if (y == grid.height)
            return fault_at(reader->fault, row.line, "the board has only %d rows", grid.height);
        for (size_t x = 0; x < row.value.length; x++)
            if (row.value.start[x] != '.' && row.value.start[x] != '*')
                return fault_at(reader->fault, row.line, "a row is made of . and *, not '%s'",
                                span_quote((struct span){row.value.start + x, 1}).text);
        if (row.value.length != (size_t)grid.width)
            return fault_at(reader->fault, row.line, "the row has %zu tiles, but the width is %d",
                            row.value.length, grid.width);
        for (int x = 0; x < grid.width; x++)
            board->hides[y * grid.width + x] = row.value.start[x] == '*';
    }
    if (reader->row_count < grid.height)
        return fault_at(reader->fault, reader->last_line, "rows are missing: %d of %d are here",
                        reader->row_count, grid.height);
    return true;
}

static bool check_operators(const struct reader *reader)
{
    struct deal *deal = &reader->setup->deal;
    const int count = seek_operator_count(&reader->setup->board);
    const int line = reader->entries[KEY_OPERATORS].line;
    if (count == seek_tile_count(deal->grid))
        return fault_at(reader->fault, reader->entries[KEY_ROW].line, "no tile is safe");
    if (!line)
        deal->operators = (struct seek_range){count, count};
    if (count < deal->operators.least || count > deal->operators.most)
        return fault_at(reader->fault, line, "operators says %s, but the rows hide %d",
                        seek_range_name(deal->operators).text, count);
    return true;
}

static bool deal_from_seed(const struct reader *reader)
{
    const struct deal deal = reader->setup->deal;
    if (setup_deal(reader->setup, &deal) == SEEK_DEALT)
        return true;
    return fault_at(reader->fault, reader->entries[KEY_SEED].line,
                    "no board can be dealt with this size and these operators");
}

static bool read_seek(const struct reader *reader)
{
    const struct entry *entries = reader->entries;
    struct setup *setup = reader->setup;
    struct deal *deal = &setup->deal;
    if (!entries[KEY_SIZE].line)
        return fault_at(reader->fault, reader->last_line, "the size is missing");
    if (!seek_parse_grid(entries[KEY_SIZE].value, &deal->grid))
        return refuse(reader, KEY_SIZE, "WxH, each from 1 to 100");
    if (entries[KEY_OPERATORS].line &&
        !seek_parse_range(entries[KEY_OPERATORS].value, &deal->operators))
        return refuse(reader, KEY_OPERATORS, "N or MIN-MAX, up to 10000");
    if (!read_tile(reader, KEY_START, &deal->start) || !read_tile(reader, KEY_FIRST, &setup->first))
        return false;
    if (deal->start != NO_TILE && setup->first != NO_TILE)
        return fault_at(reader->fault, entries[KEY_FIRST].line, "first cannot go with start");
    if (reader->row_count == 0 && deal->seeded && entries[KEY_OPERATORS].line)
        return deal_from_seed(reader);
    return read_rows(reader) && check_operators(reader);
}

static bool read_sheep(const struct reader *reader)
{
    const struct entry *entries = reader->entries;
    struct setup *setup = reader->setup;
    setup->deal.level = 0;
    if (entries[KEY_LEVEL].line &&
        !span_int(entries[KEY_LEVEL].value, 1, SHEEP_LEVELS, &setup->deal.level))
        return refuse(reader, KEY_LEVEL, "a number from 1 to 10");
    if (setup->pile.count == 0)
        return fault_at(reader->fault, reader->last_line, "the pile has no cards");

    struct sheep_line *solution = &setup->solution;
    for (struct span rest = entries[KEY_SOLUTION].value; rest.length > 0;) {
        int number;
        if (solution->length == setup->pile.count ||
            !span_int(span_word(&rest), 1, setup->pile.count, &number))
            return refuse(reader, KEY_SOLUTION, "numbers of the pile's cards");
        solution->cards[solution->length++] = (int16_t)(number - 1);
    }
    return true;
}

bool read_setup(struct lines *lines, struct setup *setup, uint64_t *id, struct fault *fault)
{
    struct reader reader = {.setup = setup, .fault = fault};
    memset(setup, 0, sizeof *setup);
    setup->dealt = true;
    setup->first = NO_TILE;
    *id = 0;
    if (!read_version(lines, fault) || !gather(&reader, lines) || !read_kind(&reader) ||
        !check_whole(&reader) || !read_provenance(&reader, id))
        return false;
    return setup->deal.kind == GAME_SEEK ? read_seek(&reader) : read_sheep(&reader);
}
