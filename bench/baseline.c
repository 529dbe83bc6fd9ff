/* The least that a 60 Hz window can cost: upload and present one texture of the window's size. */
#include <SDL.h>
#include <time.h>

#ifndef SCALE
#define SCALE 1
#endif

enum { WIDTH = 1024 * SCALE, HEIGHT = 768 * SCALE };
static Uint32 pixels[WIDTH * HEIGHT];

int main(void) {
  /* As the addon does. Otherwise SDL may present through OpenGL, which is far dearer without a GPU. */
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return 1;
  SDL_Window *window = SDL_CreateWindow("Baseline - Arcade", SDL_WINDOWPOS_CENTERED,
                                        SDL_WINDOWPOS_CENTERED, WIDTH, HEIGHT, 0);
  SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
  SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                           SDL_TEXTUREACCESS_STREAMING, WIDTH, HEIGHT);
  if (!texture) return 1;
  for (int i = 0; i < WIDTH * HEIGHT; i++) pixels[i] = 0xff0b0f18;

  struct timespec deadline;
  clock_gettime(CLOCK_MONOTONIC, &deadline);
  while (!SDL_QuitRequested()) {
    SDL_UpdateTexture(texture, NULL, pixels, WIDTH * 4);
    SDL_RenderCopy(renderer, texture, NULL, NULL);
    SDL_RenderPresent(renderer);
    deadline.tv_nsec += 1000000000 / 60;
    deadline.tv_sec += deadline.tv_nsec / 1000000000;
    deadline.tv_nsec %= 1000000000;
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &deadline, NULL);
  }
  return 0;
}
