// A weston module that adds a keyboard and a pointer. Headless weston has no seat, and without one
// SDL 2.26 segfaults as it starts. Declaring the functions here spares installing weston's headers.
#include <stdlib.h>

void weston_seat_init(void *seat, void *compositor, const char *name);
int weston_seat_init_pointer(void *seat);
int weston_seat_init_keyboard(void *seat, void *keymap);

int wet_module_init(void *compositor, int *argc, char **argv) {
  // Far more than a struct weston_seat needs.
  void *seat = calloc(1, 65536);
  weston_seat_init(seat, compositor, "default");
  weston_seat_init_pointer(seat);
  return weston_seat_init_keyboard(seat, NULL);
}
