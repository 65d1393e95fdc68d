#include "text/nickname.h"

#include "text/text.h"

#include <stdlib.h>
#include <string.h>
#include <unicase.h>
#include <unictype.h>
#include <uninorm.h>
#include <unistr.h>
#include <uniwidth.h>

enum { MOST_MARKS = 2 }; /* A cell of the canvas holds this many marks on one letter. */

static bool within(ucs4_t character, ucs4_t first, ucs4_t last)
{
    return character >= first && character <= last;
}

static bool is_in(ucs4_t character, uint32_t categories)
{
    return uc_is_general_category_withtable(character, categories);
}

static bool is_hidden(ucs4_t character)
{
    const ucs4_t blank_braille = 0x2800;
    return is_in(character, UC_CATEGORY_MASK_C | UC_CATEGORY_MASK_Me) ||
           (is_in(character, UC_CATEGORY_MASK_Z) && character != ' ') ||
           uc_is_property_default_ignorable_code_point(character) || character == blank_braille;
}

/* Accepts only emoji that were two columns wide by Unicode 9, which every terminal knows. */
static bool is_settled_emoji(ucs4_t character)
{
    const bool old = within(character, 0x1f300, 0x1f64f) || within(character, 0x1f680, 0x1f6c5) ||
                     within(character, 0x1f910, 0x1f91e) || within(character, 0x1f950, 0x1f95e) ||
                     within(character, 0x1f980, 0x1f991);
    const bool skin_tone = within(character, 0x1f3fb, 0x1f3ff);
    return old && !skin_tone && uc_width(character, "UTF-8") == 2;
}

/*
 * Some scripts, such as Tibetan, cannot be spelt without their own punctuation. The punctuation of
 * ambiguous width belongs to no one script.
 */
static bool has_own_script(ucs4_t character)
{
    const uc_script_t *script = uc_script(character);
    return script && strcmp(script->name, "Common") != 0;
}

/*
 * Greek and Cyrillic are ambiguous in width too, but refusing them would refuse whole scripts.
 * Lists put the nickname last on its row, where a wide one skews nothing.
 */
static bool has_settled_width(ucs4_t character)
{
    const bool loose_jamo = within(character, 0x1100, 0x11ff) || within(character, 0xd7b0, 0xd7ff);
    /* These take one column or none. */
    const bool halfwidth_voicing = within(character, 0xff9e, 0xff9f);
    if (loose_jamo || halfwidth_voicing)
        return false;
    if (character < 0x7f ||
        is_in(character, UC_CATEGORY_MASK_L | UC_CATEGORY_MASK_M | UC_CATEGORY_MASK_Nd))
        return true;
    if (is_in(character, UC_CATEGORY_MASK_P))
        return uc_width(character, "UTF-8") == 2 || has_own_script(character);
    return is_settled_emoji(character);
}

static const char *check(struct span name)
{
    int marks = 0;
    ucs4_t previous = ' ';
    for (size_t at = 0; at < name.length;) {
        ucs4_t character;
        at += (size_t)u8_mbtouc(&character, (const uint8_t *)name.start + at, name.length - at);
        if (is_hidden(character))
            return N_("A nickname cannot hold control or invisible characters.");
        marks = uc_width(character, "UTF-8") == 0 ? marks + 1 : 0;
        const bool stray_mark = previous == ' ' && is_in(character, UC_CATEGORY_MASK_M);
        if (stray_mark || marks > MOST_MARKS || !has_settled_width(character))
            return N_("Terminals disagree on how wide that is. Try letters and digits.");
        if (character == '#')
            return N_("A nickname cannot hold a #.");
        previous = character;
    }
    return name.length > 0 ? NULL : N_("A nickname needs at least one character.");
}

const char *nickname_make(struct span typed, struct nickname *nickname)
{
    typed = span_trim(typed);
    const uint8_t *bytes = (const uint8_t *)typed.start;
    if (u8_check(bytes, typed.length))
        return N_("A nickname must be typed in UTF-8.");
    size_t length = 0;
    uint8_t *normal = u8_normalize(UNINORM_NFC, bytes, typed.length, NULL, &length);
    if (!normal)
        out_of_memory();
    const struct span whole = {(const char *)normal, length};
    const char *objection = check(whole);
    const struct span kept = span_trim(text_cut(whole, NICKNAME_COLUMNS));
    if (!objection && (kept.length == 0 || kept.length >= sizeof nickname->text))
        objection = N_("That nickname is too long.");
    if (!objection) {
        memcpy(nickname->text, kept.start, kept.length);
        nickname->text[kept.length] = '\0';
    }
    free(normal);
    return objection;
}

bool nickname_same(struct span a, struct span b)
{
    int order;
    return u8_casecmp((const uint8_t *)a.start, a.length, (const uint8_t *)b.start, b.length, NULL,
                      UNINORM_NFKC, &order) == 0 &&
           order == 0;
}
