import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { SystemPackages } from '../../../src/setup/SystemPackages.ts';
import { Programs } from '../../../test/support/window/Programs.js';
import { temporaryFolder } from '../../../test/support/temporary.js';
import { waitFor } from '../../../test/support/waitFor.js';

/** A private sound server, with one speaker that plays to nowhere. */
export class PulseAudio extends Programs {
  home = temporaryFolder();
  socket = join(this.home, 'socket');
  env = {
    SDL_AUDIODRIVER: 'pulseaudio',
    PULSE_SERVER: `unix:${this.socket}`,
    XDG_CONFIG_HOME: this.home,
  };

  async start() {
    new SystemPackages().ensure('to test the sound', [{ name: 'pulseaudio' }]);
    const options = '-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no'.split(' ');
    const modules = ['null-sink', `native-protocol-unix auth-anonymous=1 socket=${this.socket}`];
    this.server = this.spawn(
      'pulseaudio',
      [...options, ...modules.map((module) => `--load=module-${module}`)],
      { XDG_RUNTIME_DIR: this.home, HOME: this.home },
    );
    await waitFor('the sound server', () => this.list('sinks'));
  }

  async end(signal) {
    this.server.kill(signal);
    await this.server.ended;
  }

  list(what) {
    const env = { ...process.env, ...this.env, LC_ALL: 'C' };
    return spawnSync('pactl', ['list', what], { env, encoding: 'utf8' }).stdout;
  }

  /** Waits until a program of this name is playing, and the speaker gives out more than silence. */
  async hears(name, seconds) {
    const isListed = () => this.list('sink-inputs').includes(`application.name = "${name}"`);
    await waitFor(`${name} in the mixer`, isListed, seconds);
    const recorder = this.spawn('parec', ['--device=null.monitor', '--latency-msec=50']);
    await waitFor('a sound', () => /[^\0]/.test(recorder.output), seconds);
    recorder.kill();
  }
}
