#include "arcade/files/news.h"
#include "unit/in_scratch.h"

TEST(the_newest_come_first_and_the_file_stays_small)
{
    const struct arcade arcade = {.folder = folder};
    const struct path file = path_add(&folder, "/news");
    assert_int_equal(news_read(&arcade, NEWS_OF_WINS).count, 0);
    for (uint32_t i = 1; i <= 500; i++) {
        news_post(&arcade, NEWS_OF_WINS,
                  &(struct news_item){i, i % 2, category_of_daily(GAME_SHEEP), 10 * i, {"小 羊"}});
        const struct news news = news_read(&arcade, NEWS_OF_WINS);
        assert_int_equal(news.count, smaller((int)i, NEWS_ITEMS));
        assert_int_equal(news.items[news.count - 1].seconds, i + 1 - (uint32_t)news.count);
        assert_int_equal(news.items[0].time_ms, 10 * i);
        assert_int_equal(news.items[0].in_race, i % 2);
        assert_int_equal(news.items[0].category, category_of_daily(GAME_SHEEP));
        assert_string_equal(news.items[0].nickname.text, "小 羊");
        assert_in_range(disk_size(&file), 0, 5000);
    }
}

TEST(lines_that_make_no_sense_are_passed_over)
{
    const struct news news = news_parse(span_of("1 game sheep-1 5 Ann\n2 game chess 5 Bob\n"
                                                "3 gossip sheep-1 5 Bob\n4 game sheep-1 -5 Bob\n"
                                                "5 game sheep-1 5 \033[2J\n6 game sheep-1 5\n"),
                                        NEWS_OF_WINS);
    assert_int_equal(news.count, 1);
    assert_string_equal(news.items[0].nickname.text, "Ann");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_newest_come_first_and_the_file_stays_small),
        IN_SCRATCH(lines_that_make_no_sense_are_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
