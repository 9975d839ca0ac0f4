import { expect, test } from 'vitest';
import { readAddress } from '../../src/app/model/address.ts';
import { Passes } from '../../src/app/model/rooms/passes.ts';
import { keepingPlace, matchInRoom, ownCopyOf } from '../../src/app/model/rooms/room-match.ts';
import { describeMatch } from '../../src/app/model/saving/describe.ts';
import { headingOf } from '../../src/app/modes/play/heading.ts';
import { ELSEWHERE, movedTo } from '../../src/match/match.ts';
import { PERSON } from '../../src/match/person.ts';
import { afterEntry } from '../../src/rooms/deeds.ts';
import { openSitting } from '../../src/rooms/sitting.ts';
import { viewOf } from '../../src/rooms/sitting-view.ts';
import { moveIn, planOf } from '../rooms/clients.ts';
import { gameOf } from '../support.ts';
import { storeOf } from './tab.ts';

const SPEC = 'flat kazan=on';

/** A sitting at its start and after each of two moves. */
function sittings() {
  const open = openSitting(gameOf(SPEC), planOf(SPEC), { key: 'k0', seed: 1, time: 0 });
  const all = [afterEntry(open, { type: 'sit', chair: 1, key: 'k1', name: 'Bob' })];
  for (const [chair, san] of ['e4', 'e5'].entries()) {
    const deed = moveIn(SPEC, viewOf(all[chair]).sight, san);
    all.push(afterEntry(all[chair], { type: 'do', time: 0, chair, id: '', deed }));
  }
  return all;
}

const ARRIVING = { ...readAddress('#/play/flat'), room: { id: 'a' } };
const shown = (before, sitting, chair?) =>
  keepingPlace(before, matchInRoom(before, gameOf(SPEC), viewOf(sitting, chair), 0));

test('in a room only one’s own seat is played here, and in one’s copy every seat is', () => {
  const match = shown(ARRIVING, sittings()[2], 1);
  expect(match.seats).toEqual([ELSEWHERE, PERSON]);
  expect(ownCopyOf(match)).toMatchObject({ seats: [PERSON, PERSON], room: undefined });
  expect(describeMatch(ownCopyOf(match)).detail).toContain('Ordinary chess · Kazan · ');
});

test('a room’s moves are headed by its game, and its copy’s by the date', () => {
  const match = shown(ARRIVING, sittings()[2], 1);
  const timed = { ...match, clock: { control: { base: 300, increment: 3 } } };
  expect(headingOf(timed)).toBe('Ordinary chess · 5+3 · Kazan');
  expect(headingOf(ownCopyOf(match))).toBe('1 January 1970 · Kazan');
});

test('a move brings back a player who is looking at an earlier one, but not a watcher', () => {
  const [, first, second] = sittings();
  const placeOf = (chair?) => shown(movedTo(shown(ARRIVING, first, chair), [0]), second, chair).path;
  expect([placeOf(0), placeOf()]).toEqual([[2], [0]]);
});

test('the pass to a game in play outlasts any number of others, and one that cannot be stored lasts for the page', () => {
  const [store, pass] = [storeOf(), { token: 't', server: 's', url: 'u' }];
  const stored = (updated, more?) => JSON.stringify({ ...pass, version: 1, updated, ...more });
  store.set('antipode.room.game', stored(0, { playing: { address: '', title: '', detail: '' } }));
  for (let talk = 1; talk <= 101; talk++) store.set(`antipode.room.${talk}`, stored(talk));
  const passes = new Passes(store);
  expect(passes.set('new', pass)).toBe(true);
  expect(['game', '1', '2'].map((room) => passes.get(room)?.token)).toEqual(['t', undefined, 't']);
  store.room = 0;
  expect([passes.set('last', pass), passes.get('last')?.token]).toEqual([false, 't']);
});
