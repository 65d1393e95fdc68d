#include "cli/options.h"

#include "cli/status.h"
#include "play/next_deal.h"
#include "store/arcade/arcade.h"
#include "text/deal_options.h"
#include "text/language.h"
#include "text/nickname.h"
#include "text/option.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

/* These options are numbered after those of a deal, and are followed by one for each setting. */
enum option {
    OPTION_COUNT = DEAL_OPTIONS,
    OPTION_CSV,
    OPTION_PLAYER,
    OPTION_PORT,
    OPTION_LISTEN,
    OPTION_OPEN,
    OPTION_CODE,
    OPTION_NEW_CODE,
    OPTION_DOOR,
    OPTION_PLAIN,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_SETTINGS,
    OPTIONS = OPTION_SETTINGS + SETTING_COUNT
};

enum { FOR_ALL = (1 << TASK_HELP) - 1 };

static const struct option_info own_infos[OPTION_SETTINGS - DEAL_OPTIONS] = {
    {"count", "N", 1 << TASK_DEAL, "deal: how many, for one seed after another"},
    {"csv", NULL, 1 << TASK_SCORES, "scores: a row for each finished game"},
    {"player", "ID", 1 << TASK_HOST, "host: who is visiting"},
    {"port", "N", 1 << TASK_SERVE, "serve: the port, 2222 by default"},
    {"listen", "ADDRESS", 1 << TASK_SERVE, "serve: this address alone"},
    {"open", NULL, 1 << TASK_SERVE, "serve: let in any key"},
    {"code", NULL, 1 << TASK_SERVE, "serve: let in any key that brings a code"},
    {"new-code", NULL, 1 << TASK_GUESTS, "guests: replace the code, and print the new line"},
    {"door", NULL, 1 << TASK_HOST, "host: keep to the terms of serve"},
    {"plain", NULL, FOR_ALL, "lines of text, for screen readers and scripts"},
    {"help", NULL, FOR_ALL, "print this"},
    {"version", NULL, FOR_ALL, "print the version"},
};

static const struct {
    const char *name, *operand, *help;
} task_infos[TASK_RESUME] = {
    {"seek", NULL, "play Hide and Seek"},
    {"sheep", NULL, "play Sheep"},
    {"puzzle", NULL, "today's puzzle, a hideout or a pen"},
    {"journey", NULL, "the map of hideouts and pens"},
    {"play", "FILE", "play a board from a file, or from its code"},
    {"replay", "FILE", "watch a recorded game"},
    {"deal", "seek|sheep|puzzle", "print boards"},
    {"solve", "FILE", "analyse a board or a position; - reads the input"},
    {"code", "FILE", "print a board as one word, to send to a friend"},
    {"learn", NULL, "short lessons in both games"},
    {"scores", NULL, "print statistics and best results"},
    {"host", "DIR", "one player's visit to a shared arcade"},
    {"serve", "DIR", "run an arcade for friends, with no root"},
    {"invite", "DIR FILE", "let in the public keys in FILE; - reads the input"},
    {"guests", "DIR", "list who may come, who is here, and the line to send"},
    {"remove", "DIR NICKNAME", "end that visit, and shut the key out"},
};

/* The words are sorted here before they are parsed. A switch that was given has an empty value. */
struct given {
    const char *values[OPTIONS];
    /* There is room for a command, a folder and the words of any nickname. */
    const char *operands[2 + NICKNAME_COLUMNS / 2];
    int operand_count;
    struct fault *fault;
};

static const struct option_info *info_of(int option)
{
    static struct phrase names[SETTING_COUNT];
    static struct option_info infos[SETTING_COUNT];
    if (option < OPTION_SETTINGS)
        return option < DEAL_OPTIONS ? &deal_option_infos[option]
                                     : &own_infos[option - DEAL_OPTIONS];
    const enum setting setting = (enum setting)(option - OPTION_SETTINGS);
    names[setting] = setting_option(setting);
    infos[setting] =
        (struct option_info){names[setting].text, setting_is_switch(setting) ? NULL : "NAME",
                             FOR_ALL, setting_infos[setting].help};
    return &infos[setting];
}

static void list_tasks(const char *names[TASK_RESUME])
{
    for (int i = 0; i < TASK_RESUME; i++)
        names[i] = task_infos[i].name;
}

static void print_help_line(const char *dashes, const char *name, const char *value,
                            const char *help)
{
    char usage[40];
    snprintf(usage, sizeof usage, "%s%s %s", dashes, name, value ? value : "");
    printf("  %-23s%s\n", usage, help);
}

void options_print_help(void)
{
    puts("Usage: peekabaa [COMMAND] [OPTION]...\n"
         "Two games for the terminal. With no command: the last game, or else the menu.\n"
         "\nCommands:");
    for (int i = 0; i < COUNT_OF(task_infos); i++)
        print_help_line("", task_infos[i].name, task_infos[i].operand, task_infos[i].help);
    puts("\nOptions:");
    for (int i = 0; i < OPTIONS; i++)
        print_help_line("--", info_of(i)->name, info_of(i)->value, info_of(i)->help);
    puts("\nPress ? in a game for its rules and keys. The manual is 'man peekabaa'.");
}

static bool refuse_unknown(struct fault *fault, const char *what, const char *word,
                           struct span name)
{
    const char *tasks[COUNT_OF(task_infos)];
    const char *options[OPTIONS];
    list_tasks(tasks);
    for (int i = 0; i < OPTIONS; i++)
        options[i] = info_of(i)->name;
    const char *task = suggest(name, tasks, COUNT_OF(tasks));
    const char *option = suggest(name, options, OPTIONS);
    const struct quote quote = span_quote(span_of(word));
    if (option && (word[0] == '-' || !task))
        return fault_at(fault, 0, tr("unknown %s '%s'; did you mean '--%s'?"), what, quote.text,
                        option);
    if (task)
        return fault_at(fault, 0, tr("unknown %s '%s'; did you mean '%s'?"), what, quote.text,
                        task);
    return fault_at(fault, 0, tr("unknown %s '%s'; see 'peekabaa --help'"), what, quote.text);
}

/* Returns how many words the option took, or 0 on a fault. */
static int sort_option(struct given *given, const char *word, const char *next)
{
    const struct span name = strcmp(word, "-h") == 0 ? span_of("help") : option_name_in(word);
    int option = 0;
    while (option < OPTIONS && !span_is(name, info_of(option)->name))
        option++;
    if (option == OPTIONS || (strspn(word, "-") != 2 && option != OPTION_HELP))
        return refuse_unknown(given->fault, tr("option"), word, name);
    return option_take_value(info_of(option), word, next, &given->values[option], given->fault);
}

static bool sort_words(struct given *given, int count, char *const words[])
{
    bool only_operands = false;
    for (int i = 0, taken; i < count; i += taken) {
        const char *word = words[i];
        taken = 1;
        if (!only_operands && strcmp(word, "--") == 0)
            only_operands = true;
        else if (!only_operands && word[0] == '-' && word[1])
            taken = sort_option(given, word, i + 1 < count ? words[i + 1] : NULL);
        else if (given->operand_count < COUNT_OF(given->operands))
            given->operands[given->operand_count++] = word;
        else
            return fault_at(given->fault, 0, tr("unexpected '%s'"), span_quote(span_of(word)).text);
        if (taken == 0)
            return false;
    }
    return true;
}

static bool read_task(const struct given *given, struct options *options)
{
    options->task = TASK_RESUME;
    if (given->operand_count == 0)
        return true;
    const char *word = given->operands[0];
    int task = 0;
    while (task < TASK_RESUME && strcmp(word, task_infos[task].name) != 0)
        task++;
    if (task == TASK_RESUME)
        return refuse_unknown(given->fault, "command", word, span_of(word));
    options->task = (enum task)task;
    options->path = given->operands[1];
    options->second_path = given->operands[2];
    const bool takes_two = task_infos[task].operand && strchr(task_infos[task].operand, ' ');
    const char *extra = task == TASK_REMOVE ? NULL : given->operands[takes_two ? 3 : 2];
    if (extra)
        return fault_at(given->fault, 0, tr("unexpected '%s'"), span_quote(span_of(extra)).text);
    for (int i = 2; task == TASK_REMOVE && i < given->operand_count; i++)
        options->nickname =
            phrase("%s%s%s", options->nickname.text, i > 2 ? " " : "", given->operands[i]);
    if (task_infos[task].operand &&
        (!options->path || !options->path[0] || (takes_two && !options->second_path)))
        return fault_at(given->fault, 0, "%s needs %s", word, task_infos[task].operand);
    if (!options->path)
        return true;
    if (!task_infos[task].operand)
        return fault_at(given->fault, 0, tr("unexpected '%s'"),
                        span_quote(span_of(options->path)).text);
    if ((task == TASK_PLAY || task == TASK_REPLAY) && strcmp(options->path, "-") == 0)
        return fault_at(given->fault, 0, "%s needs a file; only solve and code read standard input",
                        word);
    return true;
}

static bool check_places(const struct given *given, enum task task, int game)
{
    const int tasks = 1 << task | (game >= 0 ? 1 << (TASK_SEEK + game) : 0);
    const char *names[TASK_RESUME];
    list_tasks(names);
    for (int i = 0; i < OPTIONS; i++)
        if (given->values[i] && !(info_of(i)->commands & tasks) &&
            !(i == DEAL_OPERATORS && task == TASK_SOLVE))
            return option_refuse_misplaced(given->fault, info_of(i), names);
    return true;
}

static bool read_deal(const struct given *given, struct options *options)
{
    const char *const *values = given->values;
    int game = task_deals_game(options->task) ? (int)(options->task - TASK_SEEK) : -1;
    if (options->task == TASK_DEAL) {
        game =
            option_choose(options->path, "game", deal_command_names, DEAL_COMMANDS, given->fault);
        if (game < 0)
            return false;
    }
    /* A seed must mean the same pile to every player. */
    options->at_level_reached = !values[DEAL_LEVEL] && !values[DEAL_SEED];
    return check_places(given, options->task, game) &&
           (game < 0 || deal_from_options(&options->deal, game, values, given->fault));
}

static bool read_task_options(const struct given *given, struct options *options)
{
    const char *const *values = given->values;
    const char *count = values[OPTION_COUNT];
    options->plain = values[OPTION_PLAIN];
    options->csv = values[OPTION_CSV];
    options->player = values[OPTION_PLAYER];
    options->listen = values[OPTION_LISTEN];
    options->is_open = values[OPTION_OPEN];
    options->has_code = values[OPTION_CODE];
    options->wants_new_code = values[OPTION_NEW_CODE];
    options->has_door = values[OPTION_DOOR];
    options->has_operators = values[DEAL_OPERATORS];
    if (options->is_open && options->has_code)
        return fault_at(given->fault, 0, "--code cannot go with --open");
    if (values[OPTION_PORT] &&
        !span_int(span_of(values[OPTION_PORT]), 1, UINT16_MAX, &options->port))
        return option_refuse_value(given->fault, info_of(OPTION_PORT), "a number from 1 to 65535",
                                   values[OPTION_PORT]);
    if (options->task == TASK_HOST &&
        (!options->player || !options->player[0] || strlen(options->player) > ARCADE_MAX_ID_BYTES))
        return fault_at(given->fault, 0, "host needs --player ID, of 1 to %d bytes",
                        ARCADE_MAX_ID_BYTES);
    if (count && (!span_u64(span_of(count), &options->count) || options->count == 0))
        return option_refuse_value(given->fault, info_of(OPTION_COUNT), "a number from 1 up",
                                   count);
    return !options->has_operators ||
           deal_read_operators(values[DEAL_OPERATORS], 0, &options->operators, given->fault);
}

static bool read_settings(const struct given *given, struct options *options)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        const enum setting setting = (enum setting)i;
        const char *value = given->values[OPTION_SETTINGS + i];
        if (!value)
            continue;
        options->settings.choices[i] =
            setting_is_switch(setting)
                ? !setting_infos[i].usual
                : settings_parse_choice(setting, span_of(value), given->fault);
        if (options->settings.choices[i] == UNCHOSEN)
            return false;
    }
    return true;
}

bool options_parse(struct options *options, int count, char *const words[], struct fault *fault)
{
    struct given given = {.fault = fault};
    *options = (struct options){.count = 1, .port = 2222, .settings = settings_unchosen()};
    if (!sort_words(&given, count, words))
        return false;
    if (given.values[OPTION_HELP] || given.values[OPTION_VERSION]) {
        options->task = given.values[OPTION_HELP] ? TASK_HELP : TASK_VERSION;
        return true;
    }
    return read_task(&given, options) && read_deal(&given, options) &&
           read_task_options(&given, options) && read_settings(&given, options);
}

struct deal options_deal_for(const struct options *options, const struct player *player)
{
    const struct deal deal = deal_as_of_today(player, options->deal);
    return options->at_level_reached ? deal_at_level_reached(player, deal) : deal;
}

void options_warn_of_unused(const struct options *options, enum output output)
{
    for (int i = 0; i < SETTING_COUNT; i++)
        if ((setting_infos[i].unused_by & output) && options->settings.choices[i] != UNCHOSEN)
            print_warning(phrase("--%s has no effect here", setting_infos[i].key).text);
}
