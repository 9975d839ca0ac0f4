import { describe, expect, test } from 'vitest';
import { describeRecentBriefly } from '../../src/app/illustrate/status.ts';
import { readAddress, writeAddress } from '../../src/app/model/address.ts';
import { moveTextOf, positionOf } from '../../src/match/match.ts';
import { recentTurns } from '../../src/app/model/play/recent.ts';
import { reduce } from '../../src/match/reduce.ts';
import { observe, playersToAct } from '../../src/match/seats.ts';
import { progressOfTurn } from '../../src/match/steps.ts';
import { stepsOnCell, whyNoStep } from '../../src/app/modes/play/cell-steps.ts';
import { describeKnown } from '../../src/app/modes/play/step-words.ts';
import { parseMove } from '../../src/notation/read-move.ts';
import { addressOf, settled, Tab } from './tab.ts';

const matchAt = (params, game = 'flat') => readAddress(addressOf(`play/${game}`, params));
const text = ({ record }) => `${moveTextOf(record)} ${record.result}`;

/** Each event is given whole, or as a move. */
const after = (start, ...events) =>
  events.reduce((match, event) => {
    if (typeof event !== 'string') return reduce(match, event);
    const position = positionOf(match);
    const action = { type: 'move', code: parseMove(position, event).code };
    return reduce(match, { type: 'act', player: position.setup.turn, action });
  }, start);

const [START, TAKE_BACK] = [{ type: 'go', to: [0] }, { type: 'take-back' }];

describe('the reducer', () => {
  test.each([
    ['a move after stepping back is a variation', {}, [START, 'd4'], 'e4 ( d4 ) e5 *'],
    ['a move after a take-back replaces the old one', {}, [TAKE_BACK, 'c5'], 'e4 c5 ( e5 ) *'],
    ['a take-back passes over the computer’s turn', { seats: '0.1' }, [TAKE_BACK, 'd4'], 'd4 ( e4 e5 ) *'],
    ['a result is not displaced by a take-back', { result: '1-0' }, [TAKE_BACK, 'c5'], 'e4 e5 ( c5 ) 1-0'],
    ['nor by the computer', { result: '1-0', seats: '0.1' }, [START, 'e4', 'c5'], 'e4 e5 ( c5 ) 1-0'],
    ['a finished game takes no more moves', { result: '1-0' }, ['Nf3'], 'e4 e5 1-0'],
    ['only the player to move resigns', {}, [1, 0].map((player) => ({ type: 'resign', player })), 'e4 e5 0-1'],
    ['a variation is promoted', {}, [START, 'd4', { type: 'promote' }], 'd4 ( e4 e5 ) *'],
    ['the main line has nowhere to be promoted to', {}, [{ type: 'promote' }], 'e4 e5 *'],
    ['a move is deleted with its result', { result: '1-0' }, [{ type: 'delete' }], 'e4 *'],
    ['a comment goes where it was begun', {}, [{ type: 'comment', at: [1], prose: 'Best' }], 'e4 {Best} e5 *'],
  ])('%s', (_, params, events, expected) => {
    expect(text(after(matchAt({ moves: 'e4 e5', ...params }), ...events))).toBe(expected);
  });

  test('what does not apply changes nothing', () => {
    const match = matchAt({ moves: 'e4' });
    const [{ code }] = positionOf(match).moves;
    for (const event of [
      { type: 'act', player: 0, action: { type: 'move', code } },
      { type: 'act', player: 1, action: { type: 'move', code: code + 1e6 } },
      { type: 'act', player: 1, action: { type: 'steps', options: ['P'] } },
      { type: 'go', to: [5] },
    ])
      expect(reduce(match, event)).toBe(match);
  });

  test('a comment keeps the commands that were in it', () => {
    const match = matchAt({ moves: 'e4 {[%clk 0:03:00] Old}' });
    expect(text(reduce(match, { type: 'comment', at: [1], prose: 'New' }))).toBe('e4 {[%clk 0:03:00] New} *');
  });

  test('a pass is a turn with no move', () => {
    expect(recentTurns(matchAt({ moves: 'e4 --' })).map(({ moves }) => moves)).toEqual([[]]);
  });
});

describe('among three players', () => {
  test.each([
    ['0.0.0', 'Ji3 Jg7 Nml6', 'Red played Jg7, Blue Nml6.'],
    ['0.0.1', 'Ji3 Jg7 Nml6', 'Red played Jg7, Blue Nml6.'],
    ['0.1.1', 'Ji3 Jg7 Nml6', 'Red played Jg7, Blue Nml6.'],
    ['0.1.1', 'Ji3 Jg7', 'Red played Jg7.'],
    ['0.0.0', 'Ji3', 'Yellow played Ji3.'],
  ])('seats %s, after %s, are shown every move since their own', (seats, moves, words) => {
    expect(describeRecentBriefly(recentTurns(matchAt({ seats, moves }, 'jester')))).toBe(words);
  });
});

test('a change of seat is saved only once the game has begun', async () => {
  const tab = new Tab(undefined, addressOf('play/flat', { seats: '0.0' }));
  tab.playing.dispatch({ type: 'seat', player: 1, seat: 2 });
  tab.reload();
  expect([tab.screen.seats, tab.documents()]).toEqual([[0, 2], []]);
  await tab.play('e4');
  tab.playing.dispatch({ type: 'seat', player: 1, seat: 3 });
  expect(tab.documents().map(({ address }) => readAddress(address).seats)).toEqual([[0, 3]]);
});

describe('a synchronous turn', () => {
  const start = matchAt({ options: 'turns=synchronous' });
  const steps = (player, ...options) => ({ type: 'act', player, action: { type: 'steps', options } });
  const cell = (name) => start.game.board.find(name).index;
  const onCell = (match, player, name) => {
    const { open, revealed } = progressOfTurn(match);
    const options = stepsOnCell(open[player], revealed.length, cell(name));
    return options.length > 0
      ? reduce(match, steps(player, ...options))
      : whyNoStep(positionOf(match), open[player], revealed.length, cell(name));
  };

  test('a secret is in no address and no observation', () => {
    const match = after(start, steps(0, 'N', 'g1'));
    expect(playersToAct(match)).toEqual([1]);
    expect(writeAddress(match)).toBe(writeAddress(start));
    expect(observe(match, 1)).toEqual(observe(start, 1));
  });

  test('steps chosen ahead are revealed only as the other side takes them', () => {
    const match = after(start, steps(0, 'N', 'g1'), steps(1, 'P'));
    expect([match.revealed, playersToAct(match)]).toEqual([[['N', 'P']], [1]]);
    expect(after(match, TAKE_BACK, START, { type: 'delete' })).toBe(match);
  });

  test('a pawn is chosen once, and so is its destination', () => {
    const moved = [
      [0, 'e2'],
      [1, 'd7'],
      [0, 'e4'],
      [1, 'd5'],
    ].reduce((match, [player, name]) => onCell(match, player, name), start);
    expect(text(moved)).toBe('e4 d5 *');
  });

  test('a cell that is no option says why', () => {
    const announced = after(start, steps(0, 'N'), steps(1, 'N'));
    expect(onCell(start, 0, 'e5')).toBe('White has no piece on e5.');
    expect(onCell(announced, 0, 'e2')).toBe('White has announced a knight, and must move one.');
    expect(onCell(after(announced, steps(0, 'g1'), steps(1, 'g8')), 0, 'g5')).toBe('The knight on g1 cannot go to g5.');
  });

  test('a piece is announced with its own article', () => {
    const amazons = matchAt({ options: 'turns=synchronous', pieces: 'N=QN' });
    const announced = after(amazons, steps(0, 'N'), steps(1, 'N'));
    expect(onCell(announced, 0, 'e2')).toBe('White has announced an amazon, and must move one.');
    expect(describeKnown(amazons.game, progressOfTurn(announced).open[0], 1)).toBe('an amazon');
  });

  test('steps with no choice are passed over, and leave the way back open', () => {
    const match = matchAt({
      options: 'turns=synchronous',
      position: 'white: Ka1 Pa4; black: Kh8 Pa5',
      moves: 'Kb1 Kg8',
    });
    expect(progressOfTurn(match).revealed).toHaveLength(2);
    expect(after(match, TAKE_BACK).path).toEqual([0]);
  });
});

describe('the referee', () => {
  test('the computer gives the recorded reply, and the result stands', async () => {
    const tab = new Tab(undefined, addressOf('play/flat', { moves: 'f3 e5 g4 Qh4#', result: '0-1' }));
    tab.playing.dispatch({ type: 'seat', player: 1, seat: 3 });
    tab.playing.dispatch(START);
    await tab.play('f3');
    await tab.letComputerMove();
    expect([text(tab.screen), tab.screen.path]).toEqual(['f3 e5 g4 Qh4# 0-1', [2]]);
  });

  test('an answer that comes after a take-back is dropped, and a comment does not interrupt', async () => {
    const tab = new Tab(undefined, addressOf('play/flat', { seats: '0.1' }));
    await tab.play('e4');
    const [question] = tab.asked;
    tab.playing.dispatch({ type: 'comment', at: [1], prose: 'Hm' });
    expect(tab.asked).toEqual([question]);
    tab.playing.dispatch(TAKE_BACK);
    question.answer({ type: 'move', code: question.observation.position.moves[0].code });
    await settled();
    expect([text(tab.screen), tab.asked]).toEqual(['e4 {Hm} *', []]);

    // It is dropped even where it would be legal.
    await tab.play('d4');
    const [stale] = tab.asked;
    tab.playing.dispatch(TAKE_BACK);
    await tab.play('c4');
    stale.answer({ type: 'move', code: parseMove(stale.observation.position, 'a6').code });
    await settled();
    expect(text(tab.screen)).not.toContain('a6');
  });

  test('a pause holds through a reload, and a seat that fails waits to be asked again', async () => {
    const tab = new Tab(undefined, addressOf('play/flat', { seats: '1.1' }));
    await tab.letComputerMove();
    tab.playing.dispatch({ type: 'pause', on: true });
    tab.reload();
    expect(tab.asked).toEqual([]);
    tab.playing.dispatch({ type: 'pause', on: false });
    tab.asked.pop().fail(new Error('Crashed'));
    await settled();
    expect([tab.failure.error.message, tab.asked]).toEqual(['Crashed', []]);
    tab.failure.retry();
    await tab.letComputerMove();
    expect(tab.screen.path).toEqual([2]);
  });
});
