#include "view/scene.h"

#include "words/games.h"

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
    flow_text(painter, area, scene->ending->detail.text, ROLE_STRONG);
    flow_text(painter, area, scene->awards.text, ROLE_KEY);
    flow_gap(area);

    const struct figure *figures = scene->ending->figures;
    for (int i = 0; i < scene->ending->figure_count; i++)
        flow_pair(painter, area, figures[i].label, figures[i].value);
}

struct message scene_message(const struct scene *scene, bool brief)
{
    const enum state state = game_state(scene->game);
    if (scene->message.text.text[0] || state == STATE_PLAYING)
        return scene->message;
    if (!brief)
        return (struct message){say_command(&scene->game->setup), ROLE_FAINT, ACTION_NONE};
    struct phrase result = phrase("%s %s %s", scene->ending->verdict, scene->ending->story.text,
                                  scene->ending->detail.text);
    if (scene->stage.width >= ROOM_FOR_FIGURES)
        result = phrase("%s %s  %s", result.text, say_figures_in_line(scene->ending).text,
                        say_command(&scene->game->setup).text);
    return (struct message){result, state == STATE_WON ? ROLE_GOOD : ROLE_BAD, ACTION_NONE};
}
