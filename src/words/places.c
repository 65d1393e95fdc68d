#include "words/places.h"

#include "engine/basics.h"

const struct place_help map_help = {
    N_("Journey"),
    {N_("A bush is a hideout, and a fence is a pen. The sheep stands at the next one, but none is "
        "locked. A flag marks one that you have begun."),
     N_("A win earns one star, or two with no undo, or three with no help of any kind. In a "
        "hideout, the third star also asks for no guess."),
     N_("The arrows, Tab and the wheel follow the path. Home and End go a chapter at a time. Space "
        "or a click begins a puzzle.")}};

const struct place_help friends_help = {
    N_("Friends"),
    {N_("Open a race, and everyone here is invited. The left and right arrows choose the game."),
     N_("Racers get the same fresh deal. No hints, odds or undo. A losing move is taken back, and "
        "you wait ten seconds."),
     N_("Choose a guest to watch their game. Choose a win to play the same deal, with the winner's "
        "progress beside yours.")}};

const struct place_help leaderboards_help = {
    N_("Leaderboards"),
    {N_("Points come from the dailies, races and the field. Each Monday, everyone starts again "
        "from 0."),
     N_("Only a first try with no help is ranked. Times run from first sight of the board, pauses "
        "included."),
     N_("Choose a board to see all its times, and then a time to watch that game or race it.")}};

const struct place_help field_help = {
    N_("The field"),
    {N_("Everyone clears the field together, a plot at a time. A mistake costs only you ten "
        "seconds."),
     N_("Each plot is a hideout that needs no guess. On the map, E is easy, M medium, H hard and F "
        "fiendish. Under the letter is who is there, or who cleared it."),
     N_("Every 30 tiles that you turn in a day earn a point, up to 3."),
     N_("Press n for the next plot, or Tab to join a friend. A click on the map goes to any "
        "plot.")}};
