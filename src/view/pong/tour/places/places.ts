import { CLOUD_CASTLE, CLOUDS, LAUNCH_PAD, OUTER_SPACE, PEAKS, VOLCANO } from './heights.ts';
import type { Place } from './Place.ts';
import { BIG_TOP, BUILDING_SITE, CITY, FAIRGROUND, HARBOUR, SEA_BED } from './towns.ts';
import { AUTUMN_WOOD, NORTHERN_LIGHTS, TREETOPS, WINTER_WOOD } from './woods.ts';

/** In the order of `RIVALS`: the first eight, and then the Masters. */
export const PLACES: readonly Place[] = [
  ...[CLOUDS, PEAKS, LAUNCH_PAD, BIG_TOP, TREETOPS, BUILDING_SITE, AUTUMN_WOOD, HARBOUR],
  ...[CLOUD_CASTLE, VOLCANO, OUTER_SPACE, FAIRGROUND, NORTHERN_LIGHTS, CITY, WINTER_WOOD, SEA_BED],
];
