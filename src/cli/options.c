#include "cli/options.h"

#include "cli/status.h"
#include "cli/suggest.h"
#include "store/arcade.h"
#include "text/language.h"

#include <stdio.h>
#include <string.h>

enum option {
    OPTION_PRESET,
    OPTION_SIZE,
    OPTION_OPERATORS,
    OPTION_START,
    OPTION_LEVEL,
    OPTION_CLASSIC,
    OPTION_DAILY,
    OPTION_SEED,
    OPTION_COUNT,
    OPTION_PLAYER,
    OPTION_PLAIN,
    OPTION_ASCII,
    OPTION_NO_COLOR,
    OPTION_NO_ANIMATION,
    OPTION_NO_MOUSE,
    OPTION_THEME,
    OPTION_DECK,
    OPTION_LANG,
    OPTION_HELP,
    OPTION_VERSION,
    OPTIONS
};

enum {
    FOR_SEEK = 1 << TASK_SEEK,
    FOR_SHEEP = 1 << TASK_SHEEP,
    FOR_GAMES = FOR_SEEK | FOR_SHEEP,
    FOR_ALL = (1 << TASK_HELP) - 1,
};

static const struct {
    const char *name, *value;
    int tasks;
    const char *help;
} option_infos[OPTIONS] = {
    {"preset", "NAME", FOR_SEEK, "seek: secret, beginner, intermediate or expert"},
    {"size", "WxH", FOR_SEEK, "seek: up to 100x100"},
    {"operators", "N|MIN-MAX", FOR_SEEK | 1 << TASK_SOLVE,
     "seek, solve: a range keeps the count secret"},
    {"start", "TILE", FOR_SEEK, "seek: turn this tile at once, such as e5"},
    {"level", "N", FOR_SHEEP, "sheep: 1 to 10"},
    {"classic", NULL, FOR_GAMES, "the original deal, with no promise of fairness"},
    {"daily", NULL, FOR_GAMES, "today's deal, the same for everyone"},
    {"seed", "N", FOR_GAMES, "the same seed gives the same deal"},
    {"count", "N", 1 << TASK_DEAL, "deal: how many, for one seed after another"},
    {"player", "ID", 1 << TASK_HOST, "host: who is visiting"},
    {"plain", NULL, FOR_ALL, "lines of text, for screen readers and scripts"},
    {"ascii", NULL, FOR_ALL, "no emoji or box characters"},
    {"no-color", NULL, FOR_ALL, "no colour"},
    {"no-animation", NULL, FOR_ALL, "no animation"},
    {"no-mouse", NULL, FOR_ALL, "leave the mouse to the terminal"},
    {"theme", "NAME", FOR_ALL, "dark, light or colorblind"},
    {"deck", "NAME", FOR_ALL, "faces or farm"},
    {"lang", "en|zh", FOR_ALL, "English or Chinese"},
    {"help", NULL, FOR_ALL, "print this"},
    {"version", NULL, FOR_ALL, "print the version"},
};

static const struct {
    const char *name, *operand, *help;
} task_infos[TASK_RESUME] = {
    {"seek", NULL, "play Hide and Seek"},
    {"sheep", NULL, "play Sheep"},
    {"play", "FILE", "play a board from a file"},
    {"replay", "FILE", "watch a recorded game"},
    {"deal", "seek|sheep", "print boards"},
    {"solve", "FILE", "analyse a board or a position; - reads the input"},
    {"scores", NULL, "print statistics and best results"},
    {"host", "DIR", "one player's visit to a shared arcade"},
};

/* The words, sorted but not yet understood. A switch that was given has an empty value. */
struct given {
    const char *values[OPTIONS];
    const char *operands[2];
    int operand_count;
    struct fault *fault;
};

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
        print_help_line("--", option_infos[i].name, option_infos[i].value, option_infos[i].help);
    puts("\nPress ? in a game for its rules and keys. The manual is 'man peekabaa'.");
}

static bool refuse_unknown(struct fault *fault, const char *what, const char *word,
                           struct span name)
{
    const char *tasks[COUNT_OF(task_infos)];
    const char *options[OPTIONS];
    for (int i = 0; i < COUNT_OF(tasks); i++)
        tasks[i] = task_infos[i].name;
    for (int i = 0; i < OPTIONS; i++)
        options[i] = option_infos[i].name;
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

/* Returns how many words it took, or 0. */
static int sort_option(struct given *given, const char *word, const char *next)
{
    const size_t dashes = strspn(word, "-");
    const char *equals = strchr(word, '=');
    const struct span name = strcmp(word, "-h") == 0
                                 ? span_of("help")
                                 : (struct span){word + dashes, strcspn(word + dashes, "=")};
    int option = 0;
    while (option < OPTIONS && !span_is(name, option_infos[option].name))
        option++;
    if (option == OPTIONS || (dashes != 2 && option != OPTION_HELP))
        return refuse_unknown(given->fault, tr("option"), word, name);

    const char *wanted = option_infos[option].value;
    if (!wanted && equals)
        return fault_at(given->fault, 0, tr("--%s takes no value"), option_infos[option].name);
    if (wanted && !equals && !next)
        return fault_at(given->fault, 0, tr("--%s needs a value: %s"), option_infos[option].name,
                        wanted);
    given->values[option] = !wanted ? "" : equals ? equals + 1 : next;
    return wanted && !equals ? 2 : 1;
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
    if (task_infos[task].operand && (!options->path || !options->path[0]))
        return fault_at(given->fault, 0, "%s needs %s", word, task_infos[task].operand);
    if (!options->path)
        return true;
    if (!task_infos[task].operand)
        return fault_at(given->fault, 0, tr("unexpected '%s'"),
                        span_quote(span_of(options->path)).text);
    if ((task == TASK_PLAY || task == TASK_REPLAY) && strcmp(options->path, "-") == 0)
        return fault_at(given->fault, 0, "%s needs a file; only solve reads standard input", word);
    return true;
}

static bool refuse_word(struct fault *fault, const char *what, const char *word,
                        const char *const choices[], int count, const char *list)
{
    const char *meant = suggest(span_of(word), choices, count);
    const struct quote quote = span_quote(span_of(word));
    if (meant)
        return fault_at(fault, 0, tr("unknown %s '%s'; did you mean '%s'?"), what, quote.text,
                        meant);
    return fault_at(fault, 0, tr("unknown %s '%s'; it is one of %s"), what, quote.text, list);
}

static bool read_game_kind(const struct given *given, struct options *options)
{
    int kind = task_deals_game(options->task) ? (int)(options->task - TASK_SEEK) : 0;
    int tasks = 1 << options->task;
    if (options->task == TASK_DEAL) {
        kind = span_find(span_of(options->path), game_kind_names, GAME_KINDS);
        if (kind < 0)
            return refuse_word(given->fault, "game", options->path, game_kind_names, GAME_KINDS,
                               "seek, sheep");
        tasks |= 1 << (TASK_SEEK + kind);
    }
    options->deal = deal_default((enum game_kind)kind);

    for (int i = 0; i < OPTIONS; i++) {
        if (!given->values[i] || (option_infos[i].tasks & tasks))
            continue;
        int home = 0;
        while (!(option_infos[i].tasks & 1 << home))
            home++;
        return fault_at(given->fault, 0, tr("--%s does not apply here; it goes with 'peekabaa %s'"),
                        option_infos[i].name, task_infos[home].name);
    }
    return true;
}

static bool refuse_value(const struct given *given, enum option option, const char *expected)
{
    return fault_at(given->fault, 0, tr("--%s needs %s, not '%s'"), option_infos[option].name,
                    expected, span_quote(span_of(given->values[option])).text);
}

static bool read_preset(const struct given *given, struct seek_request *request)
{
    const char *word = given->values[OPTION_PRESET];
    const char *names[SEEK_PRESET_COUNT];
    for (int i = 0; i < SEEK_PRESET_COUNT; i++)
        names[i] = seek_presets[i].name;
    const int preset = word ? span_find(span_of(word), names, SEEK_PRESET_COUNT) : 0;
    if (preset < 0)
        return refuse_word(given->fault, tr("preset"), word, names, SEEK_PRESET_COUNT,
                           "secret, beginner, intermediate, expert");
    request->grid = seek_presets[preset].grid;
    request->operators = seek_presets[preset].operators;
    return true;
}

static int in_proportion(int operators, struct seek_grid from, struct seek_grid to)
{
    return larger(operators * seek_tile_count(to) / seek_tile_count(from), 1);
}

static bool read_board(const struct given *given, struct options *options)
{
    const char *const *values = given->values;
    struct seek_request *request = &options->deal.seek;
    if (!read_preset(given, request))
        return false;
    const struct seek_grid preset = request->grid;
    if (values[OPTION_SIZE] && !seek_parse_grid(span_of(values[OPTION_SIZE]), &request->grid))
        return refuse_value(given, OPTION_SIZE, tr("WxH, each from 1 to 100"));
    request->operators =
        (struct seek_range){in_proportion(request->operators.least, preset, request->grid),
                            in_proportion(request->operators.most, preset, request->grid)};
    options->has_operators = values[OPTION_OPERATORS];
    if (options->has_operators &&
        (!seek_parse_range(span_of(values[OPTION_OPERATORS]), &request->operators) ||
         (request->operators.least == 0 && options->task != TASK_SOLVE)))
        return refuse_value(given, OPTION_OPERATORS, tr("N or MIN-MAX, from 1 to 10000"));
    if (values[OPTION_START]) {
        request->start = seek_parse_tile(request->grid, span_of(values[OPTION_START]));
        if (request->start == NO_TILE)
            return refuse_value(given, OPTION_START, tr("a tile of the board, such as a1"));
    }
    return true;
}

static bool read_level(const struct given *given, struct options *options)
{
    const char *level = given->values[OPTION_LEVEL];
    return !level || span_int(span_of(level), 1, SHEEP_LEVELS, &options->deal.sheep.level) ||
           refuse_value(given, OPTION_LEVEL, tr("a number from 1 to 10"));
}

static bool read_deal(const struct given *given, struct options *options)
{
    static bool (*const readers[])(const struct given *, struct options *) = {read_board,
                                                                              read_level};
    _Static_assert(COUNT_OF(readers) == GAME_KINDS, "every game needs its options");
    const char *const *values = given->values;
    struct deal *deal = &options->deal;
    deal->classic = values[OPTION_CLASSIC];
    deal->daily = values[OPTION_DAILY];
    deal->origin = values[OPTION_SEED] ? ORIGIN_SEED : ORIGIN_FRESH;
    for (int i = 0; deal->daily && i < OPTION_DAILY; i++)
        if (values[i])
            return fault_at(given->fault, 0,
                            tr("--%s cannot go with --daily, which is the same for all"),
                            option_infos[i].name);
    if (values[OPTION_SEED] && !span_u64(span_of(values[OPTION_SEED]), &deal->seed))
        return refuse_value(given, OPTION_SEED, tr("a number from 0 to 18446744073709551615"));
    if (values[OPTION_COUNT] &&
        (!span_u64(span_of(values[OPTION_COUNT]), &options->count) || options->count == 0))
        return refuse_value(given, OPTION_COUNT, "a number from 1 up");
    /* A seed must mean the same pile to every player. */
    options->at_level_reached = !values[OPTION_LEVEL] && !values[OPTION_SEED];
    return readers[deal->kind](given, options);
}

static bool read_settings(const struct given *given, struct options *options)
{
    static const struct {
        enum option option;
        enum setting setting;
        const char *implied;
    } links[] = {{OPTION_ASCII, SETTING_ASCII, "on"},
                 {OPTION_NO_COLOR, SETTING_COLOR, "off"},
                 {OPTION_NO_ANIMATION, SETTING_ANIMATION, "off"},
                 {OPTION_NO_MOUSE, SETTING_MOUSE, "off"},
                 {OPTION_THEME, SETTING_THEME, NULL},
                 {OPTION_DECK, SETTING_DECK, NULL},
                 {OPTION_LANG, SETTING_LANG, NULL}};
    for (int i = 0; i < COUNT_OF(links); i++) {
        const char *value = given->values[links[i].option];
        if (!value)
            continue;
        const int choice = settings_parse_choice(
            links[i].setting, span_of(links[i].implied ? links[i].implied : value), given->fault);
        if (choice == UNCHOSEN)
            return false;
        options->settings.choices[links[i].setting] = choice;
    }
    return true;
}

bool options_parse(struct options *options, int count, char *const words[], struct fault *fault)
{
    struct given given = {.fault = fault};
    *options = (struct options){.count = 1, .settings = settings_unchosen()};
    if (!sort_words(&given, count, words))
        return false;
    if (given.values[OPTION_HELP] || given.values[OPTION_VERSION]) {
        options->task = given.values[OPTION_HELP] ? TASK_HELP : TASK_VERSION;
        return true;
    }
    if (!read_task(&given, options) || !read_game_kind(&given, options))
        return false;
    options->plain = given.values[OPTION_PLAIN];
    options->player = given.values[OPTION_PLAYER];
    if (options->task == TASK_HOST &&
        (!options->player || !options->player[0] || strlen(options->player) > ARCADE_MAX_ID_BYTES))
        return fault_at(fault, 0, "host needs --player ID, of 1 to %d bytes", ARCADE_MAX_ID_BYTES);
    return read_deal(&given, options) && read_settings(&given, options);
}

struct deal options_deal_for(const struct options *options, const struct player *player)
{
    return options->at_level_reached ? player_at_level_reached(player, options->deal)
                                     : options->deal;
}

void options_warn_of_unused(const struct options *options, enum output output)
{
    /* The switches are not here: text with no colour or animation obeys them as it is. */
    static const struct {
        enum setting setting;
        enum output most_without; /* it first makes a difference to the output after this one */
    } needs[] = {{SETTING_LANG, OUTPUT_FOR_PROGRAMS},
                 {SETTING_DECK, OUTPUT_SCORES},
                 {SETTING_THEME, OUTPUT_PLAIN_GAME}};
    for (int i = 0; i < COUNT_OF(needs); i++)
        if (output <= needs[i].most_without &&
            options->settings.choices[needs[i].setting] != UNCHOSEN)
            print_warning(
                phrase("--%s has no effect here", setting_infos[needs[i].setting].key).text);
}
