/*
 * Each game supplies its words in a struct game_words. The strings in that table are in English,
 * for the caller to translate. Its functions return translated text.
 */
#ifndef WORDS_GAME_WORDS_H
#define WORDS_GAME_WORDS_H

#include "engine/game.h"
#include "text/text.h"

struct figure {
    const char *label;
    char value[24];
};

enum { MOST_FIGURES = 6, RULE_PARAGRAPHS = 2 };

/* An ending tells how a game ended, in translated text. */
struct ending {
    const char *verdict; /* The verdict is a short sentence such as "You win!" */
    struct stars stars;
    struct phrase story;
    struct phrase detail; /* The detail says how far a lost game got. It may be empty. */
    struct figure figures[MOST_FIGURES];
    int figure_count;
    int first_extra;    /* Plain mode starts a second line at this figure. */
    struct phrase cast; /* The cast names whoever was hiding. It may be empty. */
};

struct game_words {
    const char *name;
    const char *grades[GRADES]; /* A dealt puzzle is named after its grade. */
    const char *how_to_play;    /* A newcomer is told this once. */
    const char *rules[RULE_PARAGRAPHS];
    const char *fair, *classic; /* These say what a fair deal promises and a classic deal risks. */

    struct phrase (*preset)(int preset);

    /* Names a deal. It is never called for a daily. */
    struct phrase (*deal)(const struct deal *deal);
    /*
     * Gives the options that deal `setup`, or returns false if none do. It is never called for a
     * daily.
     */
    bool (*options)(const struct setup *setup, struct phrase *options);

    /* Says why a lesson's judge has refused the move. */
    struct phrase (*objection)(const struct game *game, struct move move);
    /* Adds the story, and the figures that follow the time. */
    void (*ending)(const struct game *game, struct ending *ending);

    /* Says how far a finished game got, in words that give nothing of the deal away. */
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
