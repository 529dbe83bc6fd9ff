# Carries frames between the devices "left" and "right" late, and loses some. Not every kernel has netem.
# Usage: poorWire.py PING_MS LOSS_PERCENT. It ends with its input.
import collections, random, select, socket, sys, time

delay, loss = float(sys.argv[1]) / 2000, float(sys.argv[2]) / 100
ends = [socket.socket(socket.AF_PACKET, socket.SOCK_RAW, socket.htons(3)) for _ in range(2)]
for end, device in zip(ends, ["left", "right"]):
    end.bind((device, 0))
chance, due = random.Random(1), collections.deque()
print("ready", flush=True)
while True:
    wait = max(0, due[0][0] - time.monotonic()) if due else None
    for end in select.select([*ends, sys.stdin], [], [], wait)[0]:
        if end is sys.stdin:
            sys.exit()
        frame = bytearray(end.recv(65536))
        is_udp = frame[12:14] == b"\x08\x00" and frame[23] == 17
        if is_udp:
            # A virtual device leaves the checksum to hardware that is not there, and 0 means that there is none.
            frame[40:42] = b"\0\0"
        if not is_udp or chance.random() >= loss:
            due.append((time.monotonic() + delay, ends[end is ends[0]], frame))
    while due and due[0][0] <= time.monotonic():
        _, end, frame = due.popleft()
        end.send(frame)
