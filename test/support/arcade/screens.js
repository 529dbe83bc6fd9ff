// Every screen and state, reached from fixed seeds by real input. The screenshots draw them, and
// the tests check their text.
import { LIGHTS } from '../../../examples/lights/main.ts';
import { range } from '../../../src/model/numbers.ts';
import { pickupsIn, ticksLeftOf } from '../../../src/model/pong/powerups/PowerUps.ts';
import { TipSmash } from '../../../src/model/pong/smash/tips/TipSmash.ts';
import { GAMES } from '../../../src/scenes/games.ts';
import { EVERY_OPTION } from '../games.js';
import { packOf, room, withBoardFiles } from '../packs.js';
import { NetworkPair } from '../pong/NetworkPair.js';
import { TOUR } from '../pong/rivalStyle.js';
import { HeadlessArcade, opening } from './HeadlessArcade.js';
import { LAYOUTS } from './layouts.js';
import {
  afterWins,
  bestMove,
  centreOfCube,
  playOut,
  playPong,
  playSmash,
  walk,
  worstClick,
} from './play.js';

const start = (first, seed = 7) => new HeadlessArcade(first, { seed });
const launcher = () => start(opening.launcher);
const pong = (options, seed) => start(opening.pong(options), seed).press('RETURN');
const mouse = (choices) => start(opening.mouse(choices), 12);
const maze = () => start(opening.maze({ difficulty: 3 }), 11).press('RETURN');
const settled = (arcade) => arcade.send({ type: 'pointerLeave' }).tick(250);
const lostMouse = () => playOut(playOut(mouse(), bestMove, 1), worstClick);
const lostMaze = () =>
  playOut(playOut(maze(), bestMove, 4), (game) => (game.moves % 2 ? 'D' : 'U'));
const lostPong = (options) => {
  const arcade = pong(options);
  return arcade.tickUntil(() => arcade.playthrough.isOver).tick(61);
};

/** The launcher after some play: wins, a loss, and games left unfinished. */
function usedLauncher() {
  const arcade = launcher().visit('Free play', 2).press('RETURN');
  playOut(playOut(arcade).press('RETURN').press('H')).press('RETURN');
  playOut(arcade, bestMove, 3).press('ESCAPE');
  playOut(arcade.visit('Free play', 1).press('RETURN')).press('RETURN');
  playOut(arcade, worstClick).press('ESCAPE');
  playOut(
    arcade.visit('Free play', 1).clickOn('Easy').clickOn('Pot luck').press('RETURN'),
    worstClick,
  ).press('ESCAPE');
  playOut(
    playOut(playOut(arcade.visit('Endless')).press('RETURN')).press('RETURN'),
    worstClick,
  ).press('ESCAPE');
  playOut(arcade.visit("Today's puzzle")).press('ESCAPE');
  arcade
    .visit('Free play', 0)
    .press('RETURN')
    .tick(900)
    .press('ESCAPE', 'ESCAPE', 'ESCAPE', 'ESCAPE');
  return settled(arcade);
}

/** The map of a board game's campaign, six levels in. */
function campaign(game) {
  const arcade = launcher().visit('Campaign', game).press('RETURN');
  for (let level = 0; level < 6; level++) playOut(arcade).press('RETURN');
  return settled(arcade.press('ESCAPE'));
}

/** A stranger's pack, with the longest and widest words that it can have, among others. */
function packs() {
  const odd = packOf('W'.repeat(99), range(121, 1))
    .replace('\n', `\n# author: ${'M'.repeat(99)}\n`)
    .replaceAll('title: Room', `title: ${'W'.repeat(99)}`)
    .replaceAll('idea: Idea', `idea: ${'WWWWWWWWW '.repeat(99)}`)
    .replace(room(120), 'Oops');
  const others = range(14, 1).map((number) => [
    `${number}.txt`,
    packOf(`Tuesday club ${number}`, range(number)),
  ]);
  const root = withBoardFiles({ '0.txt': odd, ...Object.fromEntries(others) });
  return new HeadlessArcade(opening.launcher, { root });
}
const packMap = () => packs().visit('Campaign', 1).clickOn('Your packs');

const rival = (number) => start(opening.rival(number));

/** The tour after wins against its first three rivals. */
function tour() {
  const arcade = launcher().visit('Tour').press('RETURN');
  for (let won = 0; won < 3; won++) playPong(arcade.press('RETURN')).tick(61).press('RETURN');
  return settled(arcade.press('ESCAPE'));
}

const lose = (arcade) => arcade.tickUntil(() => arcade.playthrough.isOver).tick(61);

const controls = () => launcher().visit('Settings').clickOn('Change keys');

export function isBusyRally(match) {
  const { balls } = match;
  const held = (side) =>
    ['hold', 'net', 'big'].filter((power) => ticksLeftOf(match, side, power) > 0).length;
  const isInTheOpen = ({ position }) => position.x > 70 && position.x < 950 && position.y > 150;
  const [first, second] = balls.map(({ position }) => position);
  return (
    second?.distanceTo(first) > 150 &&
    balls.every(isInTheOpen) &&
    pickupsIn(match).length > 0 &&
    held('left') + held('right') > 0
  );
}

export const SCREENS = {
  'launcher-new': launcher,
  'launcher-four-games': () => new HeadlessArcade(opening.launcher, { games: [...GAMES, LIGHTS] }),
  'example-game': () => SCREENS['launcher-four-games']().visit('Free play', 3).press('RETURN'),
  launcher: usedLauncher,
  settings: () => launcher().visit('Settings'),
  controls,
  'controls-waiting': () => controls().clickOn('Pad').clickOn('Hint'),
  'controls-clash': () => controls().clickOn('Hint').press('U'),
  'controls-reserved': () => controls().clickOn('Hint').press('RETURN'),
  'pad-launcher': () => launcher().plug().pad('dpadDown'),
  'pad-help': () => maze().plug().pad('back'),
  'pad-mouse': () => mouse().plug().pad('dpadUp'),
  'pad-editor': () => settled(start(opening.editor('maze')).plug().pad('dpadUp')),
  'records-empty': () => launcher().visit('Records'),
  records: () => usedLauncher().visit('Records'),
  'records-pong': () => {
    const arcade = launcher().visit('Free play').clickOn('Easy').press('RETURN');
    playPong(arcade)
      .tick(61)
      .press('RETURN')
      .tickUntil(() => arcade.playthrough.isOver);
    return settled(arcade.tick(61).press('ESCAPE').visit('Records'));
  },
  more: () => launcher().clickOn('More'),
  'boards-empty': () => launcher().visit('My boards'),
  boards: () => {
    const arcade = launcher()
      .visit('Campaign', 1)
      .press('RETURN', 'E')
      .clickOn('Keep in My boards')
      .press('ESCAPE', 'ESCAPE', 'ESCAPE');
    return settled(arcade.visit('My boards').clickOn('New').press('RETURN', 'ESCAPE'));
  },
  'mouse-editor': () => settled(start(opening.editor('mouse')).press('RETURN', 'RIGHT')),
  'maze-editor': () => settled(start(opening.level('maze', 30)).press('E')).press('H'),
  'editor-room': () =>
    settled(
      start(opening.editor('maze'))
        .chord('shift+TAB')
        .press(...Array(4).fill('LEFT'), ...Array(6).fill('DOWN')),
    ),
  'editor-new-pack': () => settled(SCREENS['mouse-editor']().clickOn('Pack')),
  'editor-pack': () =>
    settled(packs().visit('My boards').clickOn('Edit').press('PAGEDOWN', 'RETURN')),
  'games-empty': () => launcher().visit('Your games'),
  games: () => usedLauncher().visit('Your games'),
  'games-many': () => {
    const arcade = launcher();
    for (const game of [1, 2, 1, 2])
      playOut(arcade.visit('Free play', game).press('RETURN'), bestMove, 1)
        .press('ESCAPE')
        .tick(60);
    return settled(arcade.visit('Your games'));
  },
  'help-arcade': () => launcher().press('F1'),
  'help-pong': () => start(opening.pong()).press('F1'),
  'help-mouse': () => mouse().press('F1'),
  'help-maze': () => maze().press('F1'),
  'pong-title': () => start(opening.pong({ spin: true })).tick(275),
  'pong-options': () => start(opening.pong({ smash: true })).clickOn('Options'),
  'pong-friends': () => start(opening.pong()).clickOn('With a friend'),
  'pong-drill': () => pong({ smash: true }).tick(440).press('SPACE').tick(60),
  'pong-smash': () =>
    playSmash(
      rival(14).press('RETURN', 'RETURN'),
      (match) => TipSmash.of(match).stanceOf('left').burnt > 12,
    ),
  'pong-master': () => rival(15),
  'pong-master-lost': () => lose(rival(13).press('RETURN', 'RETURN')),
  'pong-masters': () => afterWins(10).visit('Tour'),
  'pong-ending': () =>
    playPong(afterWins(7).visit('Tour').press('RETURN', 'RETURN'), undefined, {
      aimError: 2,
      angle: 30,
    })
      .tick(61)
      .press('RETURN')
      .tick(300),
  'pong-host-advanced': () => new NetworkPair().host.tick(40).clickOn('Advanced'),
  'pong-online-ready': () =>
    new NetworkPair(undefined, ['Smash', 'Spin', 'Obstacles', 'Power-ups']).arrive().guest,
  'pong-tour': tour,
  ...Object.fromEntries(
    TOUR.map((choices) => [`pong-rival-${choices.rival}`, () => rival(choices.rival)]),
  ),
  'pong-match-point': () =>
    playPong(
      rival(6).press('RETURN'),
      ({ atMatchPoint, rally, balls }) =>
        atMatchPoint.length > 0 && rally > 1 && Math.abs(balls[0]?.position.x - 400) < 20,
      {},
    ),
  'pong-rival-beaten': () => playPong(rival(2).press('RETURN')).tick(300),
  'pong-host-options': () => launcher().visit('Host a match'),
  'pong-host-reach': () => launcher().visit('Host a match').clickOn('Host'),
  'pong-host-anywhere': () => new NetworkPair(undefined, [], 'Anywhere').host,
  'pong-join-pad': () => launcher().visit('Join a match').plug().pad('dpadDown', 'dpadDown', 'a'),
  'pong-host': () => new NetworkPair().host,
  'pong-join': () => launcher().visit('Join a match'),
  'pong-join-failed': () => new NetworkPair({ loss: 1 }).meet().run(4).guest,
  'pong-online-result': () => new NetworkPair().meet().finish().run(0.2).host,
  'pong-online-poor': () => new NetworkPair({ ping: 400 }).meet().run(4).guest,
  'pong-online-paused': () => {
    const pair = new NetworkPair().meet().run(3);
    pair.host.press('P');
    return pair.run(1).guest;
  },
  'pong-online-silent': () => new NetworkPair().meet().run(3).cut(4).guest,
  'pong-online-lost': () => new NetworkPair().meet().run(3).cut(31).guest,
  'pong-serve': () => pong({ players: 2, powerUps: true }).tick(70),
  'pong-play': () => playPong(pong(EVERY_OPTION, 6), isBusyRally),
  'pong-goal': () => {
    const arcade = playPong(
      rival(8).press('RETURN'),
      ({ players }) => players.left.points + players.right.points > 0,
    );
    return arcade.tick(8);
  },
  'pong-pause': () => pong().tick(1500).press('P'),
  'pong-resuming': () => SCREENS['pong-play']().press('P', 'P').tick(70),
  'pong-won': () => playPong(pong({ difficulty: 'easy' })).tick(61),
  'pong-lost': () => lostPong(),
  'pong-two-players': () => lostPong({ players: 2 }),
  'pong-replay': () => lostPong(EVERY_OPTION).press('L').tick(1400),
  'mouse-options': () => launcher().visit('Free play', 1),
  'mouse-4': () => mouse({ size: 4 }),
  'mouse-9': () => {
    const arcade = settled(playOut(mouse(), bestMove, 1));
    return arcade.point(centreOfCube(arcade.game, bestMove(arcade.game)));
  },
  'mouse-20': () => settled(playOut(mouse({ size: 20, difficulty: 'hard' }), bestMove, 2)),
  'mouse-reason': () => mouse().press('H'),
  'mouse-hint': () => mouse().press('H', 'H', 'H'),
  'mouse-no-win': () => settled(playOut(mouse({ difficulty: 'hard' }), worstClick, 1)).press('H'),
  'mouse-cornered': () => settled(playOut(mouse(), bestMove, 4)),
  'mouse-won': () => settled(playOut(mouse())),
  'mouse-lost': () => settled(lostMouse()),
  'mouse-review': () => settled(lostMouse()).press('V'),
  'mouse-replay': () => playOut(mouse()).press('L').tick(100),
  'maze-options': () => start(opening.maze()),
  'maze-paused': () => start(opening.level('maze', 9)).plug().pad('start'),
  'maze-bad-difficulty': () => start(opening.maze()).type('11').press('RETURN'),
  'maze-play': () => settled(playOut(maze(), bestMove, 9)),
  'maze-workman': () => SCREENS['maze-won']().send({ type: 'layout', layout: LAYOUTS.workman }),
  'maze-reason': () => settled(walk(maze(), 'U')).press('H'),
  'maze-hint': () => SCREENS['maze-reason']().press('H', 'H'),
  'maze-idea': () => start(opening.level('maze', 406)).press('H'),
  'maze-stuck': () => settled(walk(start(opening.level('maze', 205)), 'RL')),
  'mouse-paused': () => mouse().press('P'),
  'mouse-skipped': () => launcher().visit('Endless').press('R'),
  'mouse-endless-lost': () => settled(playOut(launcher().visit('Endless'), worstClick)),
  'maze-better-play': () => SCREENS['maze-review']().press('H'),
  'maze-walk': () =>
    settled(playOut(start(opening.level('maze', 20)), bestMove, 3)).point({ x: 370, y: 380 }),
  'maze-campaign': () => campaign(1),
  'packs-map': () => packMap().press(...Array(8).fill('PAGEDOWN')),
  'packs-level': () => settled(packMap().press('RETURN', 'H')),
  'packs-ending': () =>
    settled(playOut(packMap().clickOn('Tuesday club 12').clickOn('12').settle()).press('RETURN')),
  'packs-listed': () => packs().visit('My boards'),
  'maze-calendar': () => {
    const arcade = launcher();
    for (const day of [11, 12, 13, 14])
      playOut(arcade.setDate(`2027-01-${day}T12:00`).tick(120).visit("Today's puzzle", 1)).press(
        'ESCAPE',
      );
    playOut(arcade.visit("Today's puzzle", 1)).press('RETURN');
    return settled(playOut(arcade.clickOn('5')).press('RETURN'));
  },
  ...Object.fromEntries(
    [
      ['maze', 109],
      ['maze', 206],
      ['maze', 310],
      ['maze', 406],
      ['maze', 512],
      ['mouse', 111],
      ['mouse', 205],
      ['mouse', 304],
      ['mouse', 412],
    ].map(([game, number]) => [
      `${game}-world-${number}`,
      () => settled(playOut(start(opening.level(game, number)), bestMove, 1)),
    ]),
  ),
  'help-world': () => start(opening.level('maze', 512)).press('F1'),
  'maze-ending': () => settled(playOut(start(opening.level('maze', 40))).press('RETURN')),
  'maze-endless': () => settled(playOut(launcher().visit('Endless', 1))),
  'maze-helped': () => settled(playOut(start(opening.level('maze', 12)).press('H'))),
  'maze-goal': () => settled(campaign(1).press('RETURN')),
  'maze-today': () => launcher().visit("Today's puzzle", 1),
  'mouse-campaign': () => campaign(0),
  'mouse-level': () => start(opening.level('mouse', 3)),
  'mouse-level-won': () => settled(playOut(start(opening.level('mouse', 12)))),
  'mouse-lesson': () => settled(lostMouse()).press('V', 'H').tick(200),
  'maze-winning': () => playOut(start(opening.level('maze', 12))).tick(125),
  'maze-coin': () =>
    playOut(start(opening.level('maze', 27)), (game) => bestMove(game), 5).tick(12),
  'maze-forge': () => settled(playOut(start(opening.level('maze', 36)), bestMove, 6)),
  'maze-won': () => settled(playOut(maze())),
  'maze-lost': () => settled(lostMaze()),
  'maze-review': () => settled(lostMaze()).press('V'),
  'maze-replay': () => playOut(maze()).press('L').tick(530),
};
