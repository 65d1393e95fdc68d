/* The field in plain mode. Others' moves are not told as they come, which would drown a listener.
 */
#include "cli/game_cli.h"
#include "cli/listing.h"
#include "cli/plain/commands.h"
#include "cli/seek_grid.h"
#include "text/language.h"
#include "words/arcade.h"

#include <stdio.h>
#include <stdlib.h>

static void print_people(const struct field *field)
{
    const struct presence_list guests = presence_list(field->session.player->arcade, DOING_FIELD);
    struct listing here = {.label = tr("Here:")};
    for (const struct presence *guest = guests.guests; guest < guests.guests + guests.count;
         guest++)
        listing_add(
            &here,
            phrase("%s %s", guest->nickname.text,
                   seek_tile_name(field->session.game->seek.board.grid, guest->cursor).text));
    listing_end(&here, "\n");
    free(guests.guests);

    struct share_of_work *shares;
    const int count = field_shares(field, &shares);
    struct listing work = {.label = tr("Tiles turned:")};
    for (int i = 0; i < count; i++)
        listing_add(&work, say_shares(&shares[i], 1));
    listing_end(&work, "\n");
    free(shares);
}

void plain_describe_field(const struct plain *plain, bool is_whole)
{
    const struct game *game = plain->field->session.game;
    printf("%s: %d%%\n", tr("The field"), field_percent(plain->field));
    if (game_state(game) != STATE_PLAYING) {
        puts(tr("The field is cleared!"));
        print_people(plain->field);
        puts(tr("Type field for the new one."));
    } else if (is_whole) {
        game_cli_of(GAME_SEEK)->describe(game, plain->player);
        print_people(plain->field);
    } else {
        seek_print_around(game, plain->field->session.cursor);
    }
}

void plain_follow_field(struct plain *plain)
{
    const bool was_in_play = game_state(plain->field->session.game) == STATE_PLAYING;
    if (field_poll(plain->field) && was_in_play &&
        game_state(plain->field->session.game) != STATE_PLAYING)
        plain_describe_field(plain, false);
}

void plain_find_work(struct plain *plain)
{
    struct session *session = &plain->field->session;
    session->cursor = field_next_work(plain->field, session->cursor);
    puts(phrase(tr("There is work beside %s."),
                seek_tile_name(session->game->seek.board.grid, session->cursor).text)
             .text);
    if (!player_setting(plain->player, SETTING_BRIEF))
        seek_print_around(session->game, session->cursor);
}

void command_field(struct plain *plain)
{
    struct field *field = plain->field ? plain->field : field_enter(plain->player);
    if (!field || (plain->field && !field_go_on(field))) {
        plain_allow(plain, REFUSED_NOT_STORED);
        return;
    }
    plain->field = NULL;
    plain_come_home(plain);
    plain->field = field;
    if (game_state(field->session.game) == STATE_PLAYING &&
        player_setting(plain->player, SETTING_BRIEF)) {
        printf("%s: %d%%\n", tr("The field"), field_percent(field));
        print_people(field);
        plain_find_work(plain);
    } else {
        plain_describe_field(plain, true);
    }
    if (game_state(field->session.game) == STATE_PLAYING)
        printf(
            "%s\n%s\n", say_field_rules(),
            tr("Type turn TILE or flag TILE, next for unfinished work, look for it all, or back."));
}
