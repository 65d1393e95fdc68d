/*
 * The party celebrates the end of the journey with every operator, or the end of Sheep's levels
 * with the pictures of the farm deck.
 */
#include "engine/seek/rules/cast.h"
#include "text/language.h"
#include "view/art.h"
#include "view/logo.h"
#include "view/mascot.h"
#include "view/menus/draw.h"
#include "view/pixels.h"
#include "view/screens/screens.h"
#include "view/seek/face.h"
#include "view/sheep/colors.h"
#include "words/faces.h"
#include "words/journey.h"

/* The guests stand in a block on either side of the sheep. */
enum { GUEST_ROWS = 3, GUEST_COLUMNS = 6, ARRIVAL_MS = 150, DANCE_MS = 5 * CELEBRATION_MS };

struct party_screen {
    const struct category *last;
    int64_t began_at;
};

static int elapsed_of(const struct party_screen *party, const struct context *context)
{
    const int64_t elapsed_ms = context->player->now.ms - party->began_at;
    return player_setting(context->player, SETTING_ANIMATION) && elapsed_ms < DANCE_MS
               ? (int)elapsed_ms
               : DANCE_MS;
}

static void draw_guest(const struct party_screen *party, struct painter painter, struct area place,
                       int guest, bool hops)
{
    const struct seek_operator *member = &seek_operators[guest];
    const int crop = guest % SHEEP_KINDS;
    const struct sprite sprite =
        art_find(party->last->puzzle ? member->name : face_key(DECK_FARM, crop));
    struct area pixels = pixels_of_cells(place);
    pixels.y -= hops;
    if (look_has_pixels(painter.look) && art_draw_within(painter, sprite, pixels, DEFAULT_COLOR))
        return;
    const struct phrase face = seek_operator_glyph(painter.look, member);
    draw_centred(painter, area_centred(place, place.width, 1),
                 party->last->puzzle ? face.text
                                     : face_glyph(DECK_FARM, crop, !painter.look->emoji).text,
                 ROLE_FELT_KEY);
}

static void draw_bunting(struct painter painter, struct area row)
{
    enum { FLAG_COLUMNS = 6 };
    for (int x = 0; x < row.width && look_has_pixels(painter.look); x += FLAG_COLUMNS)
        for (int y = 0; y < 3; y++)
            pixels_fill(painter.canvas,
                        (struct area){row.x + x + y + 1, row.y * PIXELS_A_ROW + y, 5 - 2 * y, 1},
                        sheep_card_style(painter.look, DECK_FACES, x / FLAG_COLUMNS % 8).paper);
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    enum { BUNTING_ROWS = 2, BEAT_MS = 200 };
    static const struct button keys[] = {{ACTION_SHARE, NULL}, {ACTION_ACT, N_("go on")}};
    const struct party_screen *party = state;
    const int elapsed_ms = elapsed_of(party, context);
    const struct area body = viewport_body(context->window);
    const char *words = say_finale(party->last);
    const int word_rows =
        smaller(text_wrapped_rows(words, body.width - 2), body.height - GUEST_ROWS);
    const struct area ground = {body.x, body.y, body.width, body.height - word_rows};
    const int edge = look_has_pixels(painter.look) && ground.height >= 16 ? BUNTING_ROWS : 0;
    const struct point size = {ground.width * 2 / 15, (ground.height - 2 * edge) / GUEST_ROWS};

    canvas_fill(painter.canvas, ground, ' ', look_style(painter.look, ROLE_FELT));
    canvas_clip(painter.canvas, ground);
    draw_meadow(painter, (struct area){ground.x, ground.y + ground.height - 2 * edge, ground.width,
                                       2 * edge});
    draw_bunting(painter, (struct area){ground.x, ground.y, edge ? ground.width : 0, edge});
    for (int guest = 0; guest < SEEK_CAST_SIZE && guest * ARRIVAL_MS <= elapsed_ms; guest++) {
        const int column = guest % GUEST_COLUMNS;
        const int x = column < GUEST_COLUMNS / 2 ? column * size.x
                                                 : ground.width - (GUEST_COLUMNS - column) * size.x;
        draw_guest(party, painter,
                   (struct area){ground.x + x, ground.y + edge + guest / GUEST_COLUMNS * size.y,
                                 size.x, size.y},
                   guest, elapsed_ms < DANCE_MS && (elapsed_ms / BEAT_MS + guest) % 3 == 0);
    }
    struct area middle = area_centred(ground, ground.width - GUEST_COLUMNS * size.x, size.y * 2);
    draw_sheep(painter, context->player, &middle, MOOD_DANCING, elapsed_ms, 3);
    if (elapsed_ms < DANCE_MS)
        draw_confetti(painter, ground, ROLE_FELT, elapsed_ms % CELEBRATION_MS);

    canvas_clip(painter.canvas, context->window);
    append_centred(painter,
                   &(struct area){body.x + 1, ground.y + ground.height, body.width - 2, word_rows},
                   words, ROLE_STRONG);
    const bool is_journey = party->last->puzzle;
    draw_title_bar(painter, context->window, tr("The harvest party"),
                   is_journey ? say_journey_stars(context->player, !painter.look->boxes).text : "");
    draw_key_bar(painter, context->window, keys + !is_journey, COUNT_OF(keys) - !is_journey);
}

static struct route handle_command(void *state, const struct context *context,
                                   struct command command)
{
    (void)context;
    const struct party_screen *party = state;
    if (command.action == ACTION_SHARE && party->last->puzzle)
        return (struct route){GO_SHARE, .game = NULL};
    if (command.action != ACTION_ACT && command.action != ACTION_BACK)
        return route_to(GO_NOWHERE);
    return (struct route){party->last->puzzle ? GO_JOURNEY : GO_TITLE, .category = party->last};
}

static struct activity activity(const void *state, const struct context *context)
{
    return (struct activity){.animating = elapsed_of(state, context) < DANCE_MS};
}

struct screen party_screen(const struct context *context, const struct category *last)
{
    static const struct screen_type type = {
        .draw = draw, .handle_command = handle_command, .activity = activity};
    struct party_screen *party = allocate(1, sizeof *party);
    *party = (struct party_screen){last, context->player->now.ms};
    return (struct screen){&type, party};
}
