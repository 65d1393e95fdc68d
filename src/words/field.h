/* The screen and plain mode describe the field with these translated phrases. */
#ifndef WORDS_FIELD_H
#define WORDS_FIELD_H

#include "arcade/field.h"
#include "arcade/field_plots.h"
#include "text/text.h"

/* Gives the field's number and progress, as in "Field 3: 40%". */
struct phrase say_field(const struct field *field);

/* Returns a sentence such as "Field 3 was cleared in 2 d 4 h." */
struct phrase say_field_cleared(int number, int seconds);

/* Greets a guest who has come into the field. The phrase may be empty. */
struct phrase say_field_welcome(const struct field *field);
const char *say_field_rules(void);

/* Names a plot, as in "Plot 7, hard". */
struct phrase say_plot(const struct plots *plots, int index);
/* Says how a plot stands, as in "cleared by Ann" or "40%". */
struct phrase say_plot_state(const struct plot *plot);

struct phrase say_incident(const struct field *field, const struct field_incident *incident);

/* Returns the nickname, or "Somebody" if it is empty. */
const char *say_worker(const struct nickname *nickname);

/* Tells whose flag is on the tile. It is empty unless the flag is another guest's. */
struct phrase say_flag_at(const struct field *field, int tile);

#endif
