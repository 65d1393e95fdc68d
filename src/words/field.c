#include "words/field.h"

#include "text/language.h"

struct phrase say_field(const struct field *field)
{
    return phrase(tr("Field %d: %d%%"), field_number(field), field_log_percent(&field->log));
}

static struct phrase say_duration(int seconds)
{
    const int minutes = larger(seconds / 60, 1);
    if (minutes < 60)
        return phrase(tr("%d min"), minutes);
    if (seconds < SECONDS_A_DAY)
        return phrase(tr("%d h %d min"), minutes / 60, minutes % 60);
    return phrase(tr("%d d %d h"), seconds / SECONDS_A_DAY, minutes / 60 % 24);
}

struct phrase say_field_cleared(int number, int seconds)
{
    return phrase(tr("Field %d was cleared in %s."), number, say_duration(seconds).text);
}

const char *say_field_rules(void)
{
    return tr("Everyone clears the field together, a plot at a time. A mistake costs only you ten "
              "seconds.");
}

struct phrase say_field_welcome(const struct field *field)
{
    const bool is_unseen = player_setting(field->session.player, SETTING_PRIVATE);
    return sentences(field_own_tiles(field) == 0 ? say_field_rules() : "",
                     is_unseen ? tr("You are private, so you work here unseen.") : "");
}

struct phrase say_plot(const struct plots *plots, int index)
{
    static const char *const grades[GRADES] = {N_("easy"), N_("medium"), N_("hard"),
                                               N_("fiendish")};
    const struct phrase plot = phrase(tr("Plot %d"), index + 1);
    const enum grade grade = plots->all[index].grade;
    return grade == NO_GRADE ? plot
                             : phrase(tr("%s, %s"), plot.text, tr(grades[grade - GRADE_EASY]));
}

struct phrase say_plot_state(const struct plot *plot)
{
    if (!plot->is_cleared)
        return phrase("%d%%", plot->percent);
    const char *first = say_worker(&plot->cleared_by[0]);
    const struct phrase both = phrase(tr("%s and %s"), first, say_worker(&plot->cleared_by[1]));
    return phrase(tr("cleared by %s"), plot->is_shared ? both.text : first);
}

struct phrase say_incident(const struct field *field, const struct field_incident *incident)
{
    const struct seek_grid grid = field->log.game->seek.board.grid;
    return phrase(incident->is_mistake ? tr("%s woke an operator at %s, in plot %d.")
                                       : tr("%s took off your flag at %s, in plot %d."),
                  say_worker(&incident->nickname), seek_tile_name(grid, incident->tile).text,
                  seek_plot_of(grid, incident->tile) + 1);
}

struct phrase say_flag_at(const struct field *field, int tile)
{
    struct nickname owner;
    if (!field_flag_owner(&field->log, field->session.player->arcade, tile, &owner))
        return (struct phrase){""};
    return field_flag_is_certain(&field->log, tile)
               ? phrase("%s", tr("An operator was woken here."))
               : phrase(tr("%s put this flag here."), say_worker(&owner));
}

const char *say_worker(const struct nickname *nickname)
{
    return nickname->text[0] ? nickname->text : tr("Somebody");
}
