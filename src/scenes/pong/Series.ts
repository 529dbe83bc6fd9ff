import type { Playthrough } from '../../model/Playthrough.ts';
import type { Services } from '../services/Services.ts';

/** The matches against one friend over the network. It stores each once, and keeps their tally. */
export class Series {
  private wins = { won: 0, lost: 0 };
  private stored: Playthrough | undefined;

  constructor(private readonly services: Pick<Services, 'starter' | 'feedback'>) {}

  /** This player's wins first. Undefined until a match has ended. */
  get tally(): string | undefined {
    const { won, lost } = this.wins;
    return won + lost > 0 ? `${won} – ${lost}` : undefined;
  }

  /** A network match cannot be continued, so one that is cut short becomes a replay and not a save. */
  store(playthrough: Playthrough): void {
    if (this.stored === playthrough || playthrough.length === 0) return;
    this.stored = playthrough;
    const { outcome } = playthrough.game;
    if (outcome !== 'unfinished') this.wins[outcome]++;
    const path = this.services.starter.conclude(playthrough);
    if (path) this.services.feedback.notify(`The replay is at ${path}`);
  }

  restart(): void {
    this.wins = { won: 0, lost: 0 };
  }
}
