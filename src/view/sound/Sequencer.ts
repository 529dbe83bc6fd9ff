import { DRUMS } from './drums.ts';
import { Pluck } from './Pluck.ts';
import { Stroke } from './Stroke.ts';
import { Synthesiser } from './Synthesiser.ts';
import { type Band, type Music, type Theme, VARIATIONS } from './themes.ts';
import type { Voice } from './Voice.ts';

type Tone = 'tune' | 'soft' | 'bright';

interface Step {
  readonly index: number;
  readonly start: number;
  readonly voices: readonly Voice[];
}

/**
 * Plays a theme as a stream of stereo samples. It goes twice through both parts, the second time with a second voice, and
 * then begins again. A note rings on over that seam as over any other bar, so there is none to hear.
 */
export class Sequencer {
  static readonly STEPS = 32 * 8;
  private static readonly LOUDNESS = 0.11;
  /** A band has more players, so each is quieter. */
  private static readonly BAND_LOUDNESS = 0.085;
  /** A step is kept for longer than its notes ring and than `rewind` goes back, together. */
  private static readonly MEMORY = 5 * Synthesiser.SAMPLE_RATE;
  private static readonly BLOCK = 4000;
  /** The harmonics of a tone like a saw's. */
  private static readonly BRIGHT = Array.from({ length: 12 }, (_, index) => 0.8 / (index + 1));

  private readonly theme: Theme;
  private readonly waves: Record<Tone, Float32Array>;
  private readonly middle = new Float64Array(Sequencer.BLOCK);
  private readonly sides = new Float64Array(Sequencer.BLOCK);
  private isTense = false;
  private intensity = 0;
  private steps: Step[] = [];
  private next = { index: 0, start: 0 };
  private now = 0;

  constructor(music: Music) {
    const { theme, variation = 0 } = music;
    const { pace = 1, shift = 0, ...changes } = VARIATIONS[variation - 1] ?? {};
    this.theme = {
      ...theme,
      ...changes,
      key: theme.key + shift,
      beatsAMinute: theme.beatsAMinute * pace,
    };
    const reed = (edge: number): Float32Array => Pluck.waveOf([1, edge / 3, edge / 3, 0, edge / 8]);
    this.waves = {
      tune: reed(this.theme.edge),
      soft: reed(0.25),
      bright: Pluck.waveOf(Sequencer.BRIGHT),
    };
    this.follow(music);
  }

  get samplesAStep(): number {
    return Math.round(
      (30 * Synthesiser.SAMPLE_RATE) / (this.theme.beatsAMinute * (this.isTense ? 1.15 : 1)),
    );
  }

  /** Takes up the mood from the next step on. Gives whether the music has dropped. */
  follow({ isTense = false, intensity = this.theme.band?.usual ?? 0 }: Music): boolean {
    const hasDropped = intensity === 0 && this.intensity > 0;
    this.isTense = isTense;
    this.intensity = intensity === 0 ? 0 : Math.max(this.intensity, intensity);
    return hasDropped;
  }

  /** Takes back so many of the samples that it gave. Notes that had begun by then ring on, so the join is not heard. */
  rewind(count: number): void {
    this.now -= count / 2;
    const first = this.steps.findIndex(({ start }) => start >= this.now);
    if (first >= 0) this.next = this.steps.splice(first)[0] as Step;
  }

  /** Fills these with its next samples, which are left and right by turns. */
  playInto(samples: Float32Array, volume = 1): void {
    const gain = volume * (this.theme.band ? Sequencer.BAND_LOUDNESS : Sequencer.LOUDNESS);
    for (let at = 0; at < samples.length; at += 2 * Sequencer.BLOCK)
      this.playBlock(samples.subarray(at, at + 2 * Sequencer.BLOCK), gain);
  }

  private playBlock(block: Float32Array, gain: number): void {
    const { middle, sides, now } = this;
    const count = block.length / 2;
    while (this.next.start < now + count) this.beginStep();
    const stretch = { middle, sides, from: now, to: now + count };
    for (const { voices } of this.steps) for (const voice of voices) voice.addTo(stretch);
    for (let at = 0; at < count; at++) {
      block[2 * at] = ((middle[at] as number) - (sides[at] as number)) * gain;
      block[2 * at + 1] = ((middle[at] as number) + (sides[at] as number)) * gain;
    }
    middle.fill(0);
    sides.fill(0);
    this.now += count;
  }

  private beginStep(): void {
    const { theme, intensity } = this;
    const { band } = theme;
    const { index, start } = this.next;
    const bar = (index >> 3) % 8;
    const { tune, chords } = theme.parts[(index >> 6) % 2] as Theme['parts'][0];
    const [chord, line] = [Number(chords[bar]) - 1, tune.split(' ')[bar] ?? ''];
    const isSecondTime = index >= Sequencer.STEPS / 2;
    const lead = band && intensity >= band.brightFrom ? 'bright' : 'tune';
    const root = chord - 14 + (chord < 3 ? 7 : 0);
    const voices = [
      this.note(line, 7, lead, 1, isSecondTime ? -0.25 : 0),
      isSecondTime && this.note(line, 5, 'soft', 0.45, 0.45),
      band
        ? intensity > 0 && this.note(theme.bass, root, 'bright', 1.3, 0)
        : this.note(theme.bass, root, 'soft', 1.1, 0),
      (band || index >= 32) &&
        this.note(theme.ripple, chord, 'soft', 0.4, index % 4 < 2 ? -0.6 : 0.6),
      band && intensity >= band.sparkleFrom && this.note(band.sparkle, chord + 7, lead, 0.35, 0),
      ...(band ? this.strokes(band) : []),
    ].filter((voice) => typeof voice === 'object');
    this.steps = this.steps.filter((step) => step.start > start - Sequencer.MEMORY);
    this.steps.push({ index, start, voices });
    this.next = { index: (index + 1) % Sequencer.STEPS, start: start + this.samplesAStep };
  }

  /** The note that a bar has on the next step, if it has one, `lift` degrees higher. */
  private note(bar: string, lift: number, tone: Tone, level: number, pan: number): Voice | false {
    const { index, start } = this.next;
    const [note, digit] = /^(\d)-*/.exec(bar.slice(index % 8)) ?? [];
    if (!note) return false;
    const { scale, key } = this.theme;
    const degree = Number(digit) - 1 + lift;
    const octave = Math.floor(degree / 7);
    const semitones =
      key + 12 * octave + (scale[degree - 7 * octave] as number) + (this.isTense ? 2 : 0);
    const length = Math.round((note.length + 0.5) * this.samplesAStep);
    return new Pluck(this.waves[tone], semitones, length, { start, level, pan });
  }

  /** The drums of the next step, which has two places for them. */
  private strokes({ drums }: Band): Voice[] {
    const { index, start } = this.next;
    const voices: Voice[] = [];
    for (const [from, drum, strokes] of drums)
      for (const half of [0, 1]) {
        const stroke = strokes[(2 * index + half) % strokes.length];
        if (this.intensity < from || stroke === '.') continue;
        const [level, { pan }] = [stroke === 'x' ? 1 : 0.5, DRUMS[drum]];
        voices.push(
          new Stroke(drum, { start: start + half * (this.samplesAStep >> 1), level, pan }),
        );
      }
    return voices;
  }
}
