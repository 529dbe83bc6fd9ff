import type { Job } from '../../../Job.ts';
import { type Cell, type Direction, STEPS, WAYS } from '../../cells.ts';
import { Move, type Position } from '../../Move.ts';
import { Prospects } from './Prospects.ts';
import { RoomDistances } from './RoomDistances.ts';

/**
 * An imperfect player, which only clicks on the prizes, in any order, and then on the exit. Its clicks walk as the
 * player's did when the worlds were released, so that `ClickToWalk` can change and the deals do not.
 */
export class ClickingPlayer {
  private static readonly WORTH: Partial<Record<string, number>> = { apple: 10, gold: 1 };

  private readonly prospects: Prospects;

  /** `gold` is what it must carry out. */
  constructor(
    private readonly start: Position,
    private readonly gold: number,
  ) {
    this.prospects = new Prospects(start);
  }

  *wins(): Job<boolean> {
    const { prospects } = this;
    const mostStamina = new Map<number, number>();
    const pending = [this.start];
    for (let at = pending.pop(); at; at = pending.pop()) {
      if (at.ending === 'exit' && at.gold >= this.gold) return true;
      const key = prospects.keyOf(at);
      if (at.ending || prospects.mostGold(at) < this.gold) continue;
      if ((mostStamina.get(key) ?? 0) >= at.stamina) continue;
      mostStamina.set(key, at.stamina);
      const { coins, apples } = prospects.leftOn(at.map);

      for (const goal of [...apples, ...coins, ...(at.gold >= this.gold ? [prospects.exit] : [])]) {
        const end = ClickingPlayer.walked(at, ClickingPlayer.click(at, goal));
        if (end.runner === goal) pending.push(end);
      }
      yield;
    }
    return false;
  }

  /** The shortest walk that never leads away, and of those the one that picks up most. It is empty if there is none. */
  private static click(from: Position, end: Cell): Direction[] {
    const step = WAYS.find((way) => STEPS[way][from.runner] === end);
    if (step) return [step];
    const map = from.actors.reduce(
      (floor, { tile, cell }) => (tile === 'crate' ? floor.laid(cell, 'wall') : floor),
      from.map,
    );
    const start: Position = { ...from, map, actors: [], stamina: Infinity };
    const distances = RoomDistances.clearIn(from);
    const best = new Map([[from.runner, { at: start, moves: [] as Direction[], finds: 0 }]]);
    for (const [cell, { at, moves, finds }] of best) {
      if (cell === end) return moves;
      if (moves.length > 0 && ['trap', 'exit'].includes(map.tileAt(cell))) continue;
      for (const way of WAYS) {
        const next = Move.make(at, way);
        if (typeof next === 'string' || distances.leadsAway(cell, next.runner, end)) continue;
        const more = finds + (ClickingPlayer.WORTH[at.map.tileAt(next.runner)] ?? 0);
        const known = best.get(next.runner);
        if (!known || (known.moves.length === moves.length + 1 && known.finds < more))
          best.set(next.runner, { at: next, moves: [...moves, way], finds: more });
      }
    }
    return [];
  }

  /** As far as the game goes on. */
  private static walked(from: Position, moves: readonly Direction[]): Position {
    return moves.reduce((at, move) => {
      const next = at.ending ? at : Move.make(at, move);
      return typeof next === 'string' ? at : next;
    }, from);
  }
}
