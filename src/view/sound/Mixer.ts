import { Sequencer } from './Sequencer.ts';
import type { Sound, Voicing } from './sounds.ts';
import { Synthesiser } from './Synthesiser.ts';
import type { Music } from './themes.ts';
import { Track } from './Track.ts';

/** A device that plays a queue of samples, which are left and right by turns. */
export interface Speaker {
  readonly isOpen: boolean;
  /** How many samples it has not played yet. */
  readonly unplayed: number;
  /** Called before each new sound, in case the device has to be opened. */
  connect?(): void;
  /** Called each frame while music plays, so that a device that was lost comes back by itself. */
  retry?(): void;
  /** Plays these in place of the queue as it was when it held `queued`, less what has been played since. */
  replace(samples: Float32Array, queued: number): void;
  append(samples: Float32Array): void;
  /** Until the next `connect`. */
  close?(): void;
}

const A_SECOND = 2 * Synthesiser.SAMPLE_RATE;

/** Makes sounds and music overlap on a device that only queues: each sound is added onto what is still to be played. */
export class Mixer {
  /** So much music is queued ahead, which a slow frame cannot use up. More is made a piece at a time. */
  private static readonly MUSIC = { ahead: A_SECOND, piece: A_SECOND / 4, fade: A_SECOND / 20 };

  private readonly synthesiser = new Synthesiser();
  /** Each begins where the device's queue did when it was last looked at. They are kept apart so that music can stop alone. */
  private readonly effects = new Track();
  private readonly music = new Track();
  private readonly mixed = new Float32Array(Track.CAPACITY);
  private fresh: (readonly [samples: Float32Array, voicing: Voicing])[] = [];
  private playing:
    { readonly music: Music; readonly volume: number; readonly sequencer: Sequencer } | undefined;
  /** How much of the tracks the device has been given. */
  private queued = 0;
  /** Whether what the device has queued is no longer right. */
  private isStale = false;
  /** Whether the music has been faded out, so that what follows must fade in. */
  private isCut = false;

  constructor(private readonly speaker: Speaker) {}

  /** The sound starts at the next `flush`. */
  play(sound: Sound, voicing: Voicing): void {
    if (voicing.volume > 0) this.fresh.push([this.synthesiser.samples(sound), voicing]);
  }

  /** Called each frame with what should be heard. Music that stops or gives way fades out at once. */
  accompany(music: Music, volume: number): void {
    const { playing } = this;
    const isSame =
      playing?.music.theme === music.theme && playing.music.variation === music.variation;
    if (isSame && playing.sequencer.follow(music))
      this.remakeMusic(playing.sequencer, playing.volume);
    if (volume === (playing?.volume ?? 0) && (isSame || volume === 0)) return;
    this.dropPlayed();
    this.music.fadeOut(Mixer.MUSIC.fade);
    this.isStale = this.isCut = true;
    this.playing = { music, volume, sequencer: isSame ? playing.sequencer : new Sequencer(music) };
  }

  /** Called once a frame, so that its sounds start together however long each took to make. */
  flush(): void {
    const { speaker, effects, music, playing } = this;
    if (this.fresh.length > 0 || this.isStale) speaker.connect?.();
    else if (playing?.volume) speaker.retry?.();
    if (!speaker.isOpen) [this.fresh, this.isStale] = [[], false];
    const wantsMusic =
      playing &&
      playing.volume > 0 &&
      speaker.isOpen &&
      music.length - (this.queued - speaker.unplayed) < Mixer.MUSIC.ahead;
    if (!wantsMusic && !this.isStale && this.fresh.length === 0) return;
    this.dropPlayed();
    const { queued } = this;
    if (wantsMusic) this.addMusic(playing.sequencer, playing.volume);
    for (const [samples, voicing] of this.fresh) effects.add(samples, voicing);
    if (this.fresh.length === 0 && !this.isStale && music.length - Mixer.MUSIC.piece >= queued)
      speaker.append(this.mix(queued));
    else speaker.replace(this.mix(0), queued);
    [this.fresh, this.isStale] = [[], false];
  }

  /** Lets the device go once it has played all it has, since feeding it silence costs as much as all else at rest. */
  rest(): void {
    if (this.speaker.isOpen && this.speaker.unplayed === 0) this.speaker.close?.();
  }

  /** Ends the effects. The music follows `accompany`. */
  stop(): void {
    this.fresh = [];
    this.dropPlayed();
    this.effects.fadeOut(Mixer.MUSIC.fade);
    this.isStale = true;
  }

  private get length(): number {
    return Math.max(this.effects.length, this.music.length);
  }

  private addMusic(sequencer: Sequencer, volume: number): void {
    const { piece, fade } = Mixer.MUSIC;
    // After a gap the tune goes on in the middle of a note.
    const isAfterGap = this.isCut || this.music.length === 0;
    const samples = this.music.extend(piece);
    sequencer.playInto(samples, volume);
    if (isAfterGap) for (let at = 0; at < fade; at++) (samples[at] as number) *= at / fade;
    this.isCut = false;
  }

  /** Makes the queued music again, so that a drop is heard now. Its start stays: that may be playing, or fading out and in. */
  private remakeMusic(sequencer: Sequencer, volume: number): void {
    this.dropPlayed();
    const rest = this.music.samples.subarray(2 * Mixer.MUSIC.fade, this.music.length);
    if (rest.length === 0) return;
    sequencer.rewind(rest.length);
    sequencer.playInto(rest, volume);
    this.isStale = true;
  }

  private dropPlayed(): void {
    const played = Math.max(0, this.queued - this.speaker.unplayed);
    for (const track of [this.effects, this.music]) track.drop(played);
    this.queued -= played;
  }

  private mix(from: number): Float32Array {
    const { mixed, length } = this;
    const [effects, music] = [this.effects.samples, this.music.samples];
    // Music alone never clips, so beyond the effects it is only copied.
    mixed.set(music.subarray(from, length), from);
    for (let at = from, end = this.effects.length; at < end; at++) {
      const sum = (effects[at] as number) + (music[at] as number);
      mixed[at] = sum > 1 ? 1 : sum < -1 ? -1 : sum;
    }
    this.queued = length;
    return mixed.subarray(from, length);
  }
}
