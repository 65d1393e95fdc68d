#include "cli/commands.h"

#include "cli/game_cli.h"
#include "text/games.h"
#include "text/language.h"
#include "text/suggest.h"

#include <stdio.h>

void plain_refuse(const char *reason)
{
    printf("refused: %s\n", reason);
}

bool plain_allow(const struct plain *plain, enum refusal refusal)
{
    if (refusal != ACCEPTED)
        plain_refuse(session_say_refusal(plain->session, refusal));
    return refusal == ACCEPTED;
}

bool plain_switch(struct plain *plain, enum setting setting)
{
    struct fault fault;
    const int choice =
        plain->rest.length == 0 ? true : settings_parse_choice(setting, plain->rest, &fault);
    if (choice == UNCHOSEN)
        plain_refuse(fault.cause);
    else
        player_choose(plain->player, setting, choice);
    return choice != UNCHOSEN;
}

static void brief(struct plain *plain)
{
    if (!plain_switch(plain, SETTING_BRIEF))
        return;
    const bool choice = player_setting(plain->player, SETTING_BRIEF);
    puts(choice ? tr("Replies now say only what changed. Type brief off to go back.")
                : tr("Replies now show the whole game."));
    if (choice)
        puts(tr(game_cli_of(plain->session->game->setup.deal.kind)->queries));
}

static void quit(struct plain *plain)
{
    plain->quitting = true;
}

static void help(struct plain *plain);

static const struct {
    const char *word, *operand, *help;
    void (*run)(struct plain *plain);
} commands[] = {
    {"turn", "TILE", N_("turn a tile such as e5, or the neighbours of a number"), command_move},
    {"flag", "TILE", N_("put a flag on, or take it off"), command_move},
    {"take", "N", N_("take the free card with this number"), command_move},
    {"aside", "", N_("set three cards aside"), command_move},
    {"shuffle", "", N_("shuffle the pile"), command_move},
    {"revive", "", N_("revive after a full slot"), command_move},
    {"undo", "", N_("undo"), command_move},
    {"redo", "", N_("redo"), command_move},
    {"hint", "", N_("hint"), command_hint},
    {"odds", "", N_("each hidden tile's chance of hiding an operator"), command_odds},
    {"look", "", N_("show the game again"), command_look},
    {"look", "WHAT", N_("hear of one part of it"), command_look},
    {"brief", "[off]", N_("say only what changed, as --brief does, from now on"), brief},
    {"review", "", N_("review your guesses"), command_review},
    {"share", "", N_("a result to send to a friend"), command_share},
    {"new", "", N_("new deal"), command_new},
    {"retry", "", N_("retry this deal"), command_retry},
    {"back", "", N_("return to the game before, or from the lessons"), command_back},
    {"seek", "[OPTIONS]", N_("begin Hide and Seek, as with seek --preset expert"), command_game},
    {"sheep", "[OPTIONS]", N_("begin Sheep, as with sheep --daily"), command_game},
    {"today", "", N_("today's dailies, and your streaks"), command_today},
    {"daily", "GAME [DAY]", N_("play a daily, as with daily seek 2026-12-24"), command_daily},
    {"calendar", "[MONTH]", N_("the dailies of a month, such as 2026-12"), command_calendar},
    {"peekabaa", "...", N_("play a friend's deal: paste the line as it came"), command_friend},
    {"learn", "[N]", N_("list the lessons, or begin one"), command_learn},
    {"next", "", N_("the next lesson"), command_next},
    {"scores", "", N_("records and leaderboards"), command_scores},
    {"records", "", N_("your recent form, and your median and best times"), command_records},
    {"album", "", N_("the operators whom you have found"), command_album},
    {"name", "NICKNAME", N_("pick a nickname, in an arcade"), command_name},
    {"who", "", N_("who is here, open races and the news"), command_who},
    {"watch", "NICKNAME", N_("follow another guest's game"), command_watch},
    {"private", "[off]", N_("be neither listed nor watched"), command_private},
    {"race", "GAME [OPTIONS]", N_("open a race, as with race sheep --level 5"), command_race},
    {"join", "NICKNAME", N_("join that guest's race"), command_join},
    {"start", "", N_("start the race"), command_start},
    {"resign", "", N_("give up the race"), command_resign},
    {"replay", "NICKNAME", N_("a racer's finished game"), command_replay},
    {"rematch", "", N_("race the same rivals again"), command_rematch},
    {"help", "", N_("help"), help},
    {"quit", "", N_("quit"), quit},
};

static void help(struct plain *plain)
{
    const enum game_kind kind = plain->session->game->setup.deal.kind;
    for (int paragraph = 0; say_rule(kind, paragraph); paragraph++)
        puts(say_rule(kind, paragraph));
    puts(tr(game_cli_of(kind)->legend));
    puts(tr(game_cli_of(kind)->queries));
    /* Those from who to rematch are of no use at home. */
    bool is_for_guests = false;
    for (int i = 0; i < COUNT_OF(commands); i++) {
        is_for_guests =
            commands[i].run == command_who || (is_for_guests && commands[i].run != help);
        if (plain->player->arcade || !is_for_guests)
            printf("%-16s %s\n", phrase("%s %s", commands[i].word, commands[i].operand).text,
                   tr(commands[i].help));
    }
}

static void refuse_unknown(struct span word)
{
    const char *words[COUNT_OF(commands)];
    for (int i = 0; i < COUNT_OF(commands); i++)
        words[i] = commands[i].word;
    const char *meant = suggest(word, words, COUNT_OF(words));
    if (!meant)
        plain_refuse(tr("There is no such command. Type help for the commands."));
    else if (span_is(word, meant))
        plain_refuse(phrase(tr("Nothing may follow %s."), meant).text);
    else
        plain_refuse(phrase(tr("There is no such command. Did you mean %s?"), meant).text);
}

void plain_obey(struct plain *plain, struct span text)
{
    struct lines lines;
    struct fault fault;
    if (!lines_open(&lines, text, &fault)) {
        plain_refuse(tr(fault.cause));
        return;
    }
    if (!lines_next(&lines))
        return;
    plain->line = plain->rest = lines.rest;
    const struct span word = span_word(&plain->rest);
    const char *operands = word.start + word.length;
    plain->typed =
        span_trim((struct span){operands, (size_t)(text.start + text.length - operands)});
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (span_is(word, commands[i].word) &&
            (commands[i].operand[0] || plain->rest.length == 0)) {
            commands[i].run(plain);
            return;
        }
    }
    refuse_unknown(word);
}
