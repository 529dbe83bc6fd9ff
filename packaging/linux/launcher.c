/*
 * `arcade`: checks that the download is whole, then becomes Node running the game.
 * It also tells the player of a failure, its own or the game's; see src/setup/Download.ts.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char self[PATH_MAX];

/* The program is over in a moment, so nothing is freed. */
static char *joined(const char *first, const char *second) {
  char *text;
  if (asprintf(&text, "%s%s", first, second) < 0) exit(1);
  return text;
}

static char *game_file(const char *name) {
  return joined(dirname(strdup(self)), joined("/game/", name));
}

/* The folder `data` beside this program, or NULL. With one, nothing is kept anywhere else. */
static char *portable_folder(void) {
  char *path = joined(dirname(strdup(self)), "/data");
  struct stat status;
  return stat(path, &status) == 0 && S_ISDIR(status.st_mode) ? path : NULL;
}

static const char *own_folder(const char *variable, const char *in_home) {
  if (portable_folder()) return portable_folder();
  const char *chosen = getenv(variable), *home = getenv("HOME");
  return joined(chosen && *chosen ? chosen : joined(home ? home : "", in_home), "/arcade");
}

/* Gives the log's path, or NULL if it cannot be written. */
static char *write_log(const char *sentence, const char *details) {
  char *path = joined(own_folder("XDG_STATE_HOME", "/.local/state"), "/arcade.log");
  for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
    *slash = '\0';
    mkdir(path, 0700);
  }
  FILE *log = fopen(path, "w");
  if (!log) return NULL;
  fprintf(log, "%s\n\n%s\n", sentence, details);
  return fclose(log) == 0 ? path : NULL;
}

/* Linux has no box of its own. SDL's serves, unless SDL is what is missing. */
static void show_box(const char *text) {
  void *sdl = dlopen(game_file("node_modules/@kmamal/sdl/dist/libSDL2-2.0.so.0"), RTLD_NOW);
  int (*show)(unsigned, const char *, const char *, void *) =
      sdl ? dlsym(sdl, "SDL_ShowSimpleMessageBox") : NULL;
  if (show && getenv("DISPLAY") && show(0x10, "Arcade", text, NULL) == 0) return;
  execlp("zenity", "zenity", "--error", "--no-markup", "--title=Arcade", "--text", text, NULL);
  execlp("kdialog", "kdialog", "--title", "Arcade", "--error", text, NULL);
  execlp("xmessage", "xmessage", "-center", "-title", "Arcade", text, NULL);
}

static int report(const char *sentence, const char *details) {
  char *log = write_log(sentence, details);
  if (log) fprintf(stderr, "The details are in %s\n", log);
  if (!isatty(STDERR_FILENO) && (getenv("DISPLAY") || getenv("WAYLAND_DISPLAY")))
    show_box(log ? joined(sentence, joined("\n\nThe details are in ", log)) : sentence);
  return 1;
}

static int fail(const char *sentence, const char *path) {
  const char *details = joined(path, joined(": ", strerror(errno)));
  fprintf(stderr, "arcade: %s\n", sentence);
  return report(sentence, details);
}

int main(int count, char **arguments) {
  if (readlink("/proc/self/exe", self, sizeof self - 1) < 0)
    return fail("Arcade needs /proc to be mounted.", "/proc/self/exe");
  if (count == 4 && getenv("ARCADE_LAUNCHER") && strcmp(arguments[1], "--report") == 0)
    return report(arguments[2], arguments[3]);

  FILE *list = fopen(game_file("files.txt"), "re");
  if (!list)
    return fail("Extract the whole archive first, then start Arcade from the new folder.",
                game_file("files.txt"));
  for (char name[PATH_MAX]; fgets(name, sizeof name, list);) {
    name[strcspn(name, "\n")] = '\0';
    if (access(game_file(name), R_OK) != 0)
      return fail(joined(basename(name), " is missing, so extract or install Arcade again."),
                  game_file(name));
  }

  setenv("ARCADE_LAUNCHER", self, 1);
  const char *data = getenv("ARCADE_DATA_DIR");
  if (portable_folder() && !(data && *data)) setenv("ARCADE_DATA_DIR", portable_folder(), 1);
  /* These are meant for a programmer's own Node. */
  unsetenv("NODE_OPTIONS");
  unsetenv("NODE_EXTRA_CA_CERTS");
  /* The cache and the snapshot make up for this Node's slow start. */
  setenv("NODE_COMPILE_CACHE", joined(own_folder("XDG_CACHE_HOME", "/.cache"), "/node"), 1);
  char **command = calloc(count + 3, sizeof *command);
  command[0] = game_file("bin/node");
  command[1] = joined("--snapshot-blob=", game_file("lib/start.blob"));
  command[2] = game_file("dist/main.js");
  memcpy(command + 3, arguments + 1, (count - 1) * sizeof *command);
  execv(command[0], command);
  return fail("Arcade is not allowed to run from this folder, so extract it into your home folder.",
              command[0]);
}
