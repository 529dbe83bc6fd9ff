import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { hostingAddresses } from '../../src/net/hostingAddresses.ts';

const at = (address, more) => ({
  address,
  family: address.includes(':') ? 'IPv6' : 'IPv4',
  mac: '3c:7c:3f:00:00:01',
  ...more,
});

test('on Windows, hosting prefers the real private address, and still offers the others', () => {
  const interfaces = {
    Bluetooth: [at('169.254.10.2')],
    'vEthernet (WSL)': [at('172.29.0.1')],
    'Ethernet 3': [at('192.168.56.1', { mac: '0a:00:27:00:00:0c' })],
    Tailscale: [at('100.64.0.7')],
    'Wi-Fi': [at('fe80::1', { scopeid: 4 }), at('2001:db8::7'), at('192.168.1.20')],
    Loopback: [at('127.0.0.1', { internal: true })],
  };
  assert.is(
    hostingAddresses(interfaces).join(' '),
    '192.168.1.20 100.64.0.7 2001:db8::7 172.29.0.1 192.168.56.1 169.254.10.2 127.0.0.1',
  );
});

test('on Linux, containers and a VPN come after the real card', () => {
  const interfaces = {
    docker0: [at('172.17.0.1')],
    tun0: [at('10.8.0.2')],
    eth1: [at('198.51.100.4')],
    wlp2s0: [at('10.0.0.5')],
  };
  assert.equal(hostingAddresses(interfaces), [
    '10.0.0.5',
    '198.51.100.4',
    '10.8.0.2',
    '172.17.0.1',
    '127.0.0.1',
  ]);
  assert.equal(hostingAddresses({}), ['127.0.0.1']);
});

test.run();
