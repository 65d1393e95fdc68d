#include "arcade/files/fields.h"

#include <dirent.h>
#include <unistd.h>

struct path fields_file(const struct arcade *arcade, int number)
{
    return path_add(arcade->folder.text, "/field/%d", number);
}

int fields_latest(const struct arcade *arcade)
{
    DIR *folder = opendir(path_add(arcade->folder.text, "/field").text);
    if (!folder)
        return 0;
    int latest = 0;
    int number = 0;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (span_int(span_of(entry->d_name), 1, INT32_MAX - 1, &number))
            latest = larger(latest, number);
    rewinddir(folder);
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (latest > 2 && span_int(span_of(entry->d_name), 1, latest - 2, &number))
            unlinkat(dirfd(folder), entry->d_name, 0);
    closedir(folder);
    return latest;
}

bool fields_create(const struct arcade *arcade, int number, struct span text)
{
    const struct path draft = path_add(arcade->folder.text, "/field/draft-%d", arcade->seat);
    const bool made = disk_replace(draft.text, text, DISK_QUICK) &&
                      link(draft.text, fields_file(arcade, number).text) == 0;
    unlink(draft.text);
    return made;
}
