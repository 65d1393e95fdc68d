#include "engine/file/code.h"
#include "cli/tasks.h"
#include "store/save.h"

#include <stdio.h>
#include <string.h>

enum status run_code(const struct options *options)
{
    options_warn_of_unused(options, OUTPUT_FOR_PROGRAMS);
    const bool from_input = strcmp(options->path, "-") == 0;
    struct fault fault;
    struct game *game = save_load(from_input ? NULL : options->path, &fault);
    const bool has_board =
        game && (game->setup.dealt || fault_at(&fault, 0, "it has no board until its first turn"));
    if (has_board) {
        struct buffer code = {0};
        write_code(&code, &game->setup);
        puts(code.text);
        buffer_free(&code);
    }
    game_free(game);
    return has_board ? STATUS_FINE
                     : complain_of_file(from_input ? "standard input" : options->path, &fault);
}
