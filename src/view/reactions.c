#include "view/reactions.h"

#include "words/arcade.h"

static struct phrase with_face(const struct look *look, enum reaction reaction, const char *words)
{
    static const char *const faces[REACTIONS] = {"🤝", "🤩", "🙈", "👀"};
    return look->emoji ? phrase("%s %s", faces[reaction], words) : phrase("%s", words);
}

void draw_reaction_choices(struct painter painter, struct area window)
{
    enum { CHOICE_COLUMNS = 16 };
    const int across = window.width >= REACTIONS * CHOICE_COLUMNS ? REACTIONS : REACTIONS / 2;
    const int top = window.y + window.height - REACTIONS / across;
    canvas_fill(painter.canvas, (struct area){window.x, top, window.width, window.height}, ' ',
                look_style(painter.look, ROLE_BAR));
    for (int i = 0; i < REACTIONS; i++) {
        const struct area place = {window.x + i % across * CHOICE_COLUMNS, top + i / across,
                                   CHOICE_COLUMNS, 1};
        const enum reaction reaction = (enum reaction)i;
        draw_text(painter, (struct point){place.x + 1, place.y}, 1, phrase("%d", i + 1).text,
                  ROLE_BAR_KEY);
        draw_text(painter, (struct point){place.x + 3, place.y}, place.width,
                  with_face(painter.look, reaction, say_reaction(reaction)).text, ROLE_BAR);
        canvas_bind(painter.canvas, place, (struct command){ACTION_DIGIT, i + 1});
    }
}

void draw_reactions(struct painter painter, struct area window, const struct reactions *reactions,
                    int64_t now_ms)
{
    struct phrase words = {""};
    for (const struct heard *heard = reactions->heard; heard < reactions->heard + REACTIONS_HEARD;
         heard++)
        if (heard->nickname.text[0] && now_ms < heard->at_ms + REACTION_SHOWN_MS)
            words = phrase("%s %s ", words.text,
                           with_face(painter.look, heard->reaction, say_heard(heard).text).text);
    const struct area row = {window.x, window.y, window.width, 1};
    if (words.text[0] && window.width <= STANDARD_WIDTH)
        canvas_fill(painter.canvas, row, ' ', look_style(painter.look, ROLE_CHIP));
    draw_centred(painter, row, words.text, ROLE_CHIP);
}
