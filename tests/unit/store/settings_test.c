#include "store/settings.h"

#include "unit/store/files.h"

#include <unistd.h>

static void note_complaint(void *log, const struct fault *fault)
{
    buffer_print(log, "%d: %s\n", fault->line, fault->cause);
}

static struct settings parse(struct span text, const char *complaints)
{
    struct buffer log = {0};
    const struct settings settings = settings_parse(text, note_complaint, &log);
    assert_string_equal(buffer_span(&log).start, complaints);
    buffer_free(&log);
    return settings;
}

static void expect_change(const char *old, enum setting setting, int choice, const char *expected)
{
    struct buffer text = {0};
    assert_true(settings_change(&text, span_of(old), setting, choice));
    assert_string_equal(text.text, expected);
    buffer_free(&text);
}

TEST(settings_are_read_however_they_are_typed_and_the_last_counts)
{
    const struct settings settings = parse(
        span_of("\xef\xbb\xbftheme=light\r\n\tTHEME\t= Colourblind # mine\r\n\nmouse = 'no'"), "");
    assert_int_equal(settings.choices[SETTING_THEME], 2);
    assert_int_equal(settings.choices[SETTING_MOUSE], false);
    assert_int_equal(settings.choices[SETTING_DECK], UNCHOSEN);
}

TEST(each_bad_line_is_named_and_the_rest_still_counts)
{
    const struct settings settings =
        parse(span_of("deck = farm\ndeck = \033[m\nsound = on\nascii\ntheme = light\n"),
              "2: deck is one of faces, farm, auto, not '?[m'\n"
              "3: there is no setting 'sound'\n"
              "4: expected key = value, not 'ascii'\n");
    assert_int_equal(settings.choices[SETTING_DECK], 1);
    assert_int_equal(settings.choices[SETTING_THEME], 1);
}

TEST(utf16_is_named_and_never_added_to)
{
    const struct span text = span_of("\xff\xfet");
    struct buffer changed = {0};
    parse(text, "1: the text is UTF-16; save it as UTF-8\n");
    assert_false(settings_change(&changed, text, SETTING_DECK, 1));
    assert_false(settings_change(&changed, (struct span){"\0=\0", 3}, SETTING_DECK, 1));
}

TEST(a_change_touches_only_its_own_value)
{
    expect_change("deck = x\r\nDeck\t=faces  # mine\r\nbad", SETTING_DECK, 1,
                  "deck = x\r\nDeck\t=farm  # mine\r\nbad");
    expect_change("# mine", SETTING_COLOR, 0, "# mine\n# Colour: off, on.\ncolor = off\n");
}

TEST(a_new_file_lists_every_setting)
{
    const struct path file = in_folder("new/config");
    struct buffer text = {0};
    assert_true(settings_store(file.text, SETTING_BRIEF, 1));
    assert_true(disk_read(file.text, SETTINGS_MAX_BYTES, &text));
    const struct settings settings = parse(buffer_span(&text), "");
    for (int i = 0; i < SETTING_COUNT; i++)
        assert_int_equal(settings.choices[i], i == SETTING_BRIEF ? 1 : setting_infos[i].usual);
    buffer_free(&text);
}

TEST(a_linked_file_is_changed_through_its_link)
{
    const struct path link = in_folder("config");
    put_file("dotfiles/config", "mouse = on\n");
    assert_int_equal(symlink("dotfiles/config", link.text), 0);
    assert_true(settings_store(link.text, SETTING_MOUSE, false));
    expect_file("dotfiles/config", "mouse = off\n");
}

TEST(a_setting_behind_an_old_mark_counts_and_other_comments_do_not)
{
    const char *text = "#++++ mine\n#+ also mine\n#+ view = flat\ndeck = farm #+ theme = light\n";
    const struct settings settings = parse(span_of(text), "");
    assert_int_equal(settings.choices[SETTING_VIEW], VIEW_FLAT);
    assert_int_equal(settings.choices[SETTING_THEME], UNCHOSEN);

    const struct path file = in_folder("config");
    put_file("config", "#+ view = flat\r\n");
    assert_true(settings_store(file.text, SETTING_VIEW, VIEW_AUTO));
    expect_file("config", "   view = auto\r\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(settings_are_read_however_they_are_typed_and_the_last_counts),
        IN_SCRATCH(each_bad_line_is_named_and_the_rest_still_counts),
        IN_SCRATCH(utf16_is_named_and_never_added_to),
        IN_SCRATCH(a_change_touches_only_its_own_value),
        IN_SCRATCH(a_new_file_lists_every_setting),
        IN_SCRATCH(a_linked_file_is_changed_through_its_link),
        IN_SCRATCH(a_setting_behind_an_old_mark_counts_and_other_comments_do_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
