import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { GAMES } from '../../../src/scenes/games.ts';
import { JourneyView } from '../../../src/view/puzzle/campaign/JourneyView.ts';
import { mazeSetup } from '../../support/games.js';
import { afterKill, HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { bestMove, playOut, walk, worstClick } from '../../support/arcade/play.js';

const launcher = () => new HeadlessArcade(opening.launcher);
const levelOf = ({ game }) => game.setup.level;

test("a new player's Enter opens level 1 with its lesson, and OK leads on to the next", () => {
  const arcade = launcher();
  assert.match(arcade.text, /Start here: Catch the Mouse/);
  const [first] = arcade.press('RETURN').campaign('mouse').levels;
  assert.ok(arcade.text.includes(first.idea));
  assert.match(playOut(arcade).text, /OK next level/);
  assert.is(levelOf(arcade.press('RETURN')), 2);
  assert.match(arcade.press('ESCAPE').text, /Next up is The last safe cube, in First catches/);
  assert.match(arcade.visit('Campaign').text, /3 of 300/);
});

test("a board game's card opens its map on the next level, one step from each other way to play", () => {
  for (const title of ['Catch the Mouse', 'MazeRunner']) {
    const arcade = launcher().clickOn(title, -1);
    assert.is(levelOf(playOut(arcade.press('RETURN'))), 1);
    assert.is(levelOf(arcade.press('ESCAPE', 'ESCAPE').clickOn(title, -1).press('RETURN')), 2);
    const screens = ['Free play', 'Endless', 'Calendar', 'Editor'].map(
      (way) => arcade.press('ESCAPE').clickOn(way).screen,
    );
    assert.equal(screens, ['OptionsScene', 'PuzzleScene', 'CalendarScene', 'EditorScene']);
    assert.not.match(
      arcade.press('ESCAPE').clickOn('Free play').text,
      /Campaign|your rating|Calendar/,
    );
  }
});

test('five levels of eight open the next chapter, and the stars are kept', async () => {
  const first = launcher().visit('Campaign', 1).press('RETURN');
  for (let solved = 0; solved < 4; solved++) playOut(first).press('RETURN');
  assert.match(first.press('ESCAPE').text, /Solve 1 more for the way/);
  assert.match(first.clickOn('The orchard').text, /It opens with 5 levels solved in First steps/);
  assert.is(first.clickOn('9').screen, 'CampaignScene');
  playOut(first.clickOn('First steps').clickOn('8'));
  const second = (await afterKill(first)).visit('Campaign', 1);
  assert.match(second.text, /15 of 336/);
  assert.is(levelOf(second.clickOn('The orchard').clickOn('9')), 9);
});

test('a level that is left unfinished is taken up again from the map', () => {
  const arcade = playOut(launcher().visit('Campaign', 1).clickOn('3'), bestMove, 2);
  assert.is(arcade.press('ESCAPE').clickOn('3').game.moves, 2);
});

test('a level that is only begun is marked on the map and in focus there, and is not in Your games', async () => {
  const first = playOut(launcher().visit('Campaign', 1).clickOn('3'), bestMove, 2);
  assert.match(first.visit('Your games').text, /No games yet/);
  playOut(first.visit('Free play', 2).press('RETURN'), bestMove, 1);
  const second = await afterKill(first);
  assert.equal(second.visit('Your games').text.match(/\d moves? played/g), ['1 move played']);
  assert.match(
    second.visit('Campaign', 1).send({ type: 'pointerLeave' }).text,
    /3\. [\w ,']+ \(begun\)/,
  );
  assert.is(second.press('RETURN').game.moves, 2);
  assert.not.match(playOut(second).visit('Campaign', 1).clickOn('3').press('ESCAPE').text, /begun/);
});

test('a level that was begun by its id can be finished from the map, though its world is locked', async () => {
  const first = playOut(new HeadlessArcade(opening.level('maze', 303)), bestMove, 1);
  const second = (await afterKill(first)).visit('Campaign', 1).clickOn('Storeroom');
  assert.equal([levelOf(second.press('RETURN')), second.game.moves], [303, 1]);
});

test('every chapter and world is a place of its own, inside the map and clear of the others', () => {
  for (const { rules, landmarks } of GAMES.filter((game) => game.rules.hasCampaign)) {
    const campaign = launcher().campaign(rules.name);
    const { regions } = campaign;
    assert.is(new Set(regions.map((region) => landmarks[region].figure)).size, regions.length);
    const places = regions.map((region) => new JourneyView(campaign).boundsOf(region));
    for (const place of places) {
      const corners = [place.at(0, 0), place.at(place.width, place.height)];
      assert.ok(corners.every((corner) => JourneyView.AREA.contains(corner)));
      const overlapped = places.filter(
        ({ left, right, top, bottom }) =>
          left < place.right && right > place.left && top < place.bottom && bottom > place.top,
      );
      assert.equal(overlapped, [place]);
    }
  }
});

test('before a locked chapter OK leads to the map, and after the last level to the ending', () => {
  assert.is(
    playOut(new HeadlessArcade(opening.level('mouse', 8))).press('RETURN').screen,
    'CampaignScene',
  );
  for (const game of ['mouse', 'maze']) {
    const arcade = playOut(new HeadlessArcade(opening.level(game, 40))).press('RETURN');
    assert.match(arcade.text, /The end .* 1 of 40 levels solved, with 3 of 120 stars/);
    assert.is(arcade.press('RETURN').game.setup.deal, 'endless');
  }
});

test('a maze puzzle is solved only with par gold, and Enter then undoes the last move', () => {
  const setup = { ...mazeSetup('T.G.A\nS.G.E'), deal: 'level', level: 1 };
  const open = () => new HeadlessArcade({ screen: 'board', game: 'maze', setup });
  assert.match(
    walk(open(), 'RUUUUU').press('H', 'H').text,
    /no longer carry out all the gold .* Go back \d/,
  );
  const arcade = walk(open(), 'RRRR');
  assert.match(arcade.text, /Not solved yet .* Undo Enter Restart T Review/);
  assert.equal([arcade.campaign('maze').solved, arcade.press('RETURN').game.moves], [0, 3]);
});

test('Endless moves the rating after each puzzle, remembers it, and brings a miss back days later', async () => {
  const first = launcher().visit('Endless', 0);
  assert.match(playOut(first).text, /Your rating goes up \d+, to \d+/);
  const missed = first.press('RETURN').game.fingerprint();
  assert.match(
    playOut(first, worstClick).press('R').text,
    /Skipped\. Your rating goes down \d+, to \d+/,
  );
  playOut(first);
  const second = await afterKill(first, opening.launcher, { date: '2027-01-19T12:00:00Z' });
  assert.match(second.visit('Records').text, /ENDLESS: YOUR RATING IS \d+/);
  assert.is(second.visit('Endless', 0).game.fingerprint(), missed);
  assert.match(second.text, /This one is back, unrated/);
  assert.is.not(playOut(second).press('RETURN').game.fingerprint(), missed);
});

test('a puzzle of a chosen grade is followed by another', () => {
  const arcade = new HeadlessArcade({
    screen: 'play',
    game: 'maze',
    choices: { deal: 'graded', grade: 3 },
  });
  const { board } = arcade.game.setup;
  const next = playOut(arcade).press('RETURN').game.setup;
  assert.equal([next.deal, next.grade, next.board.join() === board.join()], ['graded', 3, false]);
});

test.run();
