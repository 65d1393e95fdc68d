/* What keys and clicks do in Sheep. See struct game_view. */
#ifndef VIEW_SHEEP_CONTROL_H
#define VIEW_SHEEP_CONTROL_H

#include "view/control.h"

void sheep_control_greet(struct control *control);
void sheep_control_refresh(struct control *control);
struct route sheep_control_obey(struct control *control, struct command command);
bool sheep_control_type(struct control *control, uint32_t key);
void sheep_list_keys(const void *view_state, const struct scene *scene, struct button_list *keys);

#endif
