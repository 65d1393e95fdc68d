#include "view/scene.h"

#include "text/language.h"
#include "view/art.h"
#include "view/pixels.h"
#include "words/stories.h"
#include "words/times.h"

/* Returns the time of a win, or how far a lost game got. */
static struct phrase say_measure(const struct scene *scene)
{
    return game_state(scene->game) == STATE_WON
               ? phrase(tr("Time: %s."), say_time(game_time_ms(scene->game)).text)
               : scene->ending->detail;
}

/* The stars light one after another while the confetti falls. */
static void append_stars(const struct scene *scene, struct painter painter, struct area *area)
{
    enum { LIGHTING_MS = 350, ROWS_FOR_WORDS = 7 };
    const struct sprite star = art_find("star");
    const int pitch = star.width + 1;
    const int rows = star.height / PIXELS_A_ROW + 1;
    const int lit = scene->celebrated_ms > 0
                        ? smaller(scene->celebrated_ms / LIGHTING_MS, scene->ending->stars.count)
                        : scene->ending->stars.count;
    if (!look_has_pixels(painter.look) || area->width < MOST_STARS * pitch - 1 ||
        area->height < rows + ROWS_FOR_WORDS) {
        draw_centred(painter, *area, say_star_marks(lit, !painter.look->boxes).text, ROLE_KEY);
        append_gap(area);
        return;
    }
    const int left = area->x + (area->width - MOST_STARS * pitch + 1) / 2;
    for (int i = 0; i < MOST_STARS; i++)
        art_draw(
            painter, star,
            (struct area){left + i * pitch, area->y * PIXELS_A_ROW + 1, star.width, star.height},
            i < lit ? look_colors(painter.look)->accent
                    : look_style(painter.look, ROLE_FAINTEST).ink);
    area->y += rows;
    area->height -= rows;
}

void scene_append_result(const struct scene *scene, struct painter painter, struct area *area)
{
    const bool won = game_state(scene->game) == STATE_WON;
    const enum role role = won ? ROLE_SAFE : ROLE_DANGER;
    const char *verdict = scene->ending->verdict;
    const struct area ribbon = {area->x, area->y, area->width, 1};
    const bool festive = won && painter.look->emoji && text_width(verdict) + 6 <= ribbon.width;
    canvas_fill(painter.canvas, ribbon, ' ', look_style(painter.look, role));
    draw_centred(painter, ribbon, festive ? phrase("🎉 %s 🎉", verdict).text : verdict, role);
    append_gap(area);
    if (scene->ending->stars.count > 0)
        append_stars(scene, painter, area);
    append_text(painter, area, scene->ending->story.text, ROLE_PAGE);
    append_text(painter, area, say_measure(scene).text, ROLE_STRONG);
    append_text(painter, area, scene->awards.text, ROLE_KEY);
}

void scene_append_note(struct painter painter, struct area *area, const char *note, enum role role)
{
    if (!note[0] || text_wrapped_rows(note, area->width) > area->height)
        return;
    append_text(painter, area, note, role);
    append_gap(area);
}

struct message scene_message(const struct scene *scene, bool brief)
{
    const enum state state = game_state(scene->game);
    if (scene->message.text.text[0] || state == STATE_PLAYING || !brief)
        return scene->message;
    const struct phrase told = sentences(scene->ending->verdict, scene->ending->story.text);
    return (struct message){
        sentences(told.text, sentences(say_measure(scene).text, scene->awards.text).text),
        state == STATE_WON ? ROLE_GOOD : ROLE_BAD, ACTION_NONE};
}
