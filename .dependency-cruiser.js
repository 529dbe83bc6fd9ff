import { readdirSync } from 'node:fs';

// A game is a folder of the model that has the rules of one.
const games = readdirSync('src/model').filter(
  (name) =>
    name !== 'puzzle' &&
    !name.includes('.') &&
    readdirSync(`src/model/${name}`).some((file) => file.endsWith('Rules.ts')),
);
const inGame = `^src/(?:view/text|[^/]+)/(${games.join('|')})/`;

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const only = (layer, allowed) =>
  forbid(
    `${layer}-imports`,
    { path: `^src/${layer}/` },
    { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
  );

/** The import rules that docs/architecture.md explains. */
export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-unresolved', {}, { couldNotResolve: true, pathNot: '@kmamal/sdl' }),
    only('model', []),
    only('input', []),
    only('loop', []),
    only('storage', ['model']),
    only('session', ['model', 'storage']),
    only('net', ['model']),
    only('setup', ['model', 'storage']),
    only('view', ['model', 'input', 'loop', 'net', 'setup']),
    only('scenes', ['model', 'input', 'loop', 'view', 'storage', 'net', 'session']),
    only('web', ['model', 'input', 'loop', 'view', 'storage', 'scenes']),
    forbid('nothing-imports-the-page', { pathNot: '^src/web/' }, { path: '^src/web/' }),
    forbid(
      'pure-model',
      { path: '^src/model/' },
      { pathNot: '^src/|^node_modules/(pure-rand|valibot)/' },
    ),
    forbid('only-cli-reaches-sdl', { pathNot: '^src/(cli|view/sdl)/' }, { path: '^src/view/sdl/' }),
    forbid(
      'only-the-start-needs-setup',
      { pathNot: '^src/(setup|cli|view/sdl)/' },
      { path: '^src/setup/' },
    ),
    forbid(
      'only-cli-opens-sockets',
      { pathNot: '^src/(cli/|net/Udp|net/dht/)' },
      { path: '^src/net/(Udp|dht/)|^(node:)?dgram$' },
    ),
    forbid('sdl-stays-in-view-sdl', { pathNot: '^src/view/sdl/' }, { path: '@kmamal/sdl' }),
    forbid('sdl-types-only', {}, { path: '@kmamal/sdl', dependencyTypesNot: ['type-only'] }),
    forbid(
      'canvas-stays-in-view',
      { pathNot: '^src/(view/|web/PageRenderer)' },
      { path: '@napi-rs/canvas' },
    ),
    forbid(
      'games-stand-apart',
      { path: inGame },
      { path: inGame, pathNot: '^src/(?:view/text|[^/]+)/$1/' },
    ),
    forbid(
      'plain-mouse-reads-alone',
      { path: '^src/model/mouse/[^/]+$', pathNot: 'MouseRules' },
      { path: '^src/model/mouse/[^/]+/' },
    ),
    forbid(
      'mouse-deals-stay-fixed',
      { path: '^src/model/mouse/(generate/|MouseDealer)' },
      {
        path: '^src/model/mouse/',
        pathNot:
          '/(generate/.*|Board|HexGrid|Piece|Search|pieces/garden|solve/(MouseSolver|SolverBoard|Zone))\\.ts$',
        reachable: true,
      },
    ),
    forbid(
      'the-plain-maze-reads-alone',
      { path: '^src/model/maze/[^/]+$', pathNot: '/MazeRules\\.ts$' },
      { path: '^src/model/maze/([^/]+/|MazeRules)' },
    ),
    forbid(
      'released-maze-deals-stand-alone',
      { path: '^src/model/maze/generate/' },
      {
        path: '^src/model/maze/[^/]+/',
        pathNot: '/generate/|/pieces/(ice|crack|crate|guard)\\.ts$',
      },
    ),
    forbid(
      'maze-deals-have-one-way-in',
      { pathNot: '^src/model/maze/generate/' },
      { path: '^src/model/maze/generate/', pathNot: '/(MazeDealer|MazeSolver)\\.ts$' },
    ),
    forbid(
      'plain-pong-knows-no-extra',
      { path: '^src/model/pong/(?!Edition|PongRules)[^/]+$' },
      { path: '^src/model/pong/[^/]+/' },
    ),
    forbid(
      'a-smash-is-reached-by-its-edition',
      // The drill teaches the latest rule, and is never stored.
      { pathNot: '^src/model/pong/(Edition|drill/|smash/)|^src/view/pong/smash/' },
      { path: '^src/model/pong/smash/' },
    ),
    forbid(
      'only-stored-games-reach-the-old-smash',
      { pathNot: '^src/model/pong/(Edition|smash/breath/)|^src/view/pong/smash/BreathLook' },
      { path: '^src/model/pong/smash/breath/' },
    ),
    forbid('only-the-lists-import-a-game', { pathNot: [inGame, '/games\\.ts$'] }, { path: inGame }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
