import type { Playthrough } from '../../model/Playthrough.ts';
import { causeOf } from '../files/causes.ts';
import type { FileWriter } from '../files/FileWriter.ts';
import { JsonFormat } from '../files/JsonFormat.ts';
import type { ReplayFormat } from './ReplayFormat.ts';

/** The file named by `--record`. */
export class ReplayRecorder {
  private hasFailed = false;
  private holdsGame: boolean | undefined;

  constructor(
    private readonly path: string,
    private readonly format: ReplayFormat,
    private readonly writer: FileWriter,
    private readonly notify: (message: string) => void,
  ) {}

  /** A game that has not begun replaces no recording, from this run or an earlier one. */
  record(playthrough: Playthrough): void {
    const hasBegun = playthrough.position > (playthrough.rules.leadIn ?? 0);
    if (!hasBegun && (this.holdsGame ??= this.isRecording())) return;
    this.holdsGame = hasBegun;
    const replay = this.format.of(playthrough);
    this.writer.change(this.path, {
      content: () => this.format.pieces(replay),
      onError: (error) => {
        if (!this.hasFailed)
          this.notify(`The recording could not be written to ${this.path}: ${causeOf(error)}.`);
        this.hasFailed = true;
      },
    });
  }

  /** It looks without parsing, so that a damaged or newer recording is kept too. */
  private isRecording(): boolean {
    try {
      const text = new TextDecoder().decode(this.writer.disk.read(this.path, JsonFormat.MAX_BYTES));
      return text.includes('"arcade-replay"') && !/"commands":\s*\[\s*\]/.test(text);
    } catch {
      return false;
    }
  }
}
