#include "view/scene.h"

#include "text/language.h"
#include "words/games.h"
#include "words/times.h"

/* The time of a win, or how far a loss got. */
static struct phrase say_measure(const struct scene *scene)
{
    return game_state(scene->game) == STATE_WON
               ? phrase(tr("Time: %s."), say_time(game_time_ms(scene->game)).text)
               : scene->ending->detail;
}

void scene_flow_result(const struct scene *scene, struct painter painter, struct area *area)
{
    const bool won = game_state(scene->game) == STATE_WON;
    const enum role role = won ? ROLE_SAFE : ROLE_DANGER;
    const char *verdict = scene->ending->verdict;
    const struct area ribbon = {area->x, area->y, area->width, 1};
    const bool festive = won && painter.look->emoji && text_width(verdict) + 6 <= ribbon.width;
    canvas_fill(painter.canvas, ribbon, ' ', look_style(painter.look, role));
    draw_centred(painter, ribbon, festive ? phrase("🎉 %s 🎉", verdict).text : verdict, role);
    flow_gap(area);
    flow_text(painter, area, scene->ending->story.text, ROLE_PAGE);
    flow_text(painter, area, say_measure(scene).text, ROLE_STRONG);
    flow_text(painter, area, scene->awards.text, ROLE_KEY);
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
