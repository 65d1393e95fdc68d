#include "engine/sheep/referee.h"

#include "engine/basics.h"
#include "engine/sheep/careful.h"
#include "engine/sheep/rules.h"

struct trial {
    struct sheep sheep;
    struct sheep_sight sight;
    struct sheep_careful player;
};

static void look_at(struct trial *trial, int card)
{
    if (sheep_face_shows(&trial->sheep, card))
        trial->sight.pile.cards[card].kind = trial->sheep.pile.cards[card].kind;
}

static void show_taken(struct trial *trial, int taken)
{
    const struct sheep_card *cards = trial->sheep.pile.cards;
    sheep_slot_add(&trial->sight.slot, cards[taken].kind);
    for (int card = 0; card < taken; card++)
        if (sheep_hides_face(cards[taken], cards[card]))
            look_at(trial, card);
}

bool sheep_careful_wins(const struct sheep_pile *pile, struct sheep_line *line)
{
    struct trial *trial = allocate(1, sizeof *trial);
    sheep_init(&trial->sheep, pile);
    trial->sight.pile = *pile;
    for (int card = 0; card < pile->count; card++) {
        trial->sight.pile.cards[card].kind = SHEEP_UNSEEN;
        look_at(trial, card);
    }
    sheep_careful_init(&trial->player, &trial->sight);

    line->length = 0;
    while (trial->sheep.state == STATE_PLAYING && line->length < pile->count) {
        const int card = sheep_careful_choose(&trial->player, &trial->sight);
        line->cards[line->length++] = (int16_t)card;
        sheep_take(&trial->sheep, card);
        show_taken(trial, card);
    }
    const bool won = trial->sheep.state == STATE_WON;
    free(trial);
    return won;
}
