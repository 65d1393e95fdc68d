#include "engine/puzzle.h"

#include "engine/file/read.h"
#include "engine/random.h"
#include "engine/sheep/rules/showing.h"
#include "unit/test.h"

enum { FIRST_LESSON = 8, SHEEP_LESSON_COUNT = 5 };

enum { TRIES = 200 };

/* How much a player likes a free card. None of them looks at a face that does not show. */
typedef int liking(const struct sheep *sheep, int card);

static int in_slot(const struct sheep *sheep, int card)
{
    int count = 0;
    for (int i = 0; i < sheep->hand.slot_count; i++)
        count += sheep->pile.cards[sheep->hand.slot[i]].kind == sheep->pile.cards[card].kind;
    return count;
}

/* Those of its kind that are free or in the slot, up to a triple. */
static int at_hand(const struct sheep *sheep, int card)
{
    int count = in_slot(sheep, card);
    for (int i = 0; i < sheep->pile.count; i++)
        count +=
            sheep_is_free(sheep, i) && sheep->pile.cards[i].kind == sheep->pile.cards[card].kind;
    return smaller(count, SHEEP_TRIPLE);
}

/* The cards of its heap, each of which shows an edge at least. */
static int depth(const struct sheep *sheep, int card)
{
    int count = 0;
    for (int below = card - 1; below >= 0; below--) {
        if (sheep->in_pile[below] &&
            sheep_overlap(sheep->pile.cards[card], sheep->pile.cards[below])) {
            card = below;
            count++;
        }
    }
    return count;
}

static int whole_triples(const struct sheep *sheep, int card)
{
    return 3 * at_hand(sheep, card) + in_slot(sheep, card);
}

/* Failing a whole triple, the card that lies on the third of a pair. */
static int cheapest_triples(const struct sheep *sheep, int card)
{
    if (at_hand(sheep, card) == SHEEP_TRIPLE)
        return 2 + in_slot(sheep, card);
    for (int below = 0; below < card; below++)
        if (sheep_face_shows(sheep, below) && at_hand(sheep, below) == 2 &&
            sheep_overlap(sheep->pile.cards[card], sheep->pile.cards[below]))
            return 1;
    return 0;
}

/* By the fewest cards that clear a kind, this one among them. */
static int cheapest_kind(const struct sheep *sheep, int card)
{
    int least = SHEEP_MAX_CARDS;
    for (int kind = 0; kind < SHEEP_KINDS; kind++) {
        bool needed[SHEEP_MAX_CARDS] = {false};
        int cost = 0;
        for (int i = 0; i < sheep->pile.count; i++) {
            needed[i] = sheep->in_pile[i] && sheep->pile.cards[i].kind == kind;
            for (int below = 0; below < i; below++)
                needed[i] |= needed[below] && sheep_holds_down(sheep, i, below);
            cost += needed[i];
        }
        least = needed[card] ? smaller(least, cost) : least;
    }
    return -least;
}

static int stack_first(const struct sheep *sheep, int card)
{
    if (in_slot(sheep, card) > 0 && at_hand(sheep, card) == SHEEP_TRIPLE)
        return SHEEP_MAX_CARDS + in_slot(sheep, card);
    return depth(sheep, card);
}

static int shallowest(const struct sheep *sheep, int card)
{
    return -depth(sheep, card);
}

static int new_kinds(const struct sheep *sheep, int card)
{
    return -in_slot(sheep, card);
}

static int loose_triples_first(const struct sheep *sheep, int card)
{
    return depth(sheep, card) == 0 ? whole_triples(sheep, card) : 0;
}

static struct game *open_lesson(int lesson)
{
    struct fault fault;
    struct game *game = read_game(span_of(lesson_at(FIRST_LESSON + lesson)->board), &fault);
    if (!game)
        fail_msg("%s: %s", lesson_at(FIRST_LESSON + lesson)->name, fault.cause);
    return game;
}

/* Ties go by chance. */
static int count_wins(int lesson, liking *likes)
{
    struct random random = random_from(1);
    int wins = 0;
    for (int try = 0; try < TRIES; try++) {
        struct game *game = open_lesson(lesson);
        struct sheep *sheep = &game->sheep;
        while (sheep->state == STATE_PLAYING) {
            int best = NO_CARD;
            int best_score = INT32_MIN;
            for (int card = 0; card < sheep->pile.count; card++) {
                if (!sheep_is_free(sheep, card))
                    continue;
                const int score = 1000 * likes(sheep, card) + random_below(&random, 1000);
                best = score > best_score ? card : best;
                best_score = larger(score, best_score);
            }
            sheep_take(sheep, best);
        }
        wins += sheep->state == STATE_WON;
        game_free(game);
    }
    return wins;
}

TEST(each_lesson_is_small)
{
    for (int lesson = 0; lesson < SHEEP_LESSON_COUNT; lesson++) {
        struct game *game = open_lesson(lesson);
        const struct sheep_pile *pile = &game->sheep.pile;
        assert_in_range(pile->count, 12, 24);
        for (int i = 0; i < pile->count; i++) {
            assert_in_range(pile->cards[i].x, 0, 21 - SHEEP_CARD_SIDE);
            assert_in_range(pile->cards[i].y, 0, 12 - SHEEP_CARD_SIDE);
        }
        game_free(game);
    }
}

TEST(each_idea_always_wins_its_lesson)
{
    static liking *const ideas[SHEEP_LESSON_COUNT] = {whole_triples, cheapest_triples, depth,
                                                      stack_first, cheapest_kind};
    for (int lesson = 0; lesson < SHEEP_LESSON_COUNT; lesson++)
        if (count_wins(lesson, ideas[lesson]) < TRIES)
            fail_msg("%s: %d wins", lesson_at(FIRST_LESSON + lesson)->name,
                     count_wins(lesson, ideas[lesson]));
}

TEST(each_habit_that_a_lesson_cures_mostly_loses_it)
{
    static liking *const habits[SHEEP_LESSON_COUNT] = {shallowest, new_kinds, shallowest,
                                                       loose_triples_first, whole_triples};
    for (int lesson = 0; lesson < SHEEP_LESSON_COUNT; lesson++)
        if (count_wins(lesson, habits[lesson]) > TRIES / 2)
            fail_msg("%s: %d wins", lesson_at(FIRST_LESSON + lesson)->name,
                     count_wins(lesson, habits[lesson]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lesson_is_small),
        cmocka_unit_test(each_idea_always_wins_its_lesson),
        cmocka_unit_test(each_habit_that_a_lesson_cures_mostly_loses_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
