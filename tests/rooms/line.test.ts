import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Line } from '../../src/app/model/rooms/line.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A line whose sockets lead nowhere, and say only what a test makes them. */
async function opened() {
  const sockets = [];
  class Silent extends EventTarget {
    readyState = 0;
    sent = [];
    constructor() {
      super();
      sockets.push(this);
    }
    send = (text) => this.sent.push(JSON.parse(text));
    close = () => (this.readyState = 3);
    say = (reply) => this.dispatchEvent(new MessageEvent('message', { data: JSON.stringify(reply) }));
    welcome() {
      this.readyState = 1;
      this.dispatchEvent(new Event('open'));
      this.say({ type: 'state', now: 0, patch: { to: { kind: 'talk' } } });
    }
  }
  const line = new Line('ws://127.0.0.1/', {}, () => {}, Silent);
  onTestFinished(() => line.close());
  await vi.advanceTimersByTimeAsync(1);
  sockets[0].welcome();
  return { line, sockets };
}

test('a line that died unnoticed, as a sleeping phone’s does, is made again, and its request is sent with the same id', async () => {
  const { line, sockets } = await opened();
  const asked = line.ask({ type: 'do', count: 0, deed: { type: 'resign' } });
  await vi.advanceTimersByTimeAsync(6000);
  expect([line.state.status, sockets.length]).toEqual(['lost', 2]);
  sockets[1].welcome();
  expect(sockets[1].sent).toEqual(sockets[0].sent);
  sockets[1].say({ type: 'done', id: sockets[1].sent[1].id });
  await asked;

  await vi.advanceTimersByTimeAsync(21_000);
  expect([sockets[1].sent.at(-1), sockets.length]).toEqual([{ type: 'ping' }, 3]);
});

test('a client of another version is told so, and stops trying', async () => {
  const { line, sockets } = await opened();
  sockets[0].say({ type: 'refused', code: 'version', reason: 'Older.' });
  line.probe();
  await vi.advanceTimersByTimeAsync(60_000);
  expect([line.state.status, line.state.reason, sockets.length]).toEqual(['refused', 'Older.', 1]);
  await expect(line.ask({ type: 'do', count: 0, deed: { type: 'resign' } })).rejects.toThrow('Older.');
});
