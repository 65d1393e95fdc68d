#include "text/friend_deal.h"

#include "engine/buffer.h"
#include "engine/file/code.h"
#include "engine/file/coder.h"
#include "text/deal_options.h"
#include "text/language.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* Returns what a character stands for in a command. One that no command uses becomes a space. */
static struct span spelling_of(uint32_t character, bool is_in_number, char *letter)
{
    if (character == U'—' || character == U'–' || character == U'−')
        return span_of(is_in_number ? "-" : "--");
    if (character == U'×')
        return span_of("x");
    if (character >= 0x80)
        return span_of(" ");
    *letter = (char)ascii_lower((char)character);
    const bool belongs =
        is_digit(*letter) || (*letter >= 'a' && *letter <= 'z') || strchr("-=.,:", *letter);
    return belongs ? (struct span){letter, 1} : span_of(" ");
}

/* Returns the text in lower-case ASCII. Full-width characters take their usual forms. */
static struct buffer to_ascii(struct span text)
{
    struct buffer out = {0};
    buffer_add(&out, span_of(" "));
    while (text.length > 0) {
        const uint32_t character = text_next(&text);
        const bool is_in_number =
            is_digit(out.text[out.length - 1]) && text.length > 0 && is_digit(text.start[0]);
        char letter;
        buffer_add(&out, spelling_of(text_usual_form(character), is_in_number, &letter));
    }
    return out;
}

static bool begins_with_idea(const char *text)
{
    return span_find((struct span){text, strcspn(text, " ,.:-")}, idea_names, IDEA_COUNT) >= 0;
}

/*
 * Returns the text with only blanks between its words. A comma between ideas stays. A point or a
 * comma inside a number also stays, so that the number is refused.
 */
static struct buffer to_words(struct span text)
{
    struct buffer ascii = to_ascii(text);
    struct buffer out = {0};
    buffer_add(&out, span_of(" "));
    for (const char *at = ascii.text + 1; *at; at++) {
        const bool ends_sentence =
            *at == ':' ||
            ((*at == '.' || (*at == ',' && !begins_with_idea(at + 1))) && !is_digit(at[1]));
        if (ends_sentence || (at[0] == '-' && at[1] == '-'))
            buffer_add(&out, span_of(" "));
        if (!ends_sentence)
            buffer_add(&out, (struct span){at, 1});
    }
    buffer_free(&ascii);
    return out;
}

static bool is_option(const char *word)
{
    return word && word[0] == '-' && word[1] == '-' && word[2] >= 'a';
}

/*
 * Returns the command whose name ends `word`, or -1. A lost line break may have joined other
 * letters to the front of the name.
 */
static int command_ending(const char *word)
{
    const size_t length = strlen(word);
    for (int command = 0; command < DEAL_COMMANDS; command++) {
        const size_t name_length = strlen(deal_command_names[command]);
        if (length >= name_length &&
            strcmp(word + length - name_length, deal_command_names[command]) == 0)
            return command;
    }
    return -1;
}

/* Returns whether the words after the options hold the rest of a value, or a cut-off option. */
static bool goes_on(char *const words[], const char *const names[])
{
    bool is_next = true;
    for (; words[0] && command_ending(words[0]) < 0; words++) {
        const struct span name = option_name_in(words[0]);
        if ((is_next && (is_digit(name.start[0]) || begins_with_idea(words[0]))) ||
            ((is_next || words[0][0] == '-') && span_find(name, names, DEAL_OPTIONS) >= 0))
            return true;
        is_next &= name.length == 0;
    }
    return false;
}

/* `words` ends with NULL. The options end at the first word that is not one. */
static bool read_options(char *const words[], int command, struct deal *deal, struct fault *fault)
{
    const char *names[DEAL_OPTIONS];
    const char *values[DEAL_OPTIONS] = {NULL};
    for (int i = 0; i < DEAL_OPTIONS; i++)
        names[i] = deal_option_infos[i].name;
    while (is_option(words[0])) {
        const struct quote name = span_quote(option_name_in(words[0]));
        const int option = option_choose(name.text, tr("option"), names, DEAL_OPTIONS, fault);
        const int taken = option < 0 ? 0
                                     : option_take_value(&deal_option_infos[option], words[0],
                                                         words[1], &values[option], fault);
        if (taken == 0)
            return false;
        words += taken;
    }
    if (goes_on(words, names))
        return fault_at(fault, 0, "%s",
                        tr("That deal was broken on the way. Mend it, or ask for it again."));
    return deal_from_options(deal, command, values, fault);
}

static bool find_among(char *const words[], struct deal *deal, struct fault *fault)
{
    for (; words[0]; words++)
        if (is_option(words[1]) && command_ending(words[0]) >= 0)
            return read_options(words + 1, command_ending(words[0]), deal, fault);
    return fault_at(fault, 0, "%s",
                    tr("There is no deal in that. One looks like: sheep --level 5 --seed 7"));
}

/* A long command is shared as a shell would take it, with a backslash at the end of a line. */
static bool is_cut(struct span text)
{
    while (text.length > 0 && strchr(" \r\n`", text.start[text.length - 1]))
        text.length--;
    return text.length > 0 && text.start[text.length - 1] == '\\';
}

/* "Peekabaa:" begins a shared result, and is no code. */
static const char *last_code_in(const char *ascii)
{
    const char *last = NULL;
    for (const char *at = strstr(ascii, CODE_PREFIX); at; at = strstr(at + 1, CODE_PREFIX))
        if (coder_digit(at[strlen(CODE_PREFIX)]) >= 0 &&
            (at - ascii < 5 || strncmp(at - 5, "peeka", 5) != 0))
            last = at;
    return last;
}

bool friend_code_find(struct span text, struct buffer *code)
{
    struct buffer ascii = to_ascii(text);
    const char *start = last_code_in(ascii.text);
    if (start) {
        buffer_add(code, span_of(CODE_PREFIX));
        for (const char *at = start + strlen(CODE_PREFIX);
             coder_digit(*at) >= 0 && code->length < CODE_MOST_LENGTH &&
             !code_is_whole(buffer_span(code));
             at += strspn(at, " ")) {
            const size_t length = strspn(at, CODER_DIGITS);
            buffer_add(code, (struct span){at, length});
            at += length;
        }
    }
    buffer_free(&ascii);
    return start;
}

bool friend_deal_is_mentioned(struct span text)
{
    struct buffer line = to_words(text);
    struct buffer code = {0};
    const bool is_mentioned = (strstr(line.text, "peekabaa ") && strstr(line.text, " --")) ||
                              friend_code_find(text, &code);
    buffer_free(&code);
    buffer_free(&line);
    return is_mentioned;
}

bool friend_deal_find(struct span text, struct deal *deal, struct fault *fault)
{
    struct buffer line = to_words(text);
    char **words = allocate(line.length / 2 + 2, sizeof *words);
    char *unread = NULL;
    words[0] = strtok_r(line.text, " ", &unread);
    for (int i = 0; words[i]; i++)
        words[i + 1] = strtok_r(NULL, " ", &unread);
    const bool found = is_cut(text) ? fault_at(fault, 0, "%s",
                                               tr("That deal goes on in another line. Paste both."))
                                    : find_among(words, deal, fault);
    free((void *)words);
    buffer_free(&line);
    return found;
}
