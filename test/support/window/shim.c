// Stands in for hardware. Preloaded into the game, it obeys the lines that Hardware.js appends to
// $ARCADE_SHIM/commands, and adds a byte to $ARCADE_SHIM/done for each. To add a command, add a
// branch to `obey`.
#define _GNU_SOURCE
#include <SDL.h>
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define PUSH(member, ...) SDL_PushEvent(&(SDL_Event){.member = {__VA_ARGS__}})
// SDL_DISPLAYEVENT_MOVED, which the headers have only from 2.28.
#define DISPLAY_MOVED 4

static SDL_Window *window;
static SDL_AudioDeviceID speaker;
static int refresh_rate;
static SDL_bool wants_picture, crashes_on_close, removes_on_rumble, has_rumbled;

static FILE *open_file(const char *name, const char *mode) {
  char path[4096];
  snprintf(path, sizeof path, "%s/%s", getenv("ARCADE_SHIM"), name);
  return fopen(path, mode);
}

static void acknowledge(void) {
  FILE *done = open_file("done", "a");
  fputc('.', done);
  fclose(done);
}

static void click(Uint32 id, Uint32 mouse, int x, int y) {
  PUSH(motion, SDL_MOUSEMOTION, .windowID = id, .which = mouse, .x = x, .y = y);
  for (Uint32 type = SDL_MOUSEBUTTONDOWN; type <= SDL_MOUSEBUTTONUP; type++)
    PUSH(button, type, .windowID = id, .which = mouse, .button = SDL_BUTTON_LEFT, .x = x, .y = y);
}

static void key(Uint32 id, Uint32 type, const char *name) {
  SDL_Scancode place = SDL_GetScancodeFromName(name);
  PUSH(key, type, .windowID = id, .keysym = {place, SDL_GetKeyFromName(name)});
}

static void drop(Uint32 id, Uint32 type, const char *text) {
  PUSH(drop, SDL_DROPBEGIN, .windowID = id);
  PUSH(drop, type, .windowID = id, .file = SDL_strdup(text));
  PUSH(drop, SDL_DROPCOMPLETE, .windowID = id);
}

static int print_rumble(void *unused, Uint16 low, Uint16 high) {
  has_rumbled = low || high;
  if (has_rumbled) dprintf(1, "rumble\n");
  return 0;
}

// A vendor and a product make it a pad that SDL knows by name.
static int add_pad(SDL_bool can_rumble, Uint16 vendor, Uint16 product) {
  return SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
      SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_JOYSTICK_TYPE_GAMECONTROLLER, .naxes = 6, .nbuttons = 15,
      .vendor_id = vendor, .product_id = product, .Rumble = can_rumble ? print_rumble : NULL});
}

static void add_held_pad(int left_y) {
  SDL_JoystickSetVirtualAxis(SDL_JoystickOpen(add_pad(SDL_TRUE, 0, 0)), SDL_CONTROLLER_AXIS_LEFTY, left_y);
  SDL_JoystickUpdate();
}

// The text is the pad's index, SDL's name for a button or an axis, and its value.
static void move_pad(const char *text) {
  int index, value;
  char name[32];
  sscanf(text, "%d %31s %d", &index, name, &value);
  SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
  int axis = SDL_GameControllerGetAxisFromString(name);
  if (axis >= 0) SDL_JoystickSetVirtualAxis(pad, axis, value);
  else SDL_JoystickSetVirtualButton(pad, SDL_GameControllerGetButtonFromString(name), value);
  SDL_JoystickUpdate();
}

static void obey(const char *command, const char *text) {
#define IS(name) (strcmp(command, name) == 0)
  Uint32 id = SDL_GetWindowID(window);
  int a = 0, b = 0;
  sscanf(text, "%d %d", &a, &b);

  if (IS("key-down")) key(id, SDL_KEYDOWN, text);
  else if (IS("key-up")) key(id, SDL_KEYUP, text);
  else if (IS("point")) PUSH(motion, SDL_MOUSEMOTION, .windowID = id, .x = a, .y = b);
  else if (IS("click")) click(id, 0, a, b);
  else if (IS("tap")) {
    // SDL reports a finger twice: as the mouse, and as itself.
    click(id, SDL_TOUCH_MOUSEID, a, b);
    PUSH(tfinger, SDL_FINGERDOWN, .touchId = 1, .windowID = id);
    PUSH(tfinger, SDL_FINGERMOTION, .touchId = 1, .windowID = id);
    PUSH(tfinger, SDL_FINGERUP, .touchId = 1, .windowID = id);
  }
  else if (IS("close")) PUSH(window, SDL_WINDOWEVENT, .windowID = id, .event = SDL_WINDOWEVENT_CLOSE);
  else if (IS("crash-on-close")) crashes_on_close = SDL_TRUE;
  else if (IS("print-screensaver")) dprintf(1, SDL_IsScreenSaverEnabled() ? "allowed\n" : "blocked\n");
  else if (IS("print-text-input")) dprintf(1, SDL_IsTextInputActive() ? "on\n" : "off\n");
  else if (IS("monitor-add")) PUSH(display, SDL_DISPLAYEVENT, .display = a, .event = SDL_DISPLAYEVENT_CONNECTED);
  else if (IS("monitor-remove")) PUSH(display, SDL_DISPLAYEVENT, .display = a, .event = SDL_DISPLAYEVENT_DISCONNECTED);
  else if (IS("monitor-move")) PUSH(display, SDL_DISPLAYEVENT, .display = a, .event = DISPLAY_MOVED);
  else if (IS("monitor-turn")) PUSH(display, SDL_DISPLAYEVENT, .display = a, .event = SDL_DISPLAYEVENT_ORIENTATION, .data1 = SDL_ORIENTATION_PORTRAIT);
  else if (IS("window-to-monitor")) PUSH(window, SDL_WINDOWEVENT, .windowID = id, .event = SDL_WINDOWEVENT_DISPLAY_CHANGED, .data1 = a);
  else if (IS("refresh-rate")) refresh_rate = a;
  else if (IS("audio-add")) PUSH(adevice, SDL_AUDIODEVICEADDED, .iscapture = a);
  else if (IS("speaker-remove")) PUSH(adevice, SDL_AUDIODEVICEREMOVED, .which = speaker);
  else if (IS("pad-add")) add_pad(a == 0, 0, 0);
  else if (IS("pad-add-make")) add_pad(SDL_TRUE, a, b);
  else if (IS("pad-add-held")) add_held_pad(a);
  else if (IS("pad")) move_pad(text);
  else if (IS("pad-remove")) SDL_JoystickDetachVirtual(a);
  else if (IS("pad-remove-on-rumble")) removes_on_rumble = SDL_TRUE;
  else if (IS("drop-file")) drop(id, SDL_DROPFILE, text);
  else if (IS("drop-text")) drop(id, SDL_DROPTEXT, text);
  // An event of this type with all else zero, so from a device that is not there.
  else if (IS("event")) SDL_PushEvent(&(SDL_Event){.type = a});
  else if (IS("picture")) {
    wants_picture = SDL_TRUE;
    PUSH(window, SDL_WINDOWEVENT, .windowID = id, .event = SDL_WINDOWEVENT_EXPOSED);
    return;
  } else {
    fprintf(stderr, "shim: unknown command %s\n", command);
    abort();
  }
  acknowledge();
}

int SDL_PollEvent(SDL_Event *event) {
  static FILE *commands;
  char line[4096], command[32], text[sizeof line];
  if (!commands) commands = open_file("commands", "r");
  clearerr(commands);
  while (window && !wants_picture && fgets(line, sizeof line, commands)) {
    text[0] = '\0';
    sscanf(line, "%31s %[^\n]", command, text);
    obey(command, text);
  }
  if (removes_on_rumble && has_rumbled) {
    removes_on_rumble = SDL_FALSE;
    SDL_JoystickDetachVirtual(0);
  }
  return REAL(SDL_PollEvent)(event);
}

// A picture is its width and height, then its pixels, each as 32 bits.
static void write_picture(int width, int height, const void *pixels) {
  FILE *file = open_file("picture", "w");
  fwrite((int[]){width, height}, 4, 2, file);
  fwrite(pixels, 4, width * height, file);
  fclose(file);
  wants_picture = SDL_FALSE;
  acknowledge();
}

void SDL_RenderPresent(SDL_Renderer *renderer) {
  window = SDL_RenderGetWindow(renderer);
  if (wants_picture) {
    int width, height;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    Uint32 *pixels = calloc(width * height, 4);
    SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB888, pixels, width * 4);
    write_picture(width, height, pixels);
    free(pixels);
  }
  REAL(SDL_RenderPresent)(renderer);
}

int SDL_UpdateWindowSurfaceRects(SDL_Window *shown, const SDL_Rect *rects, int count) {
  window = shown;
  if (wants_picture) {
    SDL_Surface *surface = SDL_GetWindowSurface(window);
    write_picture(surface->w, surface->h, surface->pixels);
  }
  return REAL(SDL_UpdateWindowSurfaceRects)(shown, rects, count);
}

// The game opens the addon a second time, to look up SDL's functions through it. That would pass
// this library by, so it is given this library, behind which it finds the rest of SDL.
void *dlopen(const char *path, int flags) {
  Dl_info self;
  if (path && strstr(path, "/sdl.node") && REAL(dlopen)(path, RTLD_LAZY | RTLD_NOLOAD) && dladdr(acknowledge, &self))
    path = self.dli_fname;
  return REAL(dlopen)(path, flags);
}

void SDL_DestroyWindow(SDL_Window *closing) {
  if (crashes_on_close) raise(SIGKILL);
  REAL(SDL_DestroyWindow)(closing);
}

SDL_AudioDeviceID SDL_OpenAudioDevice(const char *name, int is_capture, const SDL_AudioSpec *wanted, SDL_AudioSpec *got, int changes) {
  return speaker = REAL(SDL_OpenAudioDevice)(name, is_capture, wanted, got, changes);
}

int SDL_GetCurrentDisplayMode(int index, SDL_DisplayMode *mode) {
  int result = REAL(SDL_GetCurrentDisplayMode)(index, mode);
  if (refresh_rate) mode->refresh_rate = refresh_rate;
  return result;
}
