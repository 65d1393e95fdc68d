#include "words/faces.h"

#include "engine/sheep/rules/pile.h"
#include "text/language.h"

/* Each emoji is one code point with emoji presentation, as terminals agree on no other's width. */
static const struct {
    uint32_t emoji;
    const char *name;
} decks[][SHEEP_KINDS] = {
    [DECK_FACES] = {{U'🐑', N_("sheep")},
                    {U'😀', N_("grin")},
                    {U'😭', N_("sob")},
                    {U'😂', N_("laugh")},
                    {U'😍', N_("love")},
                    {U'😎', N_("cool")},
                    {U'😘', N_("kiss")},
                    {U'😳', N_("blush")},
                    {U'😇', N_("angel")},
                    {U'🤪', N_("zany")},
                    {U'😡', N_("rage")},
                    {U'😈', N_("imp")},
                    {U'🤢', N_("queasy")},
                    {U'👻', N_("ghost")},
                    {U'🤖', N_("robot")},
                    {U'🎃', N_("pumpkin")}},
    [DECK_FARM] = {{U'🐑', N_("sheep")},
                   {U'🍎', N_("apple")},
                   {U'🌽', N_("corn")},
                   {U'🐟', N_("fish")},
                   {U'🍇', N_("grapes")},
                   {U'🥕', N_("carrot")},
                   {U'🌲', N_("pine")},
                   {U'🔔', N_("bell")},
                   {U'🌸', N_("blossom")},
                   {U'🔥', N_("fire")},
                   {U'🚜', N_("tractor")},
                   {U'🍄', N_("mushroom")},
                   {U'🐓', N_("rooster")},
                   {U'🌙', N_("moon")},
                   {U'🐝', N_("bee")},
                   {U'🏠', N_("house")}},
};

struct phrase face_glyph(enum deck deck, int kind, bool ascii)
{
    /* No two of these letters are easily confused. */
    static const char letters[SHEEP_KINDS + 1] = "@ABCXSTZ7K%&W4U$";
    if (ascii)
        return phrase("%c%c", letters[kind], letters[kind]);
    return text_of_character(decks[deck][kind].emoji);
}

const char *face_key(enum deck deck, int kind)
{
    return decks[deck][kind].name;
}

const char *face_name(enum deck deck, int kind)
{
    return tr(decks[deck][kind].name);
}

int face_find(enum deck deck, struct span name)
{
    for (int kind = 0; kind < SHEEP_KINDS; kind++)
        if (span_is(name, decks[deck][kind].name) || span_is(name, face_name(deck, kind)) ||
            span_is(name, face_glyph(deck, kind, false).text))
            return kind;
    return -1;
}
