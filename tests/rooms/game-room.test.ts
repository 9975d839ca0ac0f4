import { expect, onTestFinished, test, vi } from 'vitest';
import { GameRoom } from '../../src/host/game-room.ts';
import { SITTING_JOBS } from '../../src/host/sittings.ts';
import { newRoomId } from '../../src/rooms/names.ts';
import { RESTARTED, UNSAVED } from '../../src/rooms/room-error.ts';
import { gameOf } from '../support.ts';
import { planOf } from './clients.ts';

const KRIEGSPIEL = 'flat sight=kriegspiel';

/** A room with its referee in this thread, and a player in each chair and then a watcher, who note all that they are sent. */
async function seated(spec, append = async () => {}) {
  const [id, plan] = [newRoomId(), planOf(spec)];
  const opening = { version: 1, time: 0, plan, key: 'white', invitation: '', seed: 1 };
  const thread = { call: async (job, ...args) => SITTING_JOBS[job](...args) };
  await thread.call('open', id, plan, opening);
  await thread.call('replay', id, [JSON.stringify({ type: 'sit', chair: 1, key: 'black', name: '' })], 2);
  const room = new GameRoom({ id, opening, thread, status: await thread.call('begin', id), lines: 2, append });
  onTestFinished(() => room.close(RESTARTED));
  const guests = ['white', 'black', undefined].map((key) => ({
    key,
    isHere: true,
    sendState: vi.fn(),
    send: vi.fn(),
    dismiss: vi.fn(),
  }));
  for (const guest of guests) await room.admit(guest);
  return {
    guests,
    act: (action) => room.handle(guests[0], { type: 'do', id: 'a', count: 0, deed: { type: 'act', action } }),
    heard: () => guests.map(({ sendState }) => sendState.mock.calls.flat()),
  };
}

function tryOf(...names) {
  const [from, to] = names.map((name) => gameOf('flat').board.find(name).index);
  return { type: 'try', from, to };
}

test('a move that the disk does not take is told to nobody', async () => {
  const { act, heard, guests } = await seated(KRIEGSPIEL, () => Promise.reject(UNSAVED));
  const before = heard();
  await expect(act(tryOf('e2', 'e4'))).rejects.toBe(UNSAVED);
  expect(heard()).toEqual(before);
  for (const { dismiss } of guests) expect(dismiss).toHaveBeenCalledWith(UNSAVED);
});

test.each([
  [KRIEGSPIEL, tryOf('e2', 'e4'), tryOf('g1', 'f3')],
  ['flat turns=synchronous', { type: 'steps', options: ['P'] }, { type: 'steps', options: ['N', 'g1'] }],
])('in %s, the opponent and a watcher are sent the same bytes whatever was chosen', async (spec, ...actions) => {
  const heards = [];
  for (const action of actions) {
    const { act, heard } = await seated(spec);
    await act(action);
    heards.push(heard());
  }
  const [[own, ...others], [ownOtherwise, ...othersOtherwise]] = heards;
  expect(own).not.toEqual(ownOtherwise);
  expect(others).toEqual(othersOtherwise);
  expect(others.map((states) => states.length)).toEqual([2, 2]);
});
