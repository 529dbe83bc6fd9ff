import { finish } from '../../src/model/Job.ts';
import { MazeDealer } from '../../src/model/maze/generate/MazeDealer.ts';
import { Maze } from '../../src/model/maze/Maze.ts';
import { MazeMap } from '../../src/model/maze/MazeMap.ts';
import { PIECES } from '../../src/model/maze/pieces/pieces.ts';
import { range } from '../../src/model/numbers.ts';
import { Random } from '../../src/model/Random.ts';

/** A game on a fair dealt map, with each of these letters put on a free cell at random. */
export function dealtWith(letters, difficulty, seed) {
  const dealt = finish(new MazeDealer().free(difficulty, 'fair', 100 * seed + difficulty));
  const cells = [...dealt.board.join('')];
  const free = range(cells.length).filter((cell) => cells[cell] === '.');
  new Random(dealt.seed, 'added pieces')
    .sample(free, letters.length)
    .forEach((cell, index) => (cells[cell] = letters[index]));
  return new Maze({ ...dealt, deal: 'file', board: MazeMap.of(cells).rows() }, PIECES);
}
