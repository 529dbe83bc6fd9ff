import { createSocket } from 'node:dgram';
import { once } from 'node:events';

const HERE = '127.0.0.1';

/** Stands between a guest and a host on this machine: 150 ms there and back, with jitter and 10% loss. */
export class Relay {
  dropped = 0;

  static async open(hostPort, random) {
    const relay = new Relay();
    const socket = (relay.socket = createSocket('udp4').bind(0, HERE));
    await once(socket, 'listening');
    relay.port = socket.address().port;
    let guestPort;
    socket.on('message', (bytes, { port }) => {
      if (port !== hostPort) guestPort = port;
      const to = port === hostPort ? guestPort : hostPort;
      if (random.chance(0.1)) relay.dropped++;
      else setTimeout(() => relay.socket?.send(bytes, to, HERE), random.between(65, 85));
    });
    return relay;
  }

  close() {
    this.socket.close();
    this.socket = undefined;
  }
}
