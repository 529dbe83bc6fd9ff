/*
 * Arcade.exe, and with HAS_CONSOLE Arcade.com: checks that the download is whole, then runs the game in Node.
 * It also tells the player of a failure, its own or the game's; see src/setup/Download.ts.
 */
#include <windows.h>

#include <shlobj.h>
#include <shlwapi.h>
#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_PATH = 32768 };

static wchar_t self[LONGEST_PATH];

/* The program needs little memory, so nothing is freed. */
static wchar_t *joined(const wchar_t *first, const wchar_t *second) {
  wchar_t *text = calloc(wcslen(first) + wcslen(second) + 1, sizeof *text);
  return wcscat(wcscpy(text, first), second);
}

static wchar_t *beside_self(const wchar_t *name) {
  wchar_t *folder = _wcsdup(self);
  *PathFindFileNameW(folder) = L'\0';
  return joined(folder, name);
}

static wchar_t *game_file(const wchar_t *name) { return beside_self(joined(L"game\\", name)); }

/* The folder `data` beside this program, or NULL. With one, nothing is kept anywhere else. */
static wchar_t *portable_folder(void) {
  return PathIsDirectoryW(beside_self(L"data")) ? beside_self(L"data") : NULL;
}

/* Gives the log's path, or NULL if it cannot be written. */
static wchar_t *write_log(const wchar_t *sentence, const wchar_t *details) {
  const wchar_t *local = _wgetenv(L"LOCALAPPDATA");
  wchar_t *folder = portable_folder();
  if (!folder && !local) return NULL;
  if (!folder) folder = joined(local, L"\\arcade\\Log");
  wchar_t *path = joined(folder, L"\\arcade.log");
  SHCreateDirectoryExW(NULL, folder, NULL);
  FILE *log = _wfopen(path, L"w, ccs=UTF-8");
  if (!log) return NULL;
  fputws(joined(sentence, joined(L"\n\n", details)), log);
  return fclose(log) == 0 ? path : NULL;
}

static int report(const wchar_t *sentence, const wchar_t *details) {
  wchar_t *log = write_log(sentence, details);
  if (!HAS_CONSOLE) {
    const wchar_t *text = log ? joined(sentence, joined(L"\n\nThe details are in ", log)) : sentence;
    MessageBoxW(NULL, text, L"Arcade", MB_ICONERROR | MB_SETFOREGROUND);
  } else if (log) {
    /* The console's code page may lack the letters of the player's name. */
    fprintf(stderr, "The details are in %s\\arcade.log\n",
            portable_folder() ? "data" : "%LOCALAPPDATA%\\arcade\\Log");
  }
  return 1;
}

static int fail(const wchar_t *sentence, const wchar_t *path, DWORD code) {
  wchar_t cause[40];
  wsprintfW(cause, L": Windows error 0x%lx", code);
  if (HAS_CONSOLE) fprintf(stderr, "arcade: %ls\n", sentence);
  return report(sentence, joined(path, cause));
}

/* Ctrl+C reaches the game too, which saves before it ends. */
static BOOL WINAPI keep_waiting(DWORD event) { return event == CTRL_C_EVENT; }

static int run_game(void) {
  SetEnvironmentVariableW(L"ARCADE_LAUNCHER", self);
  const wchar_t *data = _wgetenv(L"ARCADE_DATA_DIR");
  if (portable_folder() && !(data && *data))
    SetEnvironmentVariableW(L"ARCADE_DATA_DIR", portable_folder());
  /* These are meant for a programmer's own Node. */
  SetEnvironmentVariableW(L"NODE_OPTIONS", NULL);
  SetEnvironmentVariableW(L"NODE_EXTRA_CA_CERTS", NULL);
  SetConsoleCtrlHandler(keep_waiting, TRUE);

  wchar_t *node = game_file(L"node.exe");
  wchar_t *script = joined(game_file(L"dist\\main.js\" "), PathGetArgsW(GetCommandLineW()));
  /* What the launcher was started with goes on to the game: its shortcut, and any redirection. */
  STARTUPINFOW start;
  GetStartupInfoW(&start);
  PROCESS_INFORMATION game;
  if (!CreateProcessW(node, joined(L"node \"", script), NULL, NULL, TRUE,
                      HAS_CONSOLE ? 0 : CREATE_NO_WINDOW, NULL, NULL, &start, &game))
    return fail(L"Windows did not let Arcade start, so see whether a virus scanner blocks it.", node,
                GetLastError());
  AllowSetForegroundWindow(game.dwProcessId);
  WaitForSingleObject(game.hProcess, INFINITE);
  DWORD code;
  GetExitCodeProcess(game.hProcess, &code);
  /* The game's own codes are 0, 1 and 2. It has reported those itself. */
  if (code > 2 && code != STATUS_CONTROL_C_EXIT)
    fail(L"Arcade stopped unexpectedly.", node, code);
  return code;
}

int wmain(int count, wchar_t **arguments) {
  GetModuleFileNameW(NULL, self, LONGEST_PATH);
  if (count == 4 && _wgetenv(L"ARCADE_LAUNCHER") && wcscmp(arguments[1], L"--report") == 0)
    return report(arguments[2], arguments[3]);

  FILE *list = _wfopen(game_file(L"files.txt"), L"r");
  if (!list)
    return fail(L"Extract the whole zip first, then start Arcade from the new folder.",
                game_file(L"files.txt"), GetLastError());
  for (wchar_t name[MAX_PATH]; fgetws(name, MAX_PATH, list);) {
    name[wcscspn(name, L"\n")] = L'\0';
    for (wchar_t *slash; (slash = wcschr(name, L'/'));) *slash = L'\\';
    if (GetFileAttributesW(game_file(name)) == INVALID_FILE_ATTRIBUTES)
      return fail(joined(PathFindFileNameW(name), L" is missing, so extract or install Arcade again."),
                  game_file(name), GetLastError());
  }
  fclose(list);
  return run_game();
}
