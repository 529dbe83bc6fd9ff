import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { HexGrid } from '../../src/model/mouse/HexGrid.ts';
import { range } from '../../src/model/numbers.ts';
import { Point } from '../../src/model/Point.ts';
import { MazeLayout } from '../../src/view/maze/MazeLayout.ts';
import { MazeView } from '../../src/view/maze/MazeView.ts';
import { CUBES } from '../../src/view/mouse/cubes.ts';
import { MouseView } from '../../src/view/mouse/MouseView.ts';
import { RIVAL_LOOKS } from '../../src/view/pong/tour/rivalLooks.ts';
import { Seats } from '../../src/view/pong/Seats.ts';
import { PLAY } from '../../src/view/puzzle/layout.ts';
import { CanvasPainter } from '../../src/view/render/CanvasPainter.ts';
import { ACCENT, COLOUR } from '../../src/view/theme.ts';
import { Viewport } from '../../src/view/Viewport.ts';
import { property } from '../support/games.js';
import { room } from '../support/rules.js';

test('a click on any pixel of a drawn cube picks that cube, lifted or not', () => {
  const painter = new CanvasPainter(createCanvas(1024, 768), 1);
  const context = painter.canvas.getContext('2d');
  property(40, fc.integer({ min: 4, max: 20 }), fc.nat(), fc.boolean(), (size, pick, isLifted) => {
    const layout = MouseView.layoutOf(HexGrid.ofSize(size));
    const cube = pick % (size * size);
    const centre = layout.centreOf(cube).shifted(0, isLifted ? -layout.lift : 0);
    const [left, top] = [Math.floor(centre.x) - 100, Math.floor(centre.y) - 100];
    context.clearRect(0, 0, 1024, 768);
    CUBES.green.draw(painter, centre, layout.size);
    const { data } = context.getImageData(left, top, 200, 200);
    let drawn = 0;
    for (let pixel = 0; pixel < 200 * 200; pixel++) {
      if (data[pixel * 4 + 3] < 128) continue;
      drawn++;
      const point = new Point(left + (pixel % 200) + 0.5, top + Math.floor(pixel / 200) + 0.5);
      assert.is(layout.cubeAt(point, isLifted ? cube : undefined), cube);
    }
    assert.ok(drawn > 0.5 * layout.size ** 2);
  });
});

test('every board fits its area, and a click beside it picks nothing', () => {
  for (let size = 4; size <= 20; size++) {
    const layout = MouseView.layoutOf(HexGrid.ofSize(size));
    assert.ok(
      layout.grid.cubes.every((cube) =>
        PLAY.board.grown(-layout.size * 0.43).contains(layout.centreOf(cube)),
      ),
    );
    assert.is(layout.cubeAt(PLAY.board.at(0, 0)), undefined);
  }
  for (const board of [undefined, room('.E', 'S.'), room('S........E')]) {
    const layout = new MazeLayout(MazeView.SPACE, board);
    for (const cell of layout.cells) {
      assert.equal(layout.cellAt(layout.rectOf(cell).at(0, 0)), cell);
      assert.ok(PLAY.board.contains(layout.rectOf(cell).centre));
    }
  }
});

test('the picture keeps its shape, and clicks land where they appear, on HiDPI too', () => {
  const wide = new Viewport({ width: 960, height: 540, pixelWidth: 1920, pixelHeight: 1080 });
  assert.equal({ ...wide.picture }, { left: 240, top: 0, width: 1440, height: 1080 });
  assert.equal(
    [wide.toPicture(120, 0), wide.toPicture(480, 270), wide.toPicture(840, 540)],
    [new Point(0, 0), new Point(512, 384), new Point(1024, 768)],
  );
  const tall = new Viewport({ width: 512, height: 1000, pixelWidth: 512, pixelHeight: 1000 });
  assert.equal(tall.toPicture(256, 308), new Point(512, 0));
  const dot = new Viewport({ width: 1, height: 1, pixelWidth: 1, pixelHeight: 1 });
  assert.equal([dot.picture.width, dot.picture.height], [1, 1]);
});

test('text contrast is at least 4.5 to 1', () => {
  const luminance = (colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
      const value = parseInt(colour.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const inks = [
    COLOUR.text,
    COLOUR.muted,
    COLOUR.bad,
    ...Object.values(ACCENT),
    ...Object.values(Seats.COLOURS),
    ...RIVAL_LOOKS.map(({ colour }) => colour),
  ];
  for (const light of inks) {
    for (const dark of [
      COLOUR.ground,
      COLOUR.well,
      COLOUR.panel,
      COLOUR.raised,
      COLOUR.hover,
      COLOUR.ink,
    ]) {
      assert.ok(luminance(light) / luminance(dark) >= 4.5, `${light} and ${dark}`);
    }
  }
});

test("a board in play has over 80% of the window's height", () => {
  const heights = range(21, 4).map(
    (size) => MouseView.layoutOf(HexGrid.ofSize(size)).size * (0.75 * size + 0.25),
  );
  assert.ok(Math.min(...heights, new MazeLayout(MazeView.SPACE).area.height) > 0.8 * 768);
});

test.run();
