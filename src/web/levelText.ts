// Stands in the place of `storage/node/levelText.ts`, by the `browser` field of package.json.

/** The build puts the files of `assets/levels` here. */
declare const LEVEL_TEXTS: Readonly<Record<string, string>>;

export function levelText(name: string): string {
  return LEVEL_TEXTS[name] as string;
}
