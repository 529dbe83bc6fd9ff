import type { DataFolder } from '../files/DataFolder.ts';
import type { RecordingFormat } from '../replays/RecordingFormat.ts';
import { type SaveFile, SaveFormat } from './SaveFormat.ts';
import type { SaveMigration } from './SaveMigration.ts';

interface Entry {
  readonly game: string;
  /** The time it was last taken up, or more than any other's if the clock is behind. */
  readonly order: number;
  readonly id: string;
}

/** The folder of saves. A file is named GAME.ORDER.ID.json, so listing it tells which is the latest. */
export class SaveIndex {
  private readonly format: SaveFormat;
  /** A run's first write takes a new name, so it outranks whatever another copy puts under the old one. */
  private written: Entry | undefined;
  /** The latest first. */
  #entries: Entry[] | undefined;

  constructor(
    private readonly folder: DataFolder,
    recordings: RecordingFormat,
    private readonly migration: SaveMigration,
  ) {
    this.format = new SaveFormat(recordings);
  }

  /** A kill while a save moves to the front can leave it under two names. */
  ids(game?: string): string[] {
    return [
      ...new Set(this.entries.flatMap((entry) => (!game || entry.game === game ? entry.id : []))),
    ];
  }

  forget(): void {
    this.#entries = undefined;
  }

  has(id: string): boolean {
    return this.entries.some((entry) => entry.id === id);
  }

  read(id: string): SaveFile | undefined {
    const entry = this.entries.find((other) => other.id === id);
    const file = entry && this.folder.read(this.nameOf(entry), this.format);
    if (!entry || file) return file;
    this.#entries = this.entries.filter((other) => other !== entry);
    return this.read(id);
  }

  write(id: string, file: SaveFile): void {
    const [front] = this.entries;
    const order = Math.max((front?.order ?? 0) + 1, file.savedAt);
    const entry =
      front === this.written && front?.id === id
        ? front
        : { game: file.playthroughs[0]?.game ?? '', order, id };
    this.folder.write(this.nameOf(entry), this.format, file);
    this.written = entry;
    if (entry === front) return;
    this.remove(id, { comesLast: true });
    this.entries.unshift(entry);
  }

  remove(id: string, when: { comesLast?: boolean } = {}): void {
    for (const entry of this.entries)
      if (entry.id === id) this.folder.remove(this.nameOf(entry), this.format, when);
    this.#entries = this.entries.filter((entry) => entry.id !== id);
  }

  setAside(id: string): void {
    const entry = this.entries.find((other) => other.id === id);
    if (entry) this.folder.setAside(this.nameOf(entry));
    this.#entries = this.entries.filter((other) => other !== entry);
  }

  private get entries(): Entry[] {
    if (this.#entries) return this.#entries;
    const entries: Entry[] = [];
    const older: string[] = [];
    for (const name of this.folder.list('saves')) {
      const [, game, order, id] = /^saves\/([a-z]+)\.(\d{1,16})\.(\w+)\.json$/.exec(name) ?? [];
      if (game && id) entries.push({ game, order: Number(order), id });
      else older.push(name);
    }
    const migrated = older.filter((name) => this.migrate(name, entries));
    for (const name of migrated) this.folder.remove(name, this.format, { comesLast: true });
    return (this.#entries = entries.sort((a, b) => b.order - a.order));
  }

  /** Of two saves of one game the later wins. The old file is removed only after the new ones are stored, so a kill at any point loses nothing. */
  private migrate(name: string, entries: Entry[]): boolean {
    const old = this.folder.read(name, this.format);
    const saves = old && this.migration.split(old);
    if (old && !saves) this.folder.setAside(name);
    [...(saves ?? [])].reverse().forEach(([id, file], age) => {
      const rival = entries.find((entry) => entry.id === id);
      const known = rival && this.folder.read(this.nameOf(rival), this.format);
      if (known && known.savedAt >= file.savedAt) return;
      const entry = {
        game: file.playthroughs[0]?.game ?? '',
        order: Math.max(rival ? rival.order + 1 : 0, file.savedAt - age),
        id,
      };
      this.folder.write(this.nameOf(entry), this.format, file);
      entries.unshift(entry);
    });
    return saves !== undefined;
  }

  private nameOf({ game, order, id }: Entry): string {
    return `saves/${game}.${order}.${id}.json`;
  }
}
