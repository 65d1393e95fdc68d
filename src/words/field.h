/* What the screen and plain mode say of the field, translated. */
#ifndef WORDS_FIELD_H
#define WORDS_FIELD_H

#include "arcade/field.h"
#include "arcade/field_plots.h"
#include "text/text.h"

/* "Field 3: 40%". */
struct phrase say_field(const struct field *field);

/* "Field 3 was cleared in 2 d 4 h." */
struct phrase say_field_cleared(int number, int seconds);

/* What a guest is told on coming into the field. It may be empty. */
struct phrase say_field_welcome(const struct field *field);
const char *say_field_rules(void);

/* "Plot 7, hard", and "cleared by Ann" or "40%". */
struct phrase say_plot(const struct plots *plots, int index);
struct phrase say_plot_state(const struct plot *plot);

struct phrase say_incident(const struct field *field, const struct field_incident *incident);

/* The nickname, or "Somebody" for an empty one. */
const char *say_worker(const struct nickname *nickname);

#endif
