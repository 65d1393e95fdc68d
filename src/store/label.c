#include "store/label.h"

#include "store/old_formats.h"

#include <inttypes.h>

enum { LABEL_MAX_BYTES = 7 * SEEK_MAX_TILES };

bool label_write(const char *stem, const struct summary *summary, const struct game *game,
                 struct bookmark bookmark)
{
    struct buffer text = {0};
    summary_write(&text, summary);
    buffer_print(&text, "%d %d %" PRIu32 "\n%d", game->move_count, bookmark.cursor + 1,
                 bookmark.time_ms, game->annotations.flag_mode);
    for (int target = 0; target < setup_target_count(&game->setup); target++)
        if (game->annotations.pencilled[target])
            buffer_print(&text, " %d", target + 1);
    buffer_print(&text, "\n");
    /* One write replaces the label. Any remains of a longer label lie past the third line. */
    const bool written = disk_overwrite(path_add(stem, ".label").text, buffer_span(&text));
    buffer_free(&text);
    return written;
}

static struct buffer read_text(const char *stem)
{
    struct buffer text = {0};
    disk_read(path_add(stem, ".label").text, LABEL_MAX_BYTES, &text);
    return text;
}

bool label_read_summary(const char *stem, struct summary *summary)
{
    struct buffer text = read_text(stem);
    old_upgrade_summary(&text);
    const bool read = summary_parse(buffer_span(&text), summary);
    buffer_free(&text);
    return read;
}

static void read_annotations(struct span line, struct game *game)
{
    game->annotations = (struct annotations){.flag_mode = span_is(span_word(&line), "1")};
    for (int number; span_int(span_word(&line), 1, setup_target_count(&game->setup), &number);)
        game->annotations.pencilled[number - 1] = true;
}

static struct bookmark read_place(struct span line, const struct game *game)
{
    int moves;
    int cursor;
    uint64_t time_ms;
    if (span_int(span_word(&line), game->move_count, game->move_count, &moves) &&
        span_int(span_word(&line), 0, setup_target_count(&game->setup), &cursor) &&
        span_u64(line, &time_ms) && time_ms >= game_time_ms(game) && time_ms <= UINT32_MAX)
        return (struct bookmark){cursor - 1, (uint32_t)time_ms};
    return (struct bookmark){game_last_target(game), game_time_ms(game)};
}

struct bookmark label_read_bookmark(const char *stem, struct game *game)
{
    struct buffer text = read_text(stem);
    old_add_bookmark(stem, LABEL_MAX_BYTES, &text);
    struct span rest = buffer_span(&text);
    struct span summary;
    struct span place = span_of("");
    struct span annotations;
    if (span_split(&rest, "\n", &summary) && span_split(&rest, "\n", &place) &&
        span_split(&rest, "\n", &annotations))
        read_annotations(annotations, game);
    const struct bookmark bookmark = read_place(place, game);
    buffer_free(&text);
    return bookmark;
}
