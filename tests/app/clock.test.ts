import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { readAddress, writeAddress } from '../../src/app/model/address.ts';
import { budgetFor } from '../../src/match/budget.ts';
import { clockText, untilNextText } from '../../src/app/model/play/clock-text.ts';
import { deadlineOf, runningFor, timesLeft } from '../../src/match/clock.ts';
import { forfeitAt } from '../../src/match/forfeit.ts';
import { moveTextOf, outcomeAt, positionOf } from '../../src/match/match.ts';
import { reduce } from '../../src/match/reduce.ts';
import { soundOf } from '../../src/app/model/play/sound.ts';
import { typedControl } from '../../src/app/model/play/typed-control.ts';
import { screenOfDocument } from '../../src/app/model/saving/shelf.ts';
import { proseOf, timeIn, withTime } from '../../src/notation/comment.ts';
import { parseMove } from '../../src/notation/read-move.ts';
import { addressOf, exportAll, readAll, storeOf, Tab } from './tab.ts';

const timedAddress = (params = {}, board = 'flat') => {
  const zeros = board === 'jester' ? '0.0.0' : '0.0';
  return addressOf(`play/${board}`, { seats: zeros, tags: '[TimeControl "60+2"]', clock: zeros, ...params });
};
const timedMatch = (params?, board?) => readAddress(timedAddress(params, board));

/** Each event is its time in seconds, and then the event itself or a move. */
const after = (start, ...events) =>
  events.reduce((match, [seconds, event = { type: 'tick' }]) => {
    const time = 1000 * seconds;
    if (typeof event !== 'string') return reduce(match, { ...event, time });
    const position = positionOf(match);
    const action = { type: 'move', code: parseMove(position, event).code };
    return reduce(match, { type: 'act', player: position.setup.turn, action, time });
  }, start);

const seconds = (match) => timesLeft(match).map((time) => time / 1000);
const GO_ON = { type: 'pause', on: false };

describe('the clocks', () => {
  const opened = after(timedMatch(), [100, 'e4'], [110.5, 'e5']);

  test('start after the first move, and each move records what it left', () => {
    expect(moveTextOf(opened.record)).toBe('e4 {[%clk 0:01:02]} e5 {[%clk 0:00:51.5]}');
    expect([seconds(after(opened, [115.5])), deadlineOf(opened)]).toEqual([[57, 51.5], 172_500]);
  });

  test('wait during a pause, and for a player who is away', () => {
    const paused = after(opened, [112.5, { type: 'pause', on: true }], [500, GO_ON], [501]);
    const hidden = after(opened, [112.5, { type: 'tick', away: [0, 1] }], [500], [501]);
    expect([seconds(paused)[0], seconds(hidden)[0]]).toEqual([59, 59]);
  });

  test('stay stopped when a person moves for computers that are paused', () => {
    const match = after(timedMatch({ seats: '1.1', paused: 'on' }), [0, 'e4'], [999]);
    expect([seconds(match), match.record.result]).toEqual([[62, 60], '*']);
  });

  test('show the times of an earlier move, do not time a variation, and go on at the end', () => {
    const back = after(opened, [112.5, { type: 'go', to: [1] }]);
    expect([seconds(back), runningFor(back)]).toEqual([[62, 60], []]);
    const returned = after(back, [300, 'c5'], [400, { type: 'go', to: [2] }], [401]);
    expect([moveTextOf(returned.record), seconds(returned)]).toEqual([
      'e4 {[%clk 0:01:02]} e5 {[%clk 0:00:51.5]} ( c5 )',
      [59, 51.5],
    ]);
  });

  test('go back with a move that is taken back, and start again with the next', () => {
    const again = after(opened, [120, { type: 'take-back' }], [900, 'c5'], [901]);
    expect([seconds(again), again.record.result]).toEqual([[61, 62], '*']);
  });

  test('take no time from an event that comes out of order', () => {
    expect(seconds(after(opened, [120.5], [50], [121.5]))[0]).toBe(51);
  });

  test('stay with one player through a series', () => {
    const match = after(timedMatch({ options: 'turns=progressive' }), [0, 'e4'], [10, 'e5'], [15]);
    expect([seconds(match), runningFor(match)]).toEqual([[62, 47], [1]]);
  });

  test('go for each side of a synchronous turn until it has chosen', () => {
    const steps = (player, ...options) => ({ type: 'act', player, action: { type: 'steps', options } });
    const start = after(timedMatch({ options: 'turns=synchronous', moves: 'e4 e5' }), [0, GO_ON]);
    const waiting = after(start, [3, steps(0, 'N', 'g1')], [10]);
    expect([seconds(waiting), runningFor(waiting)]).toEqual([[57, 50], [1]]);
    const resumed = after(start, [0, { type: 'pause', on: true }], [50, steps(0, 'N')], [51]);
    expect(seconds(resumed)).toEqual([60, 59]);
    expect(forfeitAt(after(start, [60])).words).toBe('Draw on time');
  });
});

describe('a flag', () => {
  test('falls before a move that comes too late', () => {
    const lost = after(timedMatch(), [0, 'e4'], [60, 'e5']);
    expect([lost.record.line.length, lost.record.result, lost.record.tags.Termination]).toEqual([
      1,
      '1-0',
      'time forfeit',
    ]);
    expect([forfeitAt(lost).words, seconds(lost)]).toEqual(['White wins on time', [62, 0]]);
    expect(after(timedMatch(), [0, 'e4'], [59.999, 'e5']).record.result).toBe('*');
  });

  test('is forgotten with the move before it', () => {
    const { record } = after(timedMatch(), [0, 'e4'], [99], [100, { type: 'delete' }]);
    expect([record.result, record.tags]).toEqual(['*', { TimeControl: '60+2' }]);
  });

  test('is not the only ending that is forgotten, so a later resignation is one', () => {
    const agreed = timedMatch({ tags: '[Termination "Agreed"][TimeControl "60"]', moves: 'e4 e5', result: '1/2-1/2' });
    expect(after(agreed, [0, { type: 'go', to: [1] }], [0, 'c5']).record.tags.Termination).toBe('Agreed');
    const resigned = after(agreed, [0, { type: 'delete' }], [0, { type: 'resign', player: 1 }]);
    expect(outcomeAt(resigned)).toEqual({ winner: 0, reason: 'resignation' });
  });

  test.each([
    ['', 'Draw: time ran out, but the other side could not win'],
    ['aim=losing', 'Black wins on time'],
  ])('against a bare king, under %j, gives %j', (options, words) => {
    const start = timedMatch({ options, position: 'white: Ka1 Rb1; black: Kh8; turn: black' });
    expect(forfeitAt(after(start, [0, 'Kh7'], [60])).words).toBe(words);
  });

  test('of one of three gives the game to the richer of the others', () => {
    const { game, record } = timedMatch({}, 'jester');
    const pieces = [...record.start.setup.pieces].filter(([, { kind, player }]) => player !== 0 || kind !== 'R');
    const side = (player) =>
      pieces.flatMap(([cell, piece]) => (piece.player === player ? piece.kind + game.board.cells[cell].name : []));
    const position = game.players.map((name, player) => `${name}: ${side(player).join(' ')}`).join('; ');
    const lost = after(timedMatch({ position }, 'jester'), [0, 'Nm3'], [60]);
    expect([lost.record.result, seconds(lost)]).toEqual(['0-0-1', [62, 0, 60]]);
  });
});

describe('in a tab', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  /** Black has been thinking for ten seconds. */
  async function thinking(store?) {
    const tab = new Tab(store, timedAddress());
    await tab.play('e4');
    vi.advanceTimersByTime(10_000);
    return tab;
  }

  const reviewed = (tab, review?) => reduce(tab.screen, { type: 'review', review });

  test('time passing writes nothing, until the flag falls by itself', async () => {
    const tab = await thinking();
    const [entry, filed] = [tab.entries[0], tab.workspace.filed];
    vi.advanceTimersByTime(49_999);
    expect(tab.entries[0]).toBe(entry);
    expect(tab.workspace.filed).toBe(filed);
    vi.advanceTimersByTime(1);
    expect(tab.documents()[0].detail).toContain('1+2 · 1 move, 1-0');
  });

  test('a flag that is weeks away sets no timer spinning', async () => {
    const tab = new Tab(undefined, timedAddress({ moves: 'e4 {[%clk 999:00:00]} e5' }));
    await tab.play('d4 d5');
    const { filed } = tab.workspace;
    vi.advanceTimersByTime(10);
    expect(runningFor(tab.screen)).toEqual([0]);
    expect(tab.workspace.filed).toBe(filed);
  });

  test.each([
    ['a reload', (tab) => tab.reload()],
    ['another mode', (tab) => tab.openMode('explore'), (tab) => tab.openMode('play')],
    ['Back', (tab) => tab.navigate('#/lab/total'), (tab) => tab.go(-1)],
    ['a review', (tab) => tab.workspace.turnTo(reviewed(tab, {})), (tab) => tab.workspace.turnTo(reviewed(tab))],
    ['My games', (tab) => tab.navigate('#/play/total'), (tab) => tab.workspace.open(tab.documents()[0])],
  ])('after %s the clocks stand where they were', async (_, leave, comeBack = () => {}) => {
    const tab = await thinking();
    leave(tab);
    vi.advanceTimersByTime(600_000);
    comeBack(tab);
    vi.advanceTimersByTime(600_000);
    expect([seconds(tab.screen), tab.screen.record.result, tab.documents().length]).toEqual([[62, 50], '*', 1]);
  });

  test('the clocks wait while it is hidden, and go on when it is seen', async () => {
    const tab = await thinking();
    tab.playing.hide(true);
    vi.advanceTimersByTime(600_000);
    tab.playing.hide(false);
    expect(deadlineOf(tab.screen) - Date.now()).toBe(50_000);
  });

  test('a game that has gone on in another is not lost on time', async () => {
    const store = storeOf();
    const [first, second] = [await thinking(store), new Tab(store)];
    second.workspace.open(second.documents()[0]);
    await second.play('e5');
    vi.advanceTimersByTime(55_000);
    expect([first.screen.path, first.screen.record.result, first.documents().length]).toEqual([[2], '*', 1]);
  });

  test('a link and PGN keep the clocks', async () => {
    const tab = await thinking();
    tab.playing.dispatch({ type: 'pause', on: true });
    const pgn = exportAll(tab);
    expect(pgn).toMatch(/\[TimeControl "60\+2"][^]*1\. e4 {\[%clk 0:01:02]} \*/);
    for (const copy of [readAddress(writeAddress(tab.screen, true)), screenOfDocument(readAll(pgn)[0])])
      expect(seconds(copy)).toEqual([62, 50]);
  });

  test('the computer is told its time', async () => {
    const tab = new Tab(undefined, timedAddress({ seats: '0.5' }));
    await tab.play('e4');
    expect(tab.asked[0].observation.time).toEqual({ left: 60_000, increment: 2000 });
  });
});

test('a game played elsewhere shows its times, and is never lost on them', () => {
  const [timed, bare] = readAll(
    '[TimeControl "180+0"]\n1. e4 {[%clk 0:02:58]} *\n\n[TimeControl "180+0"]\n1. e4 *',
  ).map(screenOfDocument);
  expect([seconds(timed), timesLeft(bare)]).toEqual([[178, 180], undefined]);
  expect(after(timed, [0, 'e5'], [999]).record.result).toBe('*');
});

test.each([{ clock: '0' }, { clock: '0.x' }, { tags: '' }])('a link with %j is refused', (params) => {
  expect(() => timedMatch(params)).toThrow('Its "clock"');
});

test('the computer plays 100 moves in half a minute, and with time enough thinks as it does with no clock', () => {
  const turn = { position: positionOf(timedMatch()), revealed: [] };
  let left = 30_000;
  for (let move = 0; move < 100; move++) {
    const { limits, courtesy } = budgetFor({ ...turn, time: { left, increment: 0 } });
    left -= Math.max(limits.milliseconds, courtesy) + 20;
  }
  expect(left).toBeGreaterThan(1000);
  expect(budgetFor({ ...turn, time: { left: 300_000, increment: 0 } })).toEqual(budgetFor(turn));
});

test.each([
  [5_400_000, '1:30:00', 1000],
  [59_001, '1:00', 1],
  [10_000, '0:10', 100],
  [9850, '9.9', 50],
  [1, '0.1', 1],
])('%i ms shows as %s for %i ms', (time, text, lasting) => {
  expect([clockText(time), untilNextText(time)]).toEqual([text, lasting]);
});

test('a time in a comment is read back, and is no part of its prose', () => {
  const comment = withTime('[%clk 0:00:01] Good', 3_725_210);
  expect([comment, timeIn(comment), proseOf(comment)]).toEqual(['[%clk 1:02:05.3] Good', 3_725_300, 'Good']);
});

test('a time of one’s own is read, or the field at fault is named', () => {
  expect(typedControl(' 0,5', '')).toEqual({ base: 30, increment: 0 });
  for (const minutes of ['', '0', '-1', '1e2', '601']) expect(() => typedControl(minutes, '0')).toThrow('minutes');
  for (const increment of ['x', '1.5', '601']) expect(() => typedControl('5', increment)).toThrow('seconds');
});

test('a move, a capture, a check and the end each have a sound, and going back has none', () => {
  const states = [timedMatch()];
  for (const event of ['e4', 'd5', 'exd5', 'e5', 'Bb5+', { type: 'resign', player: 1 }, { type: 'go', to: [4] }])
    states.push(after(states.at(-1), [0, event]));
  expect(states.slice(1).map((state, index) => soundOf(states[index], state))).toEqual([
    'move',
    'move',
    'capture',
    'move',
    'check',
    'end',
    undefined,
  ]);
});
