#include "view/menus/watch.h"

#include "text/language.h"

struct route watch_file(struct menu *menu, const struct path *file)
{
    struct fault fault;
    struct game *recording = save_load(file, &fault);
    if (!recording)
        return menu_object(menu, tr("That replay is missing or damaged."));
    return (struct route){GO_REPLAY, .recording = recording};
}

struct route watch_record(struct menu *menu, int category)
{
    const struct path file = player_record_file(menu->context.player, (enum category)category);
    return watch_file(menu, &file);
}
