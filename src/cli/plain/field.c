/* In plain mode, the field does not announce other guests' moves, which would drown a listener. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/listing.h"
#include "cli/plain/commands.h"
#include "cli/seek_brief.h"
#include "cli/seek_grid.h"
#include "text/language.h"
#include "words/field.h"

static struct seek_grid grid_of(const struct field *field)
{
    return field->log.game->seek.board.grid;
}

/* Lists the guests in `plot`, or everyone in the field if `plot` is -1. */
static void print_guests(const struct field *field, int plot, struct listing listing)
{
    const struct seek_grid grid = grid_of(field);
    const struct presence_list list = presence_list(field->session.player->arcade, DOING_FIELD);
    for (const struct presence *guest = list.guests; guest < list.guests + list.count; guest++)
        if (plot < 0 || seek_plot_of(grid, guest->cursor) == plot)
            listing_add(&listing, phrase("%s %s", guest->nickname.text,
                                         seek_tile_name(grid, guest->cursor).text));
    listing_end(&listing, plot < 0 ? "\n" : "");
    free(list.guests);
}

static void print_shares(const struct field *field)
{
    struct share_of_work *shares;
    const int count = field_shares(&field->log, field->session.player->arcade, &shares);
    struct listing work = {.label = tr("Tiles turned:")};
    for (int i = 0; i < count; i++)
        listing_add(&work, phrase("%s %d", say_worker(&shares[i].nickname), shares[i].tiles));
    listing_end(&work, "\n");
    free(shares);
}

static void print_progress(const struct field *field)
{
    printf("%s: %d%%\n", tr("The field"), field_log_percent(&field->log));
}

static void print_plots(const struct field *field)
{
    puts(phrase(tr("The plots of field %d:"), field_number(field)).text);
    const struct plots plots = field_plots(&field->log, field->session.player->arcade);
    for (int i = 0; i < plots.count; i++) {
        fputs(
            phrase(tr("%s: %s"), say_plot(&plots, i).text, say_plot_state(&plots.all[i]).text).text,
            stdout);
        fputs(full_stop(), stdout);
        print_guests(field, i, (struct listing){.label = tr("Here:"), .runs_on = true});
        putchar('\n');
    }
}

static void print_own_plot(const struct field *field, bool with_tiles)
{
    const struct plots plots = field_plots(&field->log, field->session.player->arcade);
    const int plot = seek_plot_of(grid_of(field), field->session.cursor);
    puts(phrase(tr("You are in %s: %s."), say_plot(&plots, plot).text,
                say_plot_state(&plots.all[plot]).text)
             .text);
    if (with_tiles)
        seek_print_around(field->log.game, field->session.cursor);
}

void plain_describe_field(const struct plain *plain, bool with_people)
{
    const struct field *field = plain->field;
    if (field_log_is_cleared(&field->log)) {
        puts(say_field_cleared(field_number(field), field_log_seconds(&field->log)).text);
        print_plots(field);
        print_shares(field);
        puts(tr("Type field for the new one."));
        return;
    }
    print_progress(field);
    /* A field of version 1.2 has no paths between its plots, so `look` shows the whole of it. */
    const bool is_whole = with_people && seek_plot_grade(grid_of(field), 0) == NO_GRADE;
    print_own_plot(field, !is_whole);
    if (is_whole)
        seek_print_grid(field->log.game, NULL);
    if (with_people) {
        seek_print_counts(&field->log.game->seek);
        print_guests(field, -1, (struct listing){.label = tr("Here:")});
        print_shares(field);
    }
}

void plain_follow_field(struct plain *plain)
{
    struct field *field = plain->field;
    const bool was_cleared = field_log_is_cleared(&field->log);
    if (field_poll(field) && !was_cleared && field_log_is_cleared(&field->log))
        plain_describe_field(plain, false);
    for (struct field_incident incident; field_take_incident(field, &incident);)
        puts(say_incident(field, &incident).text);
}

static void go_to(struct plain *plain, int tile)
{
    struct field *field = plain->field;
    field->session.cursor = tile;
    field_note_place(field);
    print_own_plot(field, !player_setting(plain->player, SETTING_BRIEF));
    puts(phrase(tr("There is work beside %s."), seek_tile_name(grid_of(field), tile).text).text);
}

void plain_find_work(struct plain *plain)
{
    go_to(plain, field_next_work(&plain->field->log, plain->field->session.cursor));
}

static bool enter(struct plain *plain)
{
    struct field *field = plain->field;
    if (!field)
        field =
            field_enter(plain->player, headlines_find(&plain->headlines, HEADLINE_FIELD_CLEARED));
    else if (field_log_is_cleared(&field->log) && !field_go_on(field))
        field = NULL;
    if (!field)
        return plain_allow(plain, REFUSED_NOT_STORED);
    plain->field = NULL;
    plain_return_to_own_game(plain);
    plain->field = field;
    return true;
}

void command_field(struct plain *plain)
{
    const bool is_arriving = !plain->field;
    int plot = 0;
    if (plain->rest.length > 0 && !span_int(plain->rest, 1, MOST_PLOTS, &plot)) {
        plain_refuse(tr("There is no such plot."));
        return;
    }
    if (!enter(plain))
        return;

    struct field *field = plain->field;
    if (field_log_is_cleared(&field->log)) {
        plain_describe_field(plain, true);
    } else if (plot > seek_tile_count(seek_plots(grid_of(field)))) {
        plain_refuse(tr("There is no such plot."));
    } else if (plot > 0) {
        go_to(plain, field_work_in(&field->log, plot - 1));
    } else {
        print_progress(field);
        print_plots(field);
        print_own_plot(field, !player_setting(plain->player, SETTING_BRIEF));
        seek_print_counts(&field->log.game->seek);
        if (is_arriving && say_field_welcome(field).text[0])
            puts(say_field_welcome(field).text);
        puts(tr("Type turn TILE, flag TILE, field N for another plot, or back."));
    }
}
