/* Any text gives valid choices, and changing one setting in it leaves the others as they were. */
#include "store/settings.h"
#include "fuzz/fuzz.h"

static void check_complaint(void *text, const struct fault *fault)
{
    check_fault(fault, *(const struct span *)text);
}

static void check_change(struct span text, struct settings expected, enum setting setting)
{
    const int choice = (int)(text.length % (size_t)setting_choice_count((enum setting)setting));
    struct buffer changed = {0};
    if (settings_change(&changed, text, setting, choice)) {
        expected.choices[setting] = choice;
        struct span written = buffer_span(&changed);
        const struct settings got = settings_parse(written, check_complaint, &written);
        for (int i = 0; i < SETTING_COUNT; i++)
            assert(got.choices[i] == expected.choices[i]);
    }
    buffer_free(&changed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct span text = input_text(data, size);
    const struct settings settings = settings_parse(text, check_complaint, &text);
    for (int i = 0; i < SETTING_COUNT; i++)
        assert(settings.choices[i] >= UNCHOSEN &&
               settings.choices[i] < setting_choice_count((enum setting)i));
    check_change(text, settings, (enum setting)(size % SETTING_COUNT));
    return 0;
}
