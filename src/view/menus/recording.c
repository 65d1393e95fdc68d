#include "view/menus/recording.h"

#include "text/language.h"

struct route open_recording(struct menu *menu, const struct path *file)
{
    struct fault fault;
    struct game *recording = save_load(file, &fault);
    if (!recording)
        return menu_object(menu, tr("That replay is missing or damaged."));
    return (struct route){GO_REPLAY, .recording = recording};
}

struct route open_best_game(struct menu *menu, int category)
{
    const struct path file = player_record_file(menu->context.player, (enum category)category);
    return open_recording(menu, &file);
}
