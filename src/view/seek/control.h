/* What keys and clicks do in Seek. See struct game_view. */
#ifndef VIEW_SEEK_CONTROL_H
#define VIEW_SEEK_CONTROL_H

#include "view/control.h"

void seek_control_greet(struct control *control);
void seek_control_refresh(struct control *control);
struct route seek_control_obey(struct control *control, struct command command);
bool seek_control_type(struct control *control, uint32_t key);
void seek_control_drag(struct control *control, int target, bool released);
void seek_list_keys(const void *view_state, const struct scene *scene, struct button_list *keys);

#endif
