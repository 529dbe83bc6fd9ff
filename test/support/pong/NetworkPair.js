import { HeadlessArcade, opening } from '../arcade/HeadlessArcade.js';
import { FakeNetwork } from './FakeNetwork.js';

/** Two whole arcades on one fake network. The host has chosen its options, and waits. */
export class NetworkPair {
  constructor(line = { ping: 60 }, options = ['3'], reach = 'On this network') {
    const network = (this.network = new FakeNetwork(1, line));
    const clock = { now: () => network.now };
    [this.host, this.guest] = [1, 2].map(
      (seed) => new HeadlessArcade(opening.launcher, { seed, network, clock }),
    );
    this.host.visit('Host a match');
    for (const words of [...options, 'Host']) this.host.clickOn(words);
    this.host.tick(60).clickOn(reach);
    this.run(0.1);
  }

  /** Both say that they are ready. */
  meet() {
    this.arrive();
    for (const arcade of [this.host, this.guest])
      if (arcade.screen === 'NetworkScene') arcade.press('RETURN');
    return this.run(1);
  }

  /** The guest pastes the code that the host has copied. */
  arrive() {
    const { host, guest } = this;
    guest.display.clipboard = host.press('C').display.clipboard;
    guest.visit('Join a match').send({ type: 'keyDown', key: 'V', ctrl: true }).press('RETURN');
    return this.run(1.5);
  }

  /** Runs frames without drawing them. */
  run(seconds, isDone = () => false) {
    for (let frame = 0; frame < seconds * 60 && !isDone(); frame++) {
      this.network.now += 1000 / 60;
      for (const arcade of [this.host, this.guest])
        for (const background of arcade.tick(2).director.scenes.backgrounds)
          background.endFrame?.();
    }
    return this;
  }

  finish() {
    return this.run(600, () => this.host.playthrough.isOver && this.guest.playthrough.isOver).run(
      1,
    );
  }

  cut(seconds) {
    this.network.line.loss = 1;
    return this.run(seconds);
  }
}
