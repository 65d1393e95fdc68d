#include "text/deal_options.h"

#include "engine/category.h"
#include "text/language.h"
#include "text/text.h"

enum { FOR_SEEK = 1 << GAME_SEEK, FOR_SHEEP = 1 << GAME_SHEEP, FOR_GAMES = FOR_SEEK | FOR_SHEEP };

const char *const deal_command_names[DEAL_COMMANDS] = {"seek", "sheep", "puzzle"};

const struct option_info deal_option_infos[DEAL_OPTIONS] = {
    {"preset", "NAME", FOR_SEEK, "seek: secret, beginner, intermediate or expert"},
    {"size", "WxH", FOR_SEEK, "seek: up to 100x100"},
    {"operators", "N|MIN-MAX", FOR_SEEK, "seek, solve: a range keeps the count secret"},
    {"start", "TILE", FOR_SEEK, "seek: turn this tile at once, such as e5"},
    {"logic", "LEVEL", FOR_SEEK, "seek: easy, medium or hard"},
    {"level", "N", FOR_SHEEP, "sheep: 1 to 30"},
    {"classic", NULL, FOR_GAMES, "the original deal, with no promise of fairness"},
    {"daily", NULL, FOR_GAMES, "today's deal, the same for everyone"},
    {"seed", "N", FOR_GAMES | 1 << DEAL_COMMAND_PUZZLE, "the same seed gives the same deal"},
    {"hideout", "N|GRADE", FOR_SEEK, "seek: the journey's, or easy, medium, hard or fiendish"},
    {"pen", "N|GRADE", FOR_SHEEP, "sheep: the same"},
    {"with", "IDEAS", FOR_GAMES, "none, or gaps,shy,lines,patches or narrow,sleepers"},
};

static bool refuse(const char *const values[], enum deal_option option, const char *expected,
                   struct fault *fault)
{
    return option_refuse_value(fault, &deal_option_infos[option], expected, values[option]);
}

static bool read_preset(const char *word, struct deal *deal, struct fault *fault)
{
    const char *names[SEEK_PRESET_COUNT];
    for (int i = 0; i < SEEK_PRESET_COUNT; i++)
        names[i] = seek_presets[i].name;
    const int preset = option_choose(word, tr("preset"), names, SEEK_PRESET_COUNT, fault);
    if (preset >= 0)
        deal->seek = deal_of_preset(GAME_SEEK, preset).seek;
    return preset >= 0;
}

static bool read_logic(const char *word, struct deal *deal, struct fault *fault)
{
    if (deal->mode == MODE_CLASSIC)
        return fault_at(fault, 0, "%s",
                        tr("--logic cannot go with --classic, which may need a guess"));
    const int level = option_choose(word, tr("logic level"), seek_logic_names + SEEK_LOGIC_EASY,
                                    SEEK_LOGIC_COUNT - SEEK_LOGIC_EASY, fault);
    deal->seek.logic = (enum seek_logic)(SEEK_LOGIC_EASY + level);
    return level >= 0;
}

static int in_proportion(int operators, struct seek_grid from, struct seek_grid to)
{
    return larger(operators * seek_tile_count(to) / seek_tile_count(from), 1);
}

bool deal_read_operators(const char *value, int fewest, struct seek_range *range,
                         struct fault *fault)
{
    return (seek_parse_range(span_of(value), range) && range->least >= fewest) ||
           option_refuse_value(fault, &deal_option_infos[DEAL_OPERATORS],
                               tr("N or MIN-MAX, from 1 to 10000"), value);
}

static bool read_board(const char *const values[], struct deal *deal, struct fault *fault)
{
    struct seek_request *request = &deal->seek;
    if (values[DEAL_PRESET] && !read_preset(values[DEAL_PRESET], deal, fault))
        return false;
    const struct seek_grid preset = request->grid;
    if (values[DEAL_SIZE] && !seek_parse_grid(span_of(values[DEAL_SIZE]), &request->grid))
        return refuse(values, DEAL_SIZE, tr("WxH, each from 1 to 100"), fault);
    request->operators =
        (struct seek_range){in_proportion(request->operators.least, preset, request->grid),
                            in_proportion(request->operators.most, preset, request->grid)};
    if (values[DEAL_OPERATORS] &&
        !deal_read_operators(values[DEAL_OPERATORS], 1, &request->operators, fault))
        return false;
    if (values[DEAL_START]) {
        request->start = seek_parse_tile(request->grid, span_of(values[DEAL_START]));
        if (request->start == NO_TILE)
            return refuse(values, DEAL_START, tr("a tile of the board, such as a1"), fault);
    }
    return !values[DEAL_LOGIC] || read_logic(values[DEAL_LOGIC], deal, fault);
}

static bool read_level(const char *const values[], struct deal *deal, struct fault *fault)
{
    const char *level = values[DEAL_LEVEL];
    return !level || span_int(span_of(level), 1, SHEEP_LEVELS, &deal->sheep.level) ||
           refuse(values, DEAL_LEVEL, phrase(tr("a number from 1 to %d"), SHEEP_LEVELS).text,
                  fault);
}

static bool read_ideas(const char *const values[], struct deal *deal, struct fault *fault)
{
    const unsigned possible = deal_possible_ideas(deal->kind);
    deal->recipe.names_ideas = values[DEAL_WITH];
    return !values[DEAL_WITH] ||
           ideas_parse(span_of(values[DEAL_WITH]), possible, &deal->recipe.ideas) ||
           refuse(values, DEAL_WITH,
                  phrase(tr("none, or some of %s"), ideas_name(possible).text).text, fault);
}

static bool read_puzzle(const char *const values[], enum deal_option option, struct deal *deal,
                        struct fault *fault)
{
    const char *name = deal_option_infos[option].name;
    const int count = category_journey_count(deal->kind);
    const int grade = span_find(span_of(values[option]), grade_names, GRADES);
    int number = 0;
    if (grade < 0 && !span_int(span_of(values[option]), 1, count, &number))
        return refuse(
            values, option,
            phrase(tr("a number from 1 to %d, or easy, medium, hard or fiendish"), count).text,
            fault);
    for (int i = 0; i < DEAL_OPTIONS; i++) {
        if (values[i] && grade < 0 && i != (int)option)
            return fault_at(fault, 0, tr("--%s cannot go with --%s, which is a fixed puzzle"),
                            deal_option_infos[i].name, name);
        if (values[i] && i < DEAL_SEED)
            return fault_at(fault, 0, tr("--%s cannot go with --%s"), deal_option_infos[i].name,
                            name);
    }
    *deal = grade < 0 ? deal_of_journey(deal->kind, number)
                      : deal_of_recipe(deal->kind,
                                       (struct recipe){.grade = (enum grade)(GRADE_EASY + grade)});
    return read_ideas(values, deal, fault);
}

static bool read_game_options(const char *const values[], enum game_kind kind, struct deal *deal,
                              struct fault *fault)
{
    const enum deal_option puzzle = kind == GAME_SEEK ? DEAL_HIDEOUT : DEAL_PEN;
    *deal = deal_default(kind);
    deal->mode = values[DEAL_DAILY] ? MODE_DAILY : values[DEAL_CLASSIC] ? MODE_CLASSIC : MODE_FAIR;
    for (int i = 0; i < DEAL_DAILY && deal->mode == MODE_DAILY; i++)
        if (values[i])
            return fault_at(fault, 0, tr("--%s cannot go with --daily, which is the same for all"),
                            deal_option_infos[i].name);
    if (values[puzzle])
        return read_puzzle(values, puzzle, deal, fault);
    if (values[DEAL_WITH])
        return fault_at(fault, 0, tr("--with needs --%s and a grade"),
                        deal_option_infos[puzzle].name);
    return (kind == GAME_SEEK ? read_board : read_level)(values, deal, fault);
}

bool deal_from_options(struct deal *deal, int command, const char *const values[DEAL_OPTIONS],
                       struct fault *fault)
{
    for (int i = 0; i < DEAL_OPTIONS; i++)
        if (values[i] && !(deal_option_infos[i].commands & 1 << command))
            return option_refuse_misplaced(fault, &deal_option_infos[i], deal_command_names);
    if (command == DEAL_COMMAND_PUZZLE)
        *deal = deal_of_day(DAILY_PUZZLE, 0);
    else if (!read_game_options(values, (enum game_kind)command, deal, fault))
        return false;
    uint64_t seed;
    if (!values[DEAL_SEED])
        return true;
    if (!span_u64(span_of(values[DEAL_SEED]), &seed))
        return refuse(values, DEAL_SEED, tr("a number from 0 to 18446744073709551615"), fault);
    deal->origin = ORIGIN_SEED;
    *deal = deal_with_seed(*deal, seed);
    return true;
}
