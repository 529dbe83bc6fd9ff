import { range } from '../../numbers.ts';
import type { Campaign } from './Campaign.ts';

/** As many as lie on one page of the map. */
const PACKS_A_SEA = 13;

/** The pages of a game's map: the arcade's own levels, and then the player's packs. */
export function seasOf(campaign: Campaign): Campaign[] {
  const packs = campaign.only(({ number }) => number === undefined).regions;
  return [
    campaign.only(({ number }) => number !== undefined),
    ...range(Math.ceil(packs.length / PACKS_A_SEA)).map((sea) => {
      const here = new Set(packs.slice(sea * PACKS_A_SEA, (sea + 1) * PACKS_A_SEA));
      return campaign.only(({ region }) => here.has(region));
    }),
  ];
}
