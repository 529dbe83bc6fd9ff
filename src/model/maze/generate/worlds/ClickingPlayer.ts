import type { Job } from '../../../Job.ts';
import type { Direction } from '../../cells.ts';
import { Move, type Position } from '../../Move.ts';
import { Prospects } from './Prospects.ts';
import { ClickToWalk } from '../../walk/ClickToWalk.ts';

/** An imperfect player, which only clicks on the prizes, in any order, and then on the exit. */
export class ClickingPlayer {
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
      const planner = new ClickToWalk(at);
      for (const goal of [...apples, ...coins, ...(at.gold >= this.gold ? [prospects.exit] : [])]) {
        const end = ClickingPlayer.walked(at, planner.to(goal) ?? []);
        if (end.runner === goal) pending.push(end);
      }
      yield;
    }
    return false;
  }

  /** As far as the game goes on. */
  private static walked(from: Position, moves: readonly Direction[]): Position {
    return moves.reduce((at, move) => {
      const next = at.ending ? at : Move.make(at, move);
      return typeof next === 'string' ? at : next;
    }, from);
  }
}
