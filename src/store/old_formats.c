#include "store/old_formats.h"

#include "engine/file/read.h"
#include "store/tally.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Finds the next comment whose first word is `word`, and takes all before that off `rest`. */
static bool find_comment(struct span *rest, const char *word, struct span *value)
{
    for (struct span before; span_split(rest, "#", &before);) {
        *value = (struct span){rest->start, strcspn(rest->start, "\r\n")};
        if (span_is(span_word(value), word))
            return true;
    }
    return false;
}

static char *comment_mark(struct buffer *text, struct span comment)
{
    char *mark = text->text + (comment.start - text->text);
    while (*mark != '#')
        mark--;
    return mark;
}

/* Returns the first word of the mark's line, or an empty span if no word precedes the mark. */
static struct span keyword_before(const struct buffer *text, const char *mark)
{
    struct span line = {mark, 0};
    for (; line.start > text->text && !strchr("\r\n", line.start[-1]); line.length++)
        line.start--;
    return span_word(&line);
}

/* If the level of logic is moved to a line of its own, `added_line` is set to that line. */
static struct buffer upgrade_game(struct span old, int *added_line)
{
    struct buffer text = {0};
    struct span value;
    int wasted = 0;
    buffer_add(&text, old);
    for (struct span rest = buffer_span(&text); find_comment(&rest, "wasted", &value);) {
        char *mark = comment_mark(&text, rest);
        if (keyword_before(&text, mark).length == 0 &&
            span_int(value, wasted, GAME_MAX_MOVES, &wasted))
            *mark = ' ';
    }
    for (struct span rest = buffer_span(&text); find_comment(&rest, "logic", &value);) {
        char *mark = comment_mark(&text, rest);
        if (!span_is(keyword_before(&text, mark), "operators") ||
            span_find(value, seek_logic_names, SEEK_LOGIC_COUNT) < 0)
            continue;
        *mark = '\n';
        struct lines lines = lines_of((struct span){text.text, (size_t)(mark - text.text)});
        while (lines_next(&lines))
            *added_line = lines.number + 1;
        break;
    }
    return text;
}

/* Version 1 did not note hints, but they alone made a game assisted with no move to show for it. */
static bool had_a_hint(const struct game *game, struct span text)
{
    for (int i = 0; i < game->move_count; i++)
        if (move_is_help(game->log[i].kind))
            return false;
    return game->assisted && read_version(text) == 1;
}

struct game *old_read_game(struct span text, struct fault *fault)
{
    int added_line = 0;
    struct buffer upgraded = upgrade_game(text, &added_line);
    struct game *game = read_game(buffer_span(&upgraded), fault);
    if (!game && fault && added_line > 0 && fault->line >= added_line)
        fault->line--;
    if (game)
        game->hinted |= had_a_hint(game, text);
    buffer_free(&upgraded);
    return game;
}

bool old_read_deal(struct span text, struct deal *deal)
{
    int added_line;
    struct buffer upgraded = upgrade_game(text, &added_line);
    const bool read = read_deal(buffer_span(&upgraded), deal);
    buffer_free(&upgraded);
    return read;
}

void old_upgrade_settings(struct buffer *text)
{
    struct span setting;
    for (struct span rest = buffer_span(text); find_comment(&rest, "+", &setting);) {
        char *mark = comment_mark(text, rest);
        struct span key;
        if (keyword_before(text, mark).length == 0 && span_split(&setting, "=", &key))
            memset(mark, ' ', (size_t)(rest.start + 1 - mark));
    }
}

void old_upgrade_summary(struct buffer *text)
{
    char *word = text->text ? strstr(text->text, "uncounted") : NULL;
    for (const char *ended = "    ended"; word && *ended; ended++)
        *word++ = *ended;
}

void old_add_bookmark(const char *stem, size_t most, struct buffer *label)
{
    if (label->length == 0)
        buffer_print(label, "\n");
    if (strchr(label->text, '\n') == label->text + label->length - 1) {
        disk_read(path_add(stem, ".place").text, most, label);
    }
}

void old_remove_files_beside(const char *stem)
{
    remove(path_add(stem, ".place").text);
    remove(path_add(stem, ".spoiled").text);
}

static bool add_totals(const char *file, struct buffer *baseline, int *damaged_line,
                       struct fault *fault)
{
    enum { MOST_BYTES = 1 << 20 };
    struct buffer text = {0};
    struct lines lines;
    const bool readable = (!disk_has(file) || disk_read(file, MOST_BYTES, &text) ||
                           fault_at(fault, 0, "%s", strerror(errno))) &&
                          lines_open(&lines, buffer_span(&text), fault);
    while (readable && lines_next(&lines)) {
        struct span counts = lines.rest;
        const struct span heading = span_word(&counts);
        struct tally tally;
        if (category_named(heading) ? !pairs_read(counts, tally_fields, &tally)
                                    : !span_is(heading, "peekabaa-results"))
            *damaged_line = lines.number;
        if (category_named(heading) && counts.length > 0)
            buffer_print(baseline, "baseline %.*s\n", (int)lines.rest.length, lines.rest.start);
    }
    buffer_free(&text);
    return readable;
}

bool old_read_results(const char *folder, struct buffer *baseline, int *damaged_line,
                      struct fault *fault)
{
    return add_totals(path_add(folder, "/results").text, baseline, damaged_line, fault) &&
           add_totals(path_add(folder, "/more-results").text, baseline, damaged_line, fault);
}

void old_add_stars(struct finish *finish)
{
    if (finish->won && finish->stars == 0 && finish->origin != ORIGIN_FILE &&
        finish->category->traits & EARNS_STARS)
        finish->stars = finish->assisted ? 1 : MOST_STARS;
}

int old_stars_of_tally(const struct tally *tally)
{
    return tally->won > 0 ? MOST_STARS : 0;
}
