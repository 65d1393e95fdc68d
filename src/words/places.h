/* Each page that is not a game has its help here, in English for the caller to translate. */
#ifndef WORDS_PLACES_H
#define WORDS_PLACES_H

enum {
    MOST_PLACE_PARAGRAPHS = 4,
    FIELD_RULE_PARAGRAPHS = 3, /* The field's help begins with these, which name no key. */
};

struct place_help {
    const char *title;
    const char *paragraphs[MOST_PLACE_PARAGRAPHS];
};

extern const struct place_help map_help, friends_help, leaderboards_help, field_help;

#endif
