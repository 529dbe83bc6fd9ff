import { BoardTrail } from '../model/records/BoardTrail.ts';
import type { CommandOf, EventOf, Game, RefusalOf } from '../model/Game.ts';
import type { Job } from '../model/Job.ts';
import type { Mode } from '../model/Mode.ts';
import { range } from '../model/numbers.ts';
import type { Playthrough } from '../model/Playthrough.ts';
import { PuzzleRules } from '../model/puzzle/PuzzleRules.ts';
import type { Challenge } from '../model/puzzle/sharing/Challenge.ts';
import type { Try } from '../model/puzzle/solve/Reason.ts';
import type { GameFiles } from '../storage/Storage.ts';

/**
 * A game that is being played, with its save, its hints and its result. A scene tells it what
 * the player did, and it sees to the files.
 */
export class GameInPlay<G extends Game = Game> {
  /** An ending that Redo reaches again has been counted already. */
  private isCounted = true;
  /** The moves that Restart or Undo last threw away, from the start of the board. */
  private abandoned: readonly CommandOf<G>[] = [];

  /** `challenge` is what came with the board in a message. */
  constructor(
    private readonly files: GameFiles,
    private trail: BoardTrail<G>,
    public challenge: Challenge = {},
  ) {
    this.followBoard();
  }

  get playthrough(): Playthrough<G> {
    return this.trail.current;
  }

  /** What the player tried on this board before, in this sitting. */
  get lastTry(): Try<CommandOf<G>> | undefined {
    const { abandoned: moves, playthrough } = this;
    const { position, rules } = playthrough;
    const isOnItsWay = range(position).every(
      (at) =>
        at < moves.length && rules.encode(moves[at]) === rules.encode(playthrough.commandAt(at)),
    );
    return moves.length > 0 ? { moves, played: isOnItsWay ? position : undefined } : undefined;
  }

  /** At the start of a board, Undo brings back a game that was left unfinished for it. */
  get canUndo(): boolean {
    return this.playthrough.position > 0 || this.trail.neighbour(-1)?.isOver === false;
  }

  get canRedo(): boolean {
    const { position, length } = this.playthrough;
    return position < length || this.trail.neighbour(1) !== undefined;
  }

  /** Nothing is written until `store`. */
  play(command: CommandOf<G>, isJoined = false): readonly EventOf<G>[] | RefusalOf<G> {
    const answer = this.playthrough.play(command, isJoined);
    if (typeof answer === 'string') return answer;
    this.isCounted = false;
    if (this.trail.neighbour(1)) this.trail.forgetLater();
    return answer;
  }

  /** Saves the game, or if it is over, stores its result in place of the save. A win stays a save until it can be judged. */
  store(): void {
    const { playthrough, files } = this;
    this.followBoard();
    if (playthrough.isOver && this.canBeJudged) this.end();
    else if (
      this.mode.isCounted &&
      (playthrough.length > 0 || files.records.isOnOffer(playthrough))
    )
      files.saves.put(this.trail, this.challenge);
  }

  undo(): void {
    if (this.playthrough.position > 0) this.goBackTo(this.playthrough.stopAfter(-1));
    else if (this.canUndo) {
      this.trail.turn(-1);
      this.abandoned = [];
      this.store();
    }
  }

  redo(): EventOf<G>[] {
    const { playthrough } = this;
    const stop = Math.min(playthrough.length, playthrough.stopAfter(1));
    if (playthrough.position === stop) this.trail.turn(1);
    const events = range(stop, playthrough.position).flatMap(() => playthrough.advance());
    this.store();
    return events;
  }

  goBackTo(position: number): void {
    this.abandon();
    this.playthrough.seek(position);
    this.store();
  }

  /** A finished game stays as it is, and the hint is for the next on its board. */
  takeHint(): void {
    this.files.records.noteHint(this.playthrough);
    if (!this.playthrough.isOver) this.store();
  }

  /** A hint that was had on the board meanwhile, by whatever route, counts for this game too. */
  followBoard(): void {
    const { playthrough } = this;
    const { records } = this.files;
    if (!playthrough.isOver && records.isHinted(playthrough)) playthrough.markAssisted();
    if (records.daysLate(playthrough) === 0) records.note('begun', playthrough);
  }

  /** Throws the game away. */
  giveUp(): void {
    const { playthrough, files } = this;
    const isCounted =
      playthrough.isOver || playthrough.length === 0
        ? files.records.isOnOffer(playthrough)
        : this.mode.countsGivingUp;
    this.end();
    if (isCounted) files.past.add(playthrough, files.records.add(playthrough, true));
    if (this.mode.isCounted) files.saves.retire(playthrough);
  }

  restart(): void {
    const { playthrough } = this;
    if (playthrough.length === 0) return;
    this.end();
    if (this.mode.isCounted) this.files.saves.retire(playthrough);
    this.abandon();
    this.goOnTo(playthrough.restarted(), !playthrough.isOver);
  }

  /** For another board. The game that is left keeps its save, unless leaving it counts. */
  *moveOn(deal: () => Job<GameInPlay<G>>): Job<void> {
    // Nothing changes until the deal is done, since it may be dropped.
    const next = yield* deal();
    const { countsGivingUp } = this.mode;
    if (countsGivingUp) this.giveUp();
    this.leave();
    this.goOnTo(next.playthrough, !countsGivingUp && !this.playthrough.isOver);
    this.challenge = {};
    this.abandoned = [];
  }

  /** Its scene is being covered or closed. */
  leave(): void {
    this.files.recorder?.record(this.playthrough);
  }

  /** For a game that was played to its end elsewhere. */
  count(): void {
    this.isCounted = false;
    this.end();
  }

  /** It comes from a save, so any ending of it is yet to be counted. */
  reopen(): this {
    this.isCounted = this.canBeJudged;
    return this;
  }

  private get canBeJudged(): boolean {
    const { rules, game, memo } = this.playthrough;
    return rules.canJudge?.(game, memo) ?? true;
  }

  private get mode(): Mode<G['setup']> {
    return this.playthrough.rules.modeOf(this.playthrough.setup);
  }

  private abandon(): void {
    const { playthrough } = this;
    // Only a board game has hints, and a match has far too many commands to copy.
    if (playthrough.rules instanceof PuzzleRules) this.abandoned = playthrough.commands();
  }

  /** Stores any result that is due. The save of a finished game goes, unless its board is still on offer. */
  private end(): void {
    const { playthrough, files } = this;
    this.leave();
    if (!this.mode.isCounted || !playthrough.isOver) return;
    if (!this.isCounted) files.past.add(playthrough, files.records.add(playthrough));
    this.isCounted = true;
    if (files.records.isOnOffer(playthrough)) files.saves.put(this.trail, this.challenge);
    else files.saves.retire(playthrough);
  }

  private goOnTo(next: Playthrough<G>, canGoBack: boolean): void {
    if (canGoBack) this.trail.add(next);
    else this.trail = new BoardTrail([next]);
    this.followBoard();
    if (next.length === 0) this.store();
  }
}
