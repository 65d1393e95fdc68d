#include "engine/file/read_setup.h"

#include "engine/category.h"
#include "engine/file/keywords.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const repeated_keywords[] = {"row", "card", "count", "patch", "asleep"};
static const char *const version_3_keywords[] = {"count", "patch", "slot", "asleep"};
static const char *const bare_keywords[] = {"classic", "daily", "end"};

static bool is_among(const char *keyword, const char *const keywords[], int count)
{
    return span_find(span_of(keyword), keywords, count) >= 0;
}

static bool check_first_line(struct lines *lines, struct clauses *clauses)
{
    struct fault *fault = clauses->fault;
    if (!lines_next(lines))
        return fault_at(fault, 1, "the file is empty");
    const uint64_t version = version_in(lines->rest);
    if (version == 0)
        return fault_at(fault, lines->number, "a game file begins with 'peekabaa 1'");
    if (version > GAME_FILE_VERSION)
        return fault_at(fault, lines->number, "format version %" PRIu64 " needs a newer peekabaa",
                        version);
    clauses->version = (int)version;
    return true;
}

static bool add_clause(struct clauses *clauses, struct clause clause)
{
    if (clauses->version < 3 &&
        is_among(clause.keyword, version_3_keywords, COUNT_OF(version_3_keywords)))
        return fault_at(clauses->fault, clause.line, "%s needs a file that begins 'peekabaa 3'",
                        clause.keyword);
    if (!is_among(clause.keyword, repeated_keywords, COUNT_OF(repeated_keywords)) &&
        clauses_get(clauses, clause.keyword).line > 0)
        return fault_at(clauses->fault, clause.line, "%s is given twice", clause.keyword);
    if (clause.value.length > 0 && is_among(clause.keyword, bare_keywords, COUNT_OF(bare_keywords)))
        return clauses_refuse(clauses, clause, "no value");
    clauses->all =
        reserve(clauses->all, &clauses->capacity, (size_t)clauses->count + 1, sizeof *clauses->all);
    clauses->all[clauses->count++] = clause;
    return true;
}

static bool gather(struct clauses *clauses, struct lines *lines)
{
    clauses->last_line = lines->number;
    for (struct lines ahead = *lines; lines_next(&ahead);) {
        const struct span word = span_word(&ahead.rest);
        const char *keyword = board_keyword(word);
        clauses->last_line = ahead.number;
        if (!keyword)
            return check_play_keyword(word, ahead.number, clauses->fault);
        if (!add_clause(clauses, (struct clause){keyword, ahead.rest, ahead.number}))
            return false;
        *lines = ahead;
        if (span_is(word, "end"))
            break;
    }
    return true;
}

static bool read_kind(const struct clauses *clauses, struct deal *deal)
{
    const struct clause game = clauses_get(clauses, "game");
    if (!game.line)
        return fault_at(clauses->fault, clauses->last_line,
                        "'game seek' or 'game sheep' is missing");
    const int kind = span_find(game.value, game_kind_names, GAME_KINDS);
    if (kind < 0)
        return clauses_refuse(clauses, game, "seek or sheep");
    const struct board_format *format = board_format_of((enum game_kind)kind);
    for (const struct clause *clause = clauses->all; clause < clauses->all + clauses->count;
         clause++)
        if (!is_among(clause->keyword, format->keywords, format->keyword_count) &&
            !is_shared_keyword(clause->keyword))
            return fault_at(clauses->fault, clause->line, "%s does not belong in a game of %s",
                            clause->keyword, game_kind_names[kind]);
    *deal = deal_default((enum game_kind)kind);
    return true;
}

static bool read_number(const struct clauses *clauses, const char *keyword, uint64_t *number)
{
    const struct clause clause = clauses_get(clauses, keyword);
    return !clause.line || span_u64(clause.value, number) ||
           clauses_refuse(clauses, clause, "a number from 0 to 18446744073709551615");
}

static bool read_puzzle(const struct clauses *clauses, struct deal *deal)
{
    const struct clause clause = clauses_get(clauses, board_format_of(deal->kind)->puzzle);
    const int grade = span_find(clause.value, grade_names, GRADES);
    const int count = category_journey_count(deal->kind);
    int number = 0;
    if (!clause.line)
        return true;
    if (clause.value.length > 0 && grade < 0 && !span_int(clause.value, 1, count, &number)) {
        char expected[48];
        snprintf(expected, sizeof expected, "a grade, or a number from 1 to %d", count);
        return clauses_refuse(clauses, clause, expected);
    }
    deal->mode = deal->mode == MODE_DAILY && grade >= 0 ? MODE_DAILY_PUZZLE : MODE_PUZZLE;
    deal->recipe.grade = (enum grade)(GRADE_EASY + grade);
    /* A file from elsewhere could claim any journey number for any board, so it gets none. */
    deal->journey_number = deal->origin == ORIGIN_FILE ? 0 : number;
    return true;
}

static bool read_ideas(const struct clauses *clauses, struct deal *deal)
{
    const struct clause clause = clauses_get(clauses, "with");
    const unsigned possible = deal_possible_ideas(deal->kind);
    deal->recipe.names_ideas = clause.line > 0;
    return !clause.line || ideas_parse(clause.value, possible, &deal->recipe.ideas) ||
           clauses_refuse(clauses, clause, "none, or this game's ideas with commas");
}

/* Only the title's bytes are limited here, since the engine does not know character widths. */
static bool read_title(const struct clauses *clauses, struct deal *deal)
{
    const struct clause clause = clauses_get(clauses, "title");
    if (!clause.line)
        return true;
    if (clause.value.length > TITLE_MOST_BYTES ||
        memchr(clause.value.start, '\0', clause.value.length))
        return clauses_refuse(clauses, clause, TITLE_EXPECTED);
    memcpy(deal->title, clause.value.start, clause.value.length);
    for (char *tab = strchr(deal->title, '\t'); tab; tab = strchr(tab, '\t'))
        *tab = ' ';
    return true;
}

static bool read_provenance(const struct clauses *clauses, struct deal *deal, uint64_t *id)
{
    for (int mode = 0; mode < MODE_COUNT; mode++)
        if (deal_modes[mode].word && !deal_modes[mode].is_puzzle &&
            clauses_get(clauses, deal_modes[mode].word).line)
            deal->mode = (enum deal_mode)mode;
    deal->seeded = clauses_get(clauses, "seed").line > 0;
    if (!read_number(clauses, "seed", &deal->seed) || !read_number(clauses, "id", id))
        return false;
    const struct clause clause = clauses_get(clauses, "origin");
    const int origin = span_find(clause.value, origin_names, COUNT_OF(origin_names));
    deal->origin = origin < 0 ? ORIGIN_FILE : (enum origin)origin;
    return origin >= 0 || !clause.line ||
           clauses_refuse(clauses, clause, "fresh, seed, file or retry");
}

/* A file with a `holds` line was cut short unless it has that many lines and an `end`. */
static bool check_whole(const struct clauses *clauses, const struct board_format *format)
{
    const struct clause holds = clauses_get(clauses, "holds");
    if (!holds.line)
        return true;
    const int found = clauses_count(clauses, format->repeated);
    struct span rest = holds.value;
    int promised;
    if (!span_int(span_word(&rest), 0, INT32_MAX, &promised) || !span_is(rest, format->unit)) {
        char expected[32];
        snprintf(expected, sizeof expected, "'N %s'", format->unit);
        return clauses_refuse(clauses, holds, expected);
    }
    if (found != promised)
        return fault_at(clauses->fault, clauses->last_line,
                        "the file should hold %d %s, but has %d", promised, format->unit, found);
    return clauses_get(clauses, "end").line ||
           fault_at(clauses->fault, clauses->last_line, "the board is cut short of its 'end'");
}

bool read_setup(struct lines *lines, struct setup *setup, uint64_t *id, struct fault *fault)
{
    struct clauses clauses = {.fault = fault};
    struct deal *deal = &setup->deal;
    memset(setup, 0, sizeof *setup);
    setup->dealt = true;
    *id = 0;
    const bool good =
        check_first_line(lines, &clauses) && gather(&clauses, lines) && read_kind(&clauses, deal) &&
        check_whole(&clauses, board_format_of(deal->kind)) && read_provenance(&clauses, deal, id) &&
        read_puzzle(&clauses, deal) && read_ideas(&clauses, deal) && read_title(&clauses, deal) &&
        board_format_of(deal->kind)->read(&clauses, setup);
    free(clauses.all);
    return good;
}
