#include "cli/plain/commands.h"

#include "cli/game_cli.h"
#include "text/friend_deal.h"
#include "text/language.h"
#include "text/option.h"
#include "words/games.h"
#include "words/places.h"

#include <stdio.h>
#include <string.h>

static enum game_kind kind_in_view(struct plain *plain)
{
    const struct game *game = plain_game(plain) ? plain_game(plain) : plain->own->game;
    return game ? game->setup.deal.kind : GAME_SEEK;
}

static void brief(struct plain *plain)
{
    if (!plain_switch(plain, SETTING_BRIEF))
        return;
    const bool choice = player_setting(plain->player, SETTING_BRIEF);
    puts(choice ? tr("Replies now say only what changed. Type brief off to go back.")
                : tr("Replies now show the whole game."));
    if (choice)
        puts(tr(game_cli_of(kind_in_view(plain))->queries));
}

static void quit(struct plain *plain)
{
    plain->quitting = true;
}

static void help(struct plain *plain);

enum place { ANYWHERE, IN_ARCADE };

static const struct {
    const char *word, *operand, *help;
    plain_command *run;
    enum ability needs;
    enum place place;
} commands[] = {
    {"turn", "TILE", N_("turn a tile such as e5, or the neighbours of a number"), command_move,
     CAN_MOVE, ANYWHERE},
    {"turn", "COUNT", N_("turn the rest of row 3, column c or patch P, once it has its flags"),
     command_move, CAN_MOVE, ANYWHERE},
    {"flag", "TILE", N_("put a flag on, or take it off"), command_move, CAN_MOVE, ANYWHERE},
    {"pencil", "TILE", N_("pencil a ? on a tile"), command_pencil, CAN_MOVE, ANYWHERE},
    {"take", "N", N_("take the free card with this number"), command_move, CAN_MOVE, ANYWHERE},
    {"aside", "", N_("set three cards aside"), command_move, CAN_USE_PROP, ANYWHERE},
    {"shuffle", "", N_("shuffle the pile"), command_move, CAN_USE_PROP, ANYWHERE},
    {"revive", "", N_("revive after a full slot"), command_move, CAN_REVIVE, ANYWHERE},
    {"undo", "", N_("undo"), command_move, CAN_UNDO, ANYWHERE},
    {"redo", "", N_("redo"), command_move, CAN_UNDO, ANYWHERE},
    {"hint", "", N_("hint"), command_hint, CAN_HINT, ANYWHERE},
    {"odds", "", N_("each hidden tile's chance of hiding an operator"), command_odds, CAN_HINT,
     ANYWHERE},
    {"look", "", N_("show the game again"), command_look, CAN_ALWAYS, ANYWHERE},
    {"look", "WHAT", N_("hear of one part of it"), command_look, CAN_ALWAYS, ANYWHERE},
    {"brief", "[off]", N_("say only what changed, as --brief does, from now on"), brief, CAN_ALWAYS,
     ANYWHERE},
    {"review", "", N_("review your guesses"), command_review, CAN_REVIEW, ANYWHERE},
    {"share", "", N_("a result to send to a friend"), command_share, CAN_SHARE, ANYWHERE},
    {"share", "GAME", N_("the same, for today's daily or the journey"), command_share_daily,
     CAN_ALWAYS, ANYWHERE},
    {"new", "", N_("new deal"), command_new, CAN_ALWAYS, ANYWHERE},
    {"another", "", N_("a fresh puzzle like this one"), command_another, CAN_DEAL, ANYWHERE},
    {"retry", "", N_("retry this deal"), command_retry, CAN_ALWAYS, ANYWHERE},
    {"back", "", N_("return to the game before, or from the lessons"), command_back, CAN_ALWAYS,
     ANYWHERE},
    {"seek", "[OPTIONS]", N_("begin Hide and Seek, as with seek --preset expert"), command_game,
     CAN_ALWAYS, ANYWHERE},
    {"sheep", "[OPTIONS]", N_("begin Sheep, as with sheep --daily"), command_game, CAN_ALWAYS,
     ANYWHERE},
    {"puzzle", "[OPTIONS]", N_("today's puzzle, a hideout or a pen"), command_game, CAN_ALWAYS,
     ANYWHERE},
    {"today", "", N_("today's dailies, and your streaks"), command_today, CAN_ALWAYS, ANYWHERE},
    {"daily", "GAME [DAY]", N_("play a daily, as with daily seek 2026-12-24"), command_daily,
     CAN_ALWAYS, ANYWHERE},
    {"calendar", "[MONTH]", N_("the dailies of a month, such as 2026-12"), command_calendar,
     CAN_ALWAYS, ANYWHERE},
    {"peekabaa", "...", N_("play a friend's deal: paste the line as it came"), command_friend,
     CAN_ALWAYS, ANYWHERE},
    {"play", "CODE", N_("play a board that came as a code"), command_friend, CAN_ALWAYS, ANYWHERE},
    {"journey", "[N]", N_("list the journey's puzzles, or go to one"), command_journey, CAN_ALWAYS,
     ANYWHERE},
    {"learn", "[N]", N_("list the lessons, or begin one"), command_learn, CAN_ALWAYS, ANYWHERE},
    {"next", "", N_("the next lesson, or after a win the next level"), command_next, CAN_ALWAYS,
     ANYWHERE},
    {"scores", "[yesterday]", N_("records and leaderboards"), command_scores, CAN_ALWAYS, ANYWHERE},
    {"records", "", N_("your recent form, and your median and best times"), command_records,
     CAN_ALWAYS, ANYWHERE},
    {"stars", "", N_("your stars at levels and puzzles"), command_stars, CAN_ALWAYS, ANYWHERE},
    {"album", "", N_("the operators whom you have found"), command_album, CAN_ALWAYS, ANYWHERE},
    {"ghost", "[NICKNAME]", N_("race your best game like this one, or a guest's latest ranked win"),
     command_ghost, CAN_ALWAYS, ANYWHERE},
    {"name", "NICKNAME", N_("pick or change your nickname, in an arcade"), command_name, CAN_ALWAYS,
     ANYWHERE},
    {"who", "", N_("who is here, open races and the news"), command_who, CAN_ALWAYS, IN_ARCADE},
    {"field", "[PLOT]", N_("the plots that everyone clears together, or one of them"),
     command_field, CAN_ALWAYS, IN_ARCADE},
    {"week", "", N_("this week's points"), command_week, CAN_ALWAYS, IN_ARCADE},
    {"watch", "NICKNAME", N_("follow another guest's game"), command_watch, CAN_ALWAYS, IN_ARCADE},
    {"say", "WORD", N_("gg, wow, oops or look, to everyone at this game"), command_say, CAN_ALWAYS,
     IN_ARCADE},
    {"private", "[off]", N_("be neither listed nor watched"), command_private, CAN_ALWAYS,
     IN_ARCADE},
    {"race", "GAME [OPTIONS]", N_("open a race, as with race sheep --level 5"), command_race,
     CAN_ALWAYS, IN_ARCADE},
    {"join", "[NICKNAME]", N_("join a race, or return to yours or its standings"), command_join,
     CAN_ALWAYS, IN_ARCADE},
    {"start", "", N_("start the race"), command_start, CAN_ALWAYS, IN_ARCADE},
    {"resign", "", N_("give up the race"), command_resign, CAN_ALWAYS, IN_ARCADE},
    {"replay", "NICKNAME", N_("a racer's finished game"), command_replay, CAN_ALWAYS, IN_ARCADE},
    {"rematch", "[GAME ...]", N_("race the same rivals again"), command_rematch, CAN_ALWAYS,
     IN_ARCADE},
    {"help", "", N_("help"), help, CAN_ALWAYS, ANYWHERE},
    {"quit", "", N_("quit"), quit, CAN_ALWAYS, ANYWHERE},
};

static void help(struct plain *plain)
{
    const enum game_kind kind = kind_in_view(plain);
    for (int paragraph = 0; plain->field && paragraph < FIELD_RULE_PARAGRAPHS; paragraph++)
        puts(tr(field_help.paragraphs[paragraph]));
    for (int paragraph = 0; !plain->field && say_rule(kind, paragraph); paragraph++)
        puts(say_rule(kind, paragraph));
    puts(tr(game_cli_of(kind)->legend));
    puts(tr(game_cli_of(kind)->queries));
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (plain->player->arcade || commands[i].place == ANYWHERE)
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

/* `text` is `typed` after text_in_usual_forms(), so the two match character for character. */
static void run_line(struct plain *plain, struct span text, struct span typed)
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
    struct span word = span_word(&plain->rest);
    /* A nickname keeps the forms in which it was typed. */
    const char *operands = word.start + word.length + strspn(word.start + word.length, " \t");
    for (struct span passed = {text.start, (size_t)(operands - text.start)}; passed.length > 0;
         text_next(&passed))
        text_next(&typed);
    plain->typed = span_trim(typed);
    if (span_is(word, "?"))
        word = span_of("help");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (span_is(word, commands[i].word) &&
            (commands[i].operand[0] || plain->rest.length == 0)) {
            if (commands[i].place == IN_ARCADE && !plain->player->arcade)
                plain_refuse(tr("That is for an arcade, where there are other players."));
            else if (plain_allow(plain, session_check(plain_session(plain), commands[i].needs)))
                commands[i].run(plain);
            return;
        }
    }
    /* A friend's deal may be pasted inside a quoted message, so the whole line is searched. */
    plain->typed = text;
    if (friend_deal_is_mentioned(text))
        command_friend(plain);
    else
        refuse_unknown(word);
}

void plain_run_line(struct plain *plain, struct span text)
{
    struct buffer usual = text_in_usual_forms(text);
    run_line(plain, buffer_span(&usual), text);
    buffer_free(&usual);
}
