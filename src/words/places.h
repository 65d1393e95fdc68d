/* The help of the places that are not games. The texts are in English, to be translated. */
#ifndef WORDS_PLACES_H
#define WORDS_PLACES_H

enum { MOST_PLACE_PARAGRAPHS = 4 };

struct place_help {
    const char *title;
    const char *paragraphs[MOST_PLACE_PARAGRAPHS];
};

extern const struct place_help map_help, friends_help, leaderboards_help, field_help;

#endif
