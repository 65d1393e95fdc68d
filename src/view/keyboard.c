#include "view/keyboard.h"

#include "engine/basics.h"
#include "text/text.h"

#include <stdbool.h>
#include <unicase.h>
#include <unictype.h>
#include <unistr.h>

#define QWERTY "qwertyuiop[]asdfghjklzxcvbnm"

/*
 * Each character stands for the key at the same index. A dot marks a key that gives ASCII, which
 * keeps its own meaning, or a letter that two layouts have in different places.
 */
static const struct {
    const uint32_t *characters;
    const char *keys;
} layouts[] = {
    /* Russian comes first, and then the keys where Ukrainian and Belarusian differ from it. */
    {U"йцукенгшщзхъфывапролдячсмить", QWERTY},
    {U"іїў", "s]o"},
    /* Greek, Georgian and Hebrew have one row each. */
    {U".ςερτυθιοπ..ασδφγηξκλζχψωβνμ", QWERTY},
    {U"ქწერტყუიოპ..ასდფგჰჯკლზხცვბნმ", QWERTY},
    {U"..קראטוןםפ..שדגכעיחלךזסבהנמצ", QWERTY},
    /* Arabic comes first, and then the keys where Persian differs from it. */
    {U"ضصثقفغعهخحج.شسيبلاتنمئءؤرﻻىة", QWERTY},
    {U"چیظطزذپ؟", "]dzxcbm?"},
    /* Hindi uses the InScript layout, and Thai the Kedmanee layout. */
    {U"ौैाीूबहगदजड़ोे्िुपरकतॆंमनवलस", QWERTY},
    {U"ๆไำพะัีรนยบลฟหกดเ้่าสผปแอิืท", QWERTY},
    /* Korean has a second row for the letters that are typed with Shift. */
    {U"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ..ㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", QWERTY},
    {U"ㅃㅉㄸㄲㅆㅒㅖ", "qwertop"},
    /* Bopomofo is used to type Chinese in Taiwan. */
    {U"ㄆㄊㄍㄐㄔㄗㄧㄛㄟㄣ..ㄇㄋㄎㄑㄕㄘㄨㄜㄠㄈㄌㄏㄒㄖㄙㄩ", QWERTY},
    /* Chinese and Japanese input methods turn single keys into these characters. */
    {U"【】「」。《》ーあいうえお", "[][].<>-aiueo"},
};

/* Returns the ASCII key that the character stands for, or 0 if none is known. */
static uint32_t ascii_key(uint32_t character)
{
    if (character < 0x80)
        return character;
    const int digit = uc_decimal_value(character);
    if (digit >= 0)
        return (uint32_t)('0' + digit);
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        const uint32_t *found = u32_strchr(layouts[i].characters, character);
        if (found)
            return (uint32_t)layouts[i].keys[found - layouts[i].characters];
    }
    return 0;
}

uint32_t keyboard_meaning(uint32_t typed)
{
    const uint32_t character = text_usual_form(typed);
    const uint32_t small = uc_tolower(character);
    const uint32_t key = ascii_key(small);
    if (key == 'u' && small != character)
        return 'U';
    return key != 0 ? key : typed;
}

bool keyboard_is_guess(uint32_t typed)
{
    const uint32_t character = text_usual_form(typed);
    return character >= 0x80 && uc_decimal_value(character) < 0 && keyboard_meaning(typed) != typed;
}
