/* What each game gives the layer of text. Plain strings are in English, to be translated. */
#ifndef WORDS_GAME_WORDS_H
#define WORDS_GAME_WORDS_H

#include "engine/game.h"
#include "text/text.h"

struct figure {
    const char *label;
    char value[24];
};

enum { MOST_FIGURES = 6, RULE_PARAGRAPHS = 2 };

/* How a game ended, translated. */
struct ending {
    const char *verdict; /* "You win!" */
    struct stars stars;
    struct phrase story;
    struct phrase detail; /* how far a lost game got; may be empty */
    struct figure figures[MOST_FIGURES];
    int figure_count;
    int first_extra;    /* plain mode gives those from here on a line of their own */
    struct phrase cast; /* who was hiding, if anyone */
};

struct game_words {
    const char *name;
    const char *grades[GRADES]; /* The names of its dealt puzzles. */
    const char *how_to_play;    /* A newcomer is told this once. */
    const char *rules[RULE_PARAGRAPHS];
    const char *fair, *classic; /* what the one deal promises, and the other risks */

    struct phrase (*preset)(int preset);

    /* Neither is asked of a daily. The second is false if no options give such a deal. */
    struct phrase (*deal)(const struct deal *deal);
    bool (*options)(const struct setup *setup, struct phrase *options);

    /* Why a lesson's judge has refused the move. */
    struct phrase (*objection)(const struct game *game, struct move move);
    /* Adds the story, and the figures that follow the time. */
    void (*ending)(const struct game *game, struct ending *ending);

    /* How far a finished game got, in words that give nothing of the deal away. */
    struct phrase (*cleared)(const struct game *game);
};

static inline void ending_add(struct ending *ending, const char *label, struct phrase value)
{
    struct figure *figure = &ending->figures[ending->figure_count++];
    *figure = (struct figure){.label = label};
    for (size_t i = 0; value.text[i] && i + 1 < sizeof figure->value; i++)
        figure->value[i] = value.text[i];
}

#endif
