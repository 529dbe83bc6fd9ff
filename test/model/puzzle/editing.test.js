import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MazeRules } from '../../../src/model/maze/MazeRules.ts';
import { MouseRules } from '../../../src/model/mouse/MouseRules.ts';
import { BoardEditor } from '../../../src/model/puzzle/editor/BoardEditor.ts';
import { PaintStroke } from '../../../src/model/puzzle/editor/PaintStroke.ts';
import { Sketch } from '../../../src/model/puzzle/editor/Sketch.ts';
import { property } from '../../support/games.js';
import { RULES } from '../../support/rules.js';
import fc from 'fast-check';

const [maze, mouse] = [new MazeRules(), new MouseRules()];
const brush = ({ blueprint }, letter) => blueprint.brushes.find((one) => one.letter === letter);
const SMALL = ['.....', '.S...', '..M..', '.....', '....S'];

test('a sketch says what it lacks, and refuses what no board may hold', () => {
  const blank = new Sketch(maze.blueprint);
  assert.equal(blank.flaw, { reason: 'lacking', letters: ['E'] });
  assert.is(blank.painted(90, Sketch.ERASER), 'fixed');
  assert.is(blank.painted(0, Sketch.ERASER), blank);
  const rich = [0, 1, 2, 3, 4].reduce(
    (sketch, cell) => sketch.painted(cell, brush(maze, 'G')),
    blank,
  );
  assert.is(rich.painted(5, brush(maze, 'G')), 'too-many');
  assert.is(Sketch.from(mouse.blueprint, SMALL).painted(4, brush(mouse, 'M')), 'on-edge');
});

test('a piece of which there is only one is moved', () => {
  const moved = Sketch.from(mouse.blueprint, SMALL).painted(13, brush(mouse, 'M'));
  assert.equal(moved.rows, SMALL.with(2, '...M.'));
});

test('a new size keeps the pieces near the middle, and drops those that fall off', () => {
  const small = Sketch.from(mouse.blueprint, SMALL);
  assert.is(small.resized(5), small);
  assert.is(small.resized(9).rows[4], '....M....');
  assert.equal(small.resized(9).resized(5).rows, SMALL);
  assert.equal(small.resized(4).rows, ['....', '.S..', '..M.', '....']);
});

test('rows of no allowed size start from the blank size', () => {
  assert.is(Sketch.from(maze.blueprint, ['GX']).rows[0], 'G.........');
});

test('whatever is painted, a sketch that lacks nothing is a valid board', () => {
  const strokes = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 30, maxLength: 60 });
  property(60, fc.constantFrom(maze, mouse), strokes, (rules, paints) => {
    const brushes = [...rules.blueprint.brushes, Sketch.ERASER];
    let sketch = new Sketch(rules.blueprint);
    for (const [cell, kind] of paints) {
      const next = sketch.painted(cell % sketch.size ** 2, brushes[kind % brushes.length]);
      if (typeof next !== 'string') sketch = next;
    }
    assert.is(rules.isBoard(sketch.rows), sketch.flaw === undefined);
  });
});

test('a stroke is undone as one, and a change ends what could be redone', () => {
  const editor = new BoardEditor('blank');
  editor.change('one');
  editor.change('one and two', true);
  editor.step(-1);
  editor.step(-1);
  assert.equal([editor.sketch, editor.canStep(-1), editor.canStep(1)], ['blank', false, true]);
  editor.step(1);
  assert.is(editor.sketch, 'one and two');
  editor.step(-1);
  editor.change('other');
  assert.equal([editor.sketch, editor.canStep(1)], ['other', false]);
});

test('a stroke is undone as one, and takes pieces away if it begins on one', () => {
  const { blueprint } = RULES.maze;
  const wall = blueprint.brushes.find(({ letter }) => letter === 'W');
  const editor = new BoardEditor(new Sketch(blueprint));
  const draw = (...cells) => {
    const stroke = new PaintStroke(editor, wall, cells[0]);
    return cells.map((cell) => stroke.paint(cell));
  };
  assert.equal(
    draw(0, 1, 1, 2, 90).map((answer) => (typeof answer === 'string' ? 'refused' : answer)),
    [true, true, false, true, 'refused'],
  );
  assert.equal([draw(1, 2, 3), editor.sketch.rows[0]], [[true, true, false], 'W.........']);
  editor.step(-1);
  assert.is(editor.sketch.rows[0], 'WWW.......');
});

test('a drag moves a piece over whatever is in its way, in one step', () => {
  const { blueprint } = RULES.maze;
  const start = Sketch.from(blueprint, ['GA.T......', ...blueprint.blank.slice(1)]);
  const topRowAfter = (brush, cells) => {
    const editor = new BoardEditor(start);
    const stroke = new PaintStroke(editor, brush, cells[0]);
    for (const cell of cells) stroke.paint(cell);
    const [top] = editor.sketch.rows;
    editor.step(-1);
    assert.equal(editor.sketch.rows, start.rows);
    return top.slice(0, 5);
  };
  for (const brush of blueprint.brushes.slice(0, 2))
    assert.equal(
      [
        [0, 1],
        [0, 0, 1, 2],
        [0, 1, 2, 3],
        [0, 1, 2, 3, 4],
        [0, 1, 2, 1, 0],
      ].map((cells) => topRowAfter(brush, cells)),
      ['GA.T.', '.AGT.', '.AGT.', '.A.TG', 'GA.T.'],
    );
  assert.is(topRowAfter(Sketch.ERASER, [0, 1, 2]), '...T.');
});

test.run();
