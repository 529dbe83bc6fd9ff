import type { Sight } from '../../../model/pong/Match.ts';
import { BreathLook } from './BreathLook.ts';
import type { SmashLook } from './SmashLook.ts';
import { TipLook } from './TipLook.ts';

/** The look of whichever rule of the smash a match has, if it has one. */
export function smashLookOf(match: Sight): SmashLook | undefined {
  return TipLook.of(match) ?? BreathLook.of(match);
}
