#include "engine/file/write.h"

#include "engine/file/format.h"

#include <inttypes.h>

void write_puzzle(struct buffer *out, const struct deal *deal)
{
    if (!deal_is_puzzle(deal))
        return;
    buffer_print(out, "%s", board_format_of(deal->kind)->puzzle);
    if (deal->journey_number > 0)
        buffer_print(out, " %d", deal->journey_number);
    else if (deal->recipe.grade != NO_GRADE)
        buffer_print(out, " %s", grade_names[deal->recipe.grade - GRADE_EASY]);
    buffer_print(out, "\n");
    if (deal->recipe.names_ideas)
        buffer_print(out, "with %s\n", ideas_name(deal->recipe.ideas).text);
}

void write_setup(struct buffer *out, const struct setup *setup, uint64_t id)
{
    const struct deal *deal = &setup->deal;
    const struct board_format *format = board_format_of(deal->kind);
    /* Other programs may read a board that is not a save, and may know only version 1. */
    const int version = larger(format->first_version(setup), id != 0 ? SAVE_VERSION : 1);
    buffer_print(out, "peekabaa %d\ngame %s\n", version, game_kind_names[deal->kind]);
    /* `holds` comes early, so that a reader notices if the file is cut anywhere after it. */
    buffer_print(out, "holds %d %s\n", format->line_count(setup), format->unit);
    if (id != 0)
        buffer_print(out, "id %" PRIu64 "\norigin %s\n", id, origin_names[deal->origin]);
    if (deal->seeded)
        buffer_print(out, "seed %" PRIu64 "\n", deal->seed);
    if (deal_modes[deal->mode].word)
        buffer_print(out, "%s\n", deal_modes[deal->mode].word);
    if (deal->title[0])
        buffer_print(out, "title %s\n", deal->title);
    format->write(out, setup, version);
    buffer_add(out, span_of("end\n"));
}

/* The closing "ms" shows that the line is whole: "take 12" cut short would be another move. */
static void end_line(struct buffer *out, uint32_t time_ms)
{
    buffer_print(out, " %" PRIu32 "ms\n", time_ms);
}

void write_command(struct buffer *out, const struct game *game, struct move move)
{
    buffer_add(out, span_of(move_names[move.kind]));
    if (move_has_target(move.kind)) {
        buffer_add(out, span_of(" "));
        board_format_of(game->setup.deal.kind)->write_target(out, &game->setup, move.target);
    }
}

static void write_move(struct buffer *out, const struct game *game, struct move move)
{
    write_command(out, game, move);
    if (move.kind == MOVE_SHUFFLE) {
        buffer_add(out, span_of(" "));
        for (int card = 0; card < setup_target_count(&game->setup); card++)
            buffer_add(out, (struct span){&KIND_DIGITS[move.kinds[card]], 1});
    }
    end_line(out, move.time_ms);
}

static void write_note(struct buffer *out, const struct game *game, const char *note)
{
    buffer_add(out, span_of(note));
    end_line(out, game_time_ms(game));
}

static void write_waste(struct buffer *out, int wasted, struct written *written)
{
    if (wasted > written->wasted)
        buffer_print(out, NOTE_WASTED " %d\n", wasted);
    written->wasted = wasted;
}

void write_progress(struct buffer *out, const struct game *game, struct written *written)
{
    /* Notes go first, so that a save cut short never has a move without its note. */
    if (game->assisted && !written->assisted)
        write_note(out, game, NOTE_ASSISTED);
    if (game->hinted && !written->hinted)
        write_note(out, game, NOTE_HINTED);
    if (game->came_ended && !written->came_ended)
        write_note(out, game, NOTE_COUNTED);
    for (int i = written->moves; i < game->move_count; i++) {
        write_waste(out, game->log[i].wasted, written);
        write_move(out, game, game->log[i]);
    }
    write_waste(out, game->wasted, written);
    *written = written_whole(game);
}

struct written write_game(struct buffer *out, const struct game *game)
{
    struct written written = {0};
    write_setup(out, &game->setup, game->id);
    write_progress(out, game, &written);
    return written;
}
