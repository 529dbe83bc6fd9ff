import { Synthesiser } from './Synthesiser.ts';
import { type Music, type Theme, VARIATIONS } from './themes.ts';

interface Voice {
  /** Both in places of the wave's table. */
  phase: number;
  readonly step: number;
  readonly wave: Float32Array;
  level: number;
  /** What the level is multiplied by with each sample. */
  readonly decay: number;
  readonly pan: number;
  age: number;
  readonly length: number;
}

/**
 * Plays a theme as a stream of stereo samples. It goes twice through both parts, the second time with a second voice, and
 * then begins again. A note rings on over that seam as over any other bar, so there is none to hear.
 */
export class Sequencer {
  static readonly STEPS = 32 * 8;
  private static readonly TABLE = 1024;
  /** Each note fades in and out over this many samples, or it would click. */
  private static readonly RAMP = 300;
  private static readonly LOUDNESS = 0.11;

  isTense = false;
  private readonly theme: Theme;
  private readonly waves: Record<'tune' | 'soft', Float32Array>;
  private voices: Voice[] = [];
  private step = 0;
  private samplesToStep = 0;

  constructor({ theme, variation = 0 }: Music) {
    const { pace = 1, shift = 0, ...changes } = VARIATIONS[variation - 1] ?? {};
    this.theme = {
      ...theme,
      ...changes,
      key: theme.key + shift,
      beatsAMinute: theme.beatsAMinute * pace,
    };
    this.waves = { tune: Sequencer.waveOf(this.theme.edge), soft: Sequencer.waveOf(0.25) };
  }

  get samplesAStep(): number {
    return Math.round(
      (30 * Synthesiser.SAMPLE_RATE) / (this.theme.beatsAMinute * (this.isTense ? 1.15 : 1)),
    );
  }

  /** Adds its next samples onto these, which are left and right by turns. */
  playInto(samples: Float32Array): void {
    for (let at = 0; at < samples.length;) {
      if (this.samplesToStep === 0) this.beginStep();
      const count = Math.min(this.samplesToStep, (samples.length - at) / 2);
      for (const voice of this.voices) Sequencer.sound(voice, samples, at, count);
      this.samplesToStep -= count;
      at += 2 * count;
    }
  }

  private static waveOf(edge: number): Float32Array {
    return Float32Array.from({ length: Sequencer.TABLE }, (_, index) => {
      const angle = (2 * Math.PI * index) / Sequencer.TABLE;
      return (
        Math.sin(angle) +
        edge * (Math.sin(2 * angle) / 3 + Math.sin(3 * angle) / 3 + Math.sin(5 * angle) / 8)
      );
    });
  }

  private static sound(voice: Voice, samples: Float32Array, from: number, count: number): void {
    const { RAMP, TABLE } = Sequencer;
    const { wave, step, decay, length, pan } = voice;
    let { phase, level, age } = voice;
    for (let at = from, end = Math.min(length, age + count); age < end; age++, at += 2) {
      const nearestEnd = age < length - age ? age : length - age;
      const value =
        (wave[phase | 0] as number) * (nearestEnd < RAMP ? (level * nearestEnd) / RAMP : level);
      (samples[at] as number) += value * (1 - pan);
      (samples[at + 1] as number) += value * (1 + pan);
      level *= decay;
      phase += step;
      if (phase >= TABLE) phase -= TABLE;
    }
    voice.phase = phase;
    voice.level = level;
    voice.age = age;
  }

  private beginStep(): void {
    const { theme, step, waves } = this;
    const [bar, beat] = [(step >> 3) % 8, step % 8];
    const { tune, chords } = theme.parts[(step >> 6) % 2] as Theme['parts'][0];
    const [chord, line, isSecondTime] = [
      Number(chords[bar]) - 1,
      tune.split(' ')[bar] ?? '',
      step >= Sequencer.STEPS / 2,
    ];
    this.voices = this.voices.filter(({ age, length }) => age < length);
    this.begin(line, beat, 7, { wave: waves.tune, level: 1, pan: isSecondTime ? -0.25 : 0 });
    if (isSecondTime) this.begin(line, beat, 5, { wave: waves.soft, level: 0.45, pan: 0.45 });
    this.begin(theme.bass, beat, chord - 14 + (chord < 3 ? 7 : 0), {
      wave: waves.soft,
      level: 1.1,
      pan: 0,
    });
    if (step >= 32)
      this.begin(theme.ripple, beat, chord, {
        wave: waves.soft,
        level: 0.4,
        pan: beat % 4 < 2 ? -0.6 : 0.6,
      });
    if (this.isTense) this.begin('1.1.1.11', beat, -17, { wave: waves.tune, level: 1.3, pan: 0 });
    this.samplesToStep = this.samplesAStep;
    this.step = (step + 1) % Sequencer.STEPS;
  }

  /** Starts the note that a bar has on this beat, if it has one, `lift` degrees higher. */
  private begin(
    bar: string,
    beat: number,
    lift: number,
    { wave, level, pan }: Pick<Voice, 'wave' | 'level' | 'pan'>,
  ): void {
    const [note, digit] = /^(\d)-*/.exec(bar.slice(beat)) ?? [];
    if (!note) return;
    const { scale, key } = this.theme;
    const degree = Number(digit) - 1 + lift;
    const octave = Math.floor(degree / 7);
    const semitones =
      key + 12 * octave + (scale[degree - 7 * octave] as number) + (this.isTense ? 2 : 0);
    const length = Math.round((note.length + 0.5) * this.samplesAStep);
    const step = (261.63 * 2 ** (semitones / 12) * Sequencer.TABLE) / Synthesiser.SAMPLE_RATE;
    this.voices.push({
      wave,
      pan,
      step,
      length,
      phase: 0,
      age: 0,
      level: level * Sequencer.LOUDNESS,
      decay: 0.06 ** (1 / length),
    });
  }
}
