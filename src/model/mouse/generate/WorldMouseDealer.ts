import { Failure } from '../../Failure.ts';
import type { Job } from '../../Job.ts';
import type { Grade } from '../../puzzle/Grade.ts';
import type { World } from '../../puzzle/campaign/World.ts';
import { Random } from '../../Random.ts';
import { Board } from '../Board.ts';
import { BoardClimber } from './BoardClimber.ts';
import { MouseGrader } from './MouseGrader.ts';
import { MouseSolver } from '../solve/MouseSolver.ts';
import { BURROW, CHEESE, EGG, ROCK } from '../pieces/garden.ts';

/** Deals a board of a given grade, on which each of a world's pieces changes par. What it draws fixes what a seed gives. */
export class WorldMouseDealer {
  private static readonly PAR: Record<Grade, number> = { 1: 3, 2: 4, 3: 4, 4: 5, 5: 5 };
  /** All that it ever deals, whatever other pieces the game has. */
  private static readonly PIECES = { CHEESE, EGG, BURROW, ROCK };
  /** What a board gets of each piece, by its letter. A mixed board draws two of them, in this order. */
  private static readonly SUPPLIES: Readonly<Record<string, readonly string[]>> = {
    [CHEESE.letter]: ['C', 'CC', 'CCC'],
    [EGG.letter]: ['EE', 'EEE'],
    [BURROW.letter]: ['BB'],
  };
  private static readonly PATIENCE = 40;

  *deal(world: World, grade: Grade, seed: number): Job<string[]> {
    if (world.letter && !WorldMouseDealer.SUPPLIES[world.letter])
      throw Failure.badInput({ reason: 'no-grades', name: world.name });
    const random = new Random(seed, `${world.name} mouse ${grade}`);
    for (;;) {
      const rows = yield* this.attempt(world, grade, random);
      if (rows) return rows;
    }
  }

  private *attempt(world: World, grade: Grade, random: Random): Job<string[] | undefined> {
    const letters = world.letter
      ? [world.letter]
      : random.sample(Object.keys(WorldMouseDealer.SUPPLIES), 2);
    const supplies = letters.map((letter) => random.pick(WorldMouseDealer.SUPPLIES[letter] ?? []));
    const contents = random.pick(['SSS', 'SSSS', 'SSSR', 'SSSSR']) + supplies.join('');
    const climber = new BoardClimber(
      random.pick([7, 7, 8]),
      contents,
      WorldMouseDealer.PIECES,
      random,
      WorldMouseDealer.PATIENCE,
    );
    const found = yield* climber.climb((cells, limit) =>
      this.faultOf(climber.boardOf(cells), letters, grade, limit),
    );
    return found === undefined ? undefined : climber.boardOf(found).rows();
  }

  /** The cheap tests come first. */
  private *faultOf(
    board: Board,
    letters: readonly string[],
    grade: Grade,
    limit: number,
  ): Job<number> {
    if (board.flaw) return 1000;
    const wanted = WorldMouseDealer.PAR[grade];
    const par = yield* new MouseSolver(board).par(wanted);
    if (par === undefined) return 100 + board.safeSteps().length;
    let fault = 10 * (wanted - par);
    for (const letter of letters) {
      if (fault > limit) return fault;
      const plain = Board.of(
        board.rows().map((row) => row.replaceAll(letter, '.')),
        WorldMouseDealer.PIECES,
      );
      if ((yield* new MouseSolver(plain).par(par)) === par) fault += 4;
    }
    if (fault > 0) return fault + 5;
    return Math.abs(grade - ((yield* new MouseGrader().grade(board)) ?? 0));
  }
}
