import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SdlSpeaker } from '../../src/view/sdl/SdlSpeaker.ts';
import { Mixer } from '../../src/view/sound/Mixer.ts';
import { HOME_THEME } from '../../src/view/sound/themes.ts';

/** A stand-in for SDL's audio with these devices, of which the last is the default. */
function machine(...names) {
  const state = { names, time: 0, opens: 0, isBroken: false, restarts: 0 };
  const audio = {
    get devices() {
      return state.names.map((name) => ({ type: 'playback', name }));
    },
    openDevice() {
      state.opens++;
      if (state.isBroken) throw new Error('busy');
      const name = state.names.at(-1);
      const device = { closed: false, queued: 0, play() {}, clearQueue() {} };
      device.enqueue = () => (state.heardOn = name);
      device.close = () => (device.closed = true);
      return (state.device = device);
    },
  };
  state.driver = { current: 'alsa' };
  const sdl = { audio, info: { drivers: { audio: state.driver } } };
  const calls = {
    withAudioLocked: (_device, change) => change(),
    restartAudio() {
      state.restarts++;
      state.isBroken = !state.hasServer;
      return state.hasServer;
    },
  };
  const mixer = new Mixer(new SdlSpeaker(sdl, { now: () => state.time }, calls));
  state.mixer = mixer;
  state.hear = (...now) => {
    Object.assign(state, { names: now, heardOn: undefined });
    mixer.play('wall', { volume: 1 });
    mixer.flush();
    return state.heardOn;
  };
  return state;
}

test('sound comes with the first device, and comes back when headphones are replugged', () => {
  const state = machine();
  assert.equal([state.hear(), state.hear('phones')], [undefined, 'phones']);
  state.device.close();
  assert.equal([state.hear(), state.hear('phones')], [undefined, 'phones']);
  state.device.close();
  assert.equal([state.hear('phones'), state.hear('phones', 'usb')], ['phones', 'usb']);
  assert.equal([state.hear('phones', 'usb'), state.opens], ['usb', 4]);
});

test('a device that will not open is tried again, but not at every sound', () => {
  const state = Object.assign(machine(), { isBroken: true });
  assert.equal([state.hear('card'), state.hear('card'), state.opens], [undefined, undefined, 1]);
  assert.is(Object.assign(state, { isBroken: false, time: 6000 }).hear('card'), 'card');
});

test('samples that the device takes while a sound is being mixed are not played twice', () => {
  const { mixer, device } = machine('card');
  let bytes = 0;
  device.enqueue = ({ length }) => (bytes = length);
  mixer.play('out', { volume: 1 });
  mixer.flush();
  const whole = bytes;
  let looks = 0;
  Object.defineProperty(device, 'queued', { get: () => (++looks < 2 ? whole : whole - 2048) });
  mixer.play('wall', { volume: 1 });
  mixer.flush();
  assert.is(bytes, whole - 2048);
});

test('music comes back by itself once a sound server does, which is not sought at every frame', () => {
  const state = machine('card');
  state.driver.current = 'pulseaudio';
  const heardAt = (time) => {
    Object.assign(state, { time, heardOn: undefined });
    state.mixer.accompany({ theme: HOME_THEME }, 1);
    state.mixer.flush();
    return state.heardOn;
  };
  assert.is(heardAt(0), 'card');
  state.device.close();
  state.isBroken = true;
  assert.equal([heardAt(6000), heardAt(7000), state.restarts], [undefined, undefined, 1]);
  state.hasServer = true;
  assert.equal([heardAt(11_000), heardAt(20_000), state.restarts], ['card', 'card', 2]);
});

test('at rest the device is let go, but only when it has finished, and the next sound opens it again', () => {
  const state = machine('card');
  const isClosedWith = (queued) => {
    state.device.queued = queued;
    state.mixer.rest();
    return state.device.closed;
  };
  assert.equal([isClosedWith(8), isClosedWith(0)], [false, true]);
  assert.equal([state.hear('card'), state.opens], ['card', 2]);
});

test.run();
