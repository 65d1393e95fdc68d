#include "engine/file/read.h"

#include "engine/file/format.h"
#include "engine/file/keywords.h"
#include "engine/file/read_setup.h"

#include <string.h>

int read_target(const struct game *game, struct span word)
{
    return board_format_of(game->setup.deal.kind)->read_target(&game->setup, word);
}

static bool read_kinds(const struct game *game, struct span word, uint8_t *kinds)
{
    if (word.length != (size_t)setup_target_count(&game->setup) || word.length > MOVE_MAX_KINDS)
        return false;
    for (size_t card = 0; card < word.length; card++) {
        const char *digits = KIND_DIGITS;
        const char *digit = memchr(digits, ascii_lower(word.start[card]), sizeof KIND_DIGITS - 1);
        if (!digit)
            return false;
        kinds[card] = (uint8_t)(digit - digits);
    }
    return true;
}

static bool ends_in_time(struct span line)
{
    return line.length > 2 && span_is((struct span){line.start + line.length - 2, 2}, "ms");
}

static bool read_time(struct span word, uint32_t *time_ms)
{
    uint64_t value = 0;
    if (word.length > 0 &&
        (!ends_in_time(word) || !span_u64((struct span){word.start, word.length - 2}, &value)))
        return false;
    *time_ms = (uint32_t)value;
    return value <= UINT32_MAX;
}

/* Takes a move's target off `rest`. The name of a count in Seek has two words. */
static int take_target(const struct game *game, struct span *rest)
{
    const struct span first = span_word(rest);
    const int target = read_target(game, first);
    if (target != NO_TARGET)
        return target;
    struct span after = *rest;
    const struct span second = span_word(&after);
    if (second.length == 0 || ends_in_time(second))
        return NO_TARGET;
    *rest = after;
    return read_target(
        game, (struct span){first.start, (size_t)(second.start - first.start) + second.length});
}

static bool read_play_line(struct game *game, struct span line, int number, struct fault *fault)
{
    struct span rest = line;
    const struct span word = span_word(&rest);
    if (!check_play_keyword(word, number, fault))
        return false;
    const int kind = span_find(word, move_names, MOVE_KINDS);

    uint8_t kinds[MOVE_MAX_KINDS];
    struct move move = {.kinds = kinds};
    if (kind >= 0 && move_has_target((enum move_kind)kind))
        move.target = take_target(game, &rest);
    if (kind == MOVE_SHUFFLE && !read_kinds(game, span_word(&rest), kinds))
        return fault_at(fault, number, "shuffle needs a hexadecimal digit for each card");
    if (span_is(word, NOTE_WASTED) &&
        !span_int(span_word(&rest), game->wasted, GAME_MAX_MOVES, &game->wasted))
        return fault_at(fault, number, "wasted needs the count of wasted clicks so far");
    if (!read_time(rest, &move.time_ms))
        return fault_at(fault, number, "expected a time such as 1500ms, not '%s'",
                        span_quote(rest).text);
    if (kind < 0) {
        game->assisted |= span_is(word, NOTE_ASSISTED) || span_is(word, NOTE_HINTED);
        game->hinted |= span_is(word, NOTE_HINTED);
        game->came_ended |= span_is(word, NOTE_COUNTED);
        return true;
    }
    move.kind = (enum move_kind)kind;
    const enum refusal refusal = game_move(game, move);
    return refusal == ACCEPTED ||
           fault_at(fault, number, "%s: %s", span_quote(line).text, refusal_text(refusal));
}

static bool read_play(struct game *game, struct lines *lines, struct fault *fault)
{
    while (lines_next(lines)) {
        const bool torn = game->id != 0 && !lines->terminated && !ends_in_time(lines->rest);
        if (!torn && !read_play_line(game, lines->rest, lines->number, fault))
            return false;
    }
    return true;
}

/* Counting moves is quick but playing them may be slow, so the limit is checked first. */
static bool check_length(struct lines lines, struct fault *fault)
{
    for (int moves = 0; lines_next(&lines);) {
        moves += span_find(span_word(&lines.rest), move_names, MOVE_KINDS) >= 0;
        if (moves > GAME_MAX_MOVES)
            return fault_at(fault, lines.number, "a game holds at most 200,000 moves");
    }
    return true;
}

static bool has_prop(struct lines lines)
{
    while (lines_next(&lines)) {
        const int kind = span_find(span_word(&lines.rest), move_names, MOVE_KINDS);
        if (kind == MOVE_ASIDE || kind == MOVE_SHUFFLE || kind == MOVE_REVIVE)
            return true;
    }
    return false;
}

struct game *read_game(struct span text, struct fault *fault)
{
    struct lines lines;
    struct setup setup;
    uint64_t id;
    if (!lines_open(&lines, text, fault) || !read_setup(&lines, &setup, &id, fault) ||
        !check_length(lines, fault))
        return NULL;
    /* A homemade pen had props in version 1.2, and a game that used one must still open. */
    if (setup.deal.mode == MODE_PUZZLE && setup.deal.origin == ORIGIN_FILE && has_prop(lines))
        setup.deal.mode = MODE_FAIR;
    struct game *game = game_new(&setup);
    game->id = id;
    if (read_play(game, &lines, fault))
        return game;
    game_free(game);
    return NULL;
}

void read_more_moves(struct game *game, struct span text)
{
    struct lines lines = lines_of(text);
    read_play(game, &lines, NULL);
}

bool read_deal(struct span text, struct deal *deal)
{
    struct lines lines = lines_of(text);
    struct setup setup;
    uint64_t id;
    if (!read_setup(&lines, &setup, &id, NULL))
        return false;
    *deal = setup.deal;
    return true;
}

uint64_t read_version(struct span text)
{
    struct lines lines = lines_of(text);
    return lines_next(&lines) ? version_in(lines.rest) : 0;
}
