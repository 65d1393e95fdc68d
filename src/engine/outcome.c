#include "engine/outcome.h"

#include "engine/basics.h"

bool refusal_wastes_a_click(enum refusal refusal)
{
    return refusal == REFUSED_FLAGGED || refusal == REFUSED_TURNED ||
           refusal == REFUSED_CHORD_FLAGS || refusal == REFUSED_CHORD_DONE;
}

const char *refusal_text(enum refusal refusal)
{
    static const char too_dense[] =
        N_("A guess-free board has operators under at most a third of its "
           "tiles. Use fewer, or --classic.");
    static const char too_cramped[] = N_("This board is too cramped to be dealt free of guesses. "
                                         "Use fewer operators, another start, or --classic.");
    static const char no_such_logic[] =
        N_("No board of that logic level was found. Use a larger board, "
           "more operators, or another level.");
    static const char *const texts[] = {
        [ACCEPTED] = "",
        [REFUSED_OVER] = N_("The game is over."),
        [REFUSED_OTHER_GAME] = N_("That move belongs to the other game."),
        [REFUSED_TOO_LONG] = N_("This game has as many moves as it can hold."),
        [REFUSED_NO_UNDO] = N_("There is nothing to undo."),
        [REFUSED_NO_REDO] = N_("There is nothing to redo."),
        [REFUSED_NO_HELP] = N_("This game is played without help."),
        [REFUSED_NO_PROPS] = N_("This one needs no props."),
        [REFUSED_IN_LESSON] = N_("Not in a lesson."),
        [REFUSED_IN_RACE] = N_("Not in a race."),
        [REFUSED_IN_FIELD] = N_("You cannot do that in the field."),
        [REFUSED_BEATEN] = N_("Somebody got there first."),
        [REFUSED_WOKE] = N_("You woke an operator. It costs ten seconds."),
        [REFUSED_PLOT_CLEARED] = N_("This plot is cleared already."),
        [REFUSED_OTHERS_FLAG] = N_("Somebody's flag here is wrong, so nothing was turned."),
        [REFUSED_NOT_STORED] = N_("The arcade could not store the field."),
        [REFUSED_RACE_NOT_ON] = N_("Your race is not under way."),
        [REFUSED_WATCHING] = N_("You are only watching. Type back for your own game."),
        [REFUSED_FIRST_LEVEL] = N_("This is the first one."),
        [REFUSED_LAST_LEVEL] = N_("This is the last one."),
        [REFUSED_LAST_LESSON] = N_("That was the last lesson. Type seek or sheep for a real game."),
        [REFUSED_BY_JUDGE] = N_("That move goes against the lesson."),
        [REFUSED_FUTURE_DAY] = N_("An arcade keeps each daily for its own day."),
        [REFUSED_DAILY_FIRST] = N_("Finish today's daily yourself first."),
        [REFUSED_NO_GHOST] = N_("There is no such win to race."),
        [REFUSED_FATAL] = N_("That move loses, so it is taken back. It costs ten seconds."),
        [REFUSED_WAITING] = N_("Wait out your ten seconds."),
        [REFUSED_NO_ROOM] = N_("That many operators leave no tile safe, even with --classic."),
        [REFUSED_TOO_DENSE] = too_dense,
        [REFUSED_TOO_CRAMPED] = too_cramped,
        [REFUSED_NO_SUCH_LOGIC] = no_such_logic,
        [REFUSED_ODDS_TOO_HARD] = N_("The odds are too hard to work out here."),
        [REFUSED_NO_TILE] = N_("There is no such tile."),
        [REFUSED_FLAGGED] = N_("That tile has a flag. Take it off first."),
        [REFUSED_TURNED] = N_("That tile is already turned."),
        [REFUSED_SHY] = N_("That tile is shy: it is safe, but shows no number."),
        [REFUSED_CHORD_FLAGS] = N_("A number turns its neighbours once it has that many flags."),
        [REFUSED_CHORD_DONE] = N_("Nothing is left to turn around that tile."),
        [REFUSED_COUNT_FLAGS] = N_("A count turns its other tiles once it has that many flags."),
        [REFUSED_COUNT_DONE] = N_("That count has no tile left to turn."),
        [REFUSED_NO_FAIR_BOARD] =
            N_("No guess-free board starts there. Try another tile, or --classic."),
        [REFUSED_NO_CARD] = N_("There is no such card."),
        [REFUSED_COVERED] = N_("That card is covered. Take the cards on top of it first."),
        [REFUSED_ASLEEP] = N_("That card is asleep. It wakes when enough triples have gone."),
        [REFUSED_TAKEN] = N_("That card has been taken already."),
        [REFUSED_PROP_USED] = N_("That prop is used up: each works once a game."),
        [REFUSED_SLOT_EMPTY] = N_("The slot is empty, so there is nothing to set aside."),
        [REFUSED_PILE_EMPTY] = N_("The pile is empty, so there is nothing to shuffle."),
        [REFUSED_OTHER_FACES] = N_("A shuffle must keep the faces that the pile has."),
        [REFUSED_SLOT_NOT_FULL] = N_("Revive works only after losing with a full slot."),
    };
    return texts[refusal];
}
