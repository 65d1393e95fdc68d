/* What holds for every frame of an animation. Chosen moments are stored in tests/frames. */
#include "engine/random.h"
#include "unit/view/playing.h"

static void mirror_and_watch(struct app *moving, struct app *still, struct event event)
{
    send_at_once(moving, event);
    send_at_once(still, event);
    while (app_activity(moving).animating) {
        wait_ms(moving, FRAME_MS);
        wait_ms(still, FRAME_MS);
        assert_no_halves(&moving->canvas);
    }
    assert_true(same_picture(&moving->canvas, &still->canvas));
    wait_ms(moving, PAUSE_MS);
    wait_ms(still, PAUSE_MS);
}

TEST(no_frame_of_random_play_has_half_an_emoji_or_leaves_debris)
{
    static const char keys[] = "hjkl\t     fuUasv";
    static const struct point sizes[] = {{80, 24}, {120, 36}, {45, 30}, {200, 60}};
    struct random random = random_from(9);
    for (int round = 0; round < GAME_KINDS * COUNT_OF(sizes); round++) {
        struct deal deal = deal_default((enum game_kind)(round % GAME_KINDS));
        if (deal_has_levels(deal.kind))
            deal = deal_of_preset(deal.kind, round);
        struct app *apps[] = {open_app(SETTING_ANIMATION, true),
                              open_app(SETTING_ANIMATION, false)};
        for (int i = 0; i < COUNT_OF(apps); i++) {
            resize(apps[i], sizes[round / GAME_KINDS].x, sizes[round / GAME_KINDS].y);
            play_deal(apps[i], deal);
        }
        for (int step = 0; step < 40 && game_state(apps[0]->session->game) != STATE_WON; step++)
            mirror_and_watch(
                apps[0], apps[1],
                (struct event){.kind = EVENT_KEY,
                               .key = (uint32_t)keys[random_below(&random, sizeof keys - 1)]});
        close_app(apps[0]);
        close_app(apps[1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_frame_of_random_play_has_half_an_emoji_or_leaves_debris),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
