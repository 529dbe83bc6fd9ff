import type { CommandModule } from 'yargs';
import { LEVELS } from '../../model/Game.ts';
import { SIDES } from '../../model/pong/Court.ts';
import { PONG_DEFAULTS, type PongOptions } from '../../model/pong/PongSetup.ts';
import { Flags } from '../Flags.ts';
import { openWindow } from '../openWindow.ts';
import { GAME_OPTIONS, text, toggle } from '../options.ts';

export const pong: CommandModule = {
  command: 'pong',
  describe: 'Play Pong',
  builder: {
    difficulty: text('easy, normal (default) or hard'),
    side: text('Your side: left (default) or right'),
    players: text('1 (default) or 2'),
    accelerate: toggle('Paddles start slowly and gain speed'),
    spin: toggle('A moving paddle changes the angle'),
    obstacles: toggle('Solid blocks in the court'),
    'power-ups': toggle('Hold, net, big paddle and multi-ball'),
    ...GAME_OPTIONS,
  },
  handler: async (values) => {
    const flags = new Flags(values);
    const options: PongOptions = {
      difficulty: flags.oneOf('difficulty', LEVELS, PONG_DEFAULTS.difficulty),
      side: flags.oneOf('side', SIDES, PONG_DEFAULTS.side),
      players: flags.oneOf('players', [1, 2], PONG_DEFAULTS.players),
      accelerate: flags.isOn('accelerate'),
      spin: flags.isOn('spin'),
      obstacles: flags.isOn('obstacles'),
      powerUps: flags.isOn('power-ups'),
    };
    await openWindow(flags, { screen: 'pong', options });
  },
};
