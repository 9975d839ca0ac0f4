import { expect, test } from 'vitest';
import { readGame } from '../../src/notation/pgn/read.ts';
import { splitGames } from '../../src/notation/pgn/split.ts';
import { makeMoveText, makePgn } from '../../src/notation/pgn/write.ts';
import { isKing } from '../../src/rules/pieces.ts';

// Games from Variant Chess 49, written as it writes them, with its misprints put right.

function read(text) {
  const games = splitGames(text).map((source) => readGame(source));
  expect(games.map(({ faults, warnings }) => [...faults, ...warnings])).toEqual([[]]);
  return games[0];
}

const played = (options, moves, board = 'flat') => read(`[Variant "${board}"]\n[Options "${options}"]\n\n${moves}`);

test.each([
  ['turns=progressive', '1 Nf3 2 Nh6 Na6 3 g3 Bg2 0-0 4 c5 Qxg3 Nh4 Qxg2 mate.', '0-1', 'cylinder'],
  ['turns=italian', '1 Nf3 2 Nh6 Na6 3 g3 Bg2 0-0 4 c5 Qxg3 Nh4 Qxg2 mate.', '0-1', 'cylinder'],
  ['turns=progressive kamikaze=on', '1 e3 2 f6 g6 3 Bd3 Bxg6 Qh5 mate.', '1-0'],
  ['turns=marseillais', '1 e4/e5 d6/dxe5 2 Qh5/Bb5+ Bd7/Bxb5 3 Qxh7/Qxh8 Qd3/Qf1 mate.', '0-1'],
  ['monochrome=on', '1 f4 e5 2 fxe5 Qh4 mate.', '0-1'],
  ['turns=progressive grid=on', '1 e4 2 d5 Na6 3 Bxa6 Bxb7 Bc6 mate.', '1-0'],
])('under %s, %s', (options, moves, result, board?) => {
  const { record, end } = played(options, moves, board);
  expect([end.isCheckmate, record.result, record.line.at(-1).move.san.at(-1)]).toEqual([true, result, '#']);
});

const GALVIN = `1 d4 2 c5 cxd4 3 e4 e5 Bd3 4 e6 Qg5 Qxc1 Qxd1+ 5 Kxd1 Nf3 Nxd4 Nxe6 Nxf8 6 Kxf8 Ke7 Nc6 Nxe5 Nxd3 Nxb2+
7 Kd2 h4 h5 h6 hxg7 gxh8Q Qe5+ 8 Kd8 d6 dxe5 Bh3 Bxg2 Bxh1 Kd7
Rb8 9 Nc3 Nb5 Nxa7 Rxh1 Rxh7 Rh8 Rxg8 Rxb8 Rxb7+`;

const PROGRESSIVE = [
  [
    'Elkies and Geissler',
    '1 Nf3 2 Nc6? d5 3 Nd4 Nxc6 Nxd8 4 Kxd8 Bf5 Bxc2 Bxd1 5 Kxd1 e4 Ba6 Bxb7 Bxa8 6 d4 d3 a5 e5 Bd6 Ne7 7 a4 Bc6 Ra3 Rxd3 Rh3 Rxh7 Rxh8+',
    [8, 0],
  ],
  [
    'Brodie and Elkies',
    '1 d4 2 d5 Nf6 3 e4 e5 Bb5+ 4 Nc6 Bg4 Bxd1 Qc8 5 Ba6 Bxb7 Bxc8 Kxd1 Ke2 6 Rxc8 Nxe5 Nd3 e5 exd4 Nxc1+',
    [7, 0],
  ],
  ['Gordon and Brodie', '1 e4 2 e5 d5 3 d4 Bg5 Bxd8 4 exd4 d3 dxc2 cxd1Q+ 5 Kxd1 e5 e6 e7 exf8Q+', [6, 0]],
  ['Geissler and Galvin', GALVIN, [10, 0]],
  ['Galvin’s son', `${GALVIN} 10 Kd6 Na4 Nb6 Nc8 Nxa7 Kc6 Kxb7 Nc6 f5 f4`, [11, 0]],
  [
    'Kivijarvi and Galvin',
    `1 d4 2 d5 e5 3 Bg5 Bxd8 Bh4 4 g5 gxh4 Nc6 Bb4+ 5 Qd2 Qxb4 dxe5 Qxh4 Kd2 6 Nh6 Nf5 Nxh4 Bh3 Bxg2 Bxh1
7 e4 exd5 dxc6 cxb7 bxa8B Bxh1 Na3 8 Rg8 Rg1 Rxh1 Rxf1 Rxa1 Rxa2 Rxa3 Rf3
9 b4 b5 b6 bxc7 c8N Nxa7 Nc6 Nd4 Nxf3 10 f6 fxe5 e4 exf3 Kd7 Kd6 Kd5 Nf5 h5 h4`,
    [11, 0],
  ],
];

test.each(PROGRESSIVE)('the progressive game of %s is legal by Scottish and Italian rules', (_, moves, counters) => {
  for (const turns of ['progressive', 'italian']) {
    const { record, end } = played(`turns=${turns}`, moves);
    expect([end.setup.series, end.setup.made]).toEqual(counters);
    expect(makeMoveText(read(makePgn(record)).record)).toBe(makeMoveText(record));
  }
});

test.each([
  [
    '1 e3 c5 2 Bd3 c4 3 Bxc4 d5 4 Bxd5 Qxd5 5 Qh5 Qxh5 6 b3 Qxh2 7 Rxh2 Be6 8 Rxh7 Rxh7 9 Kf1 Bxb3 10 cxb3 g5 11 Ba3? Bg7 12 Bxe7 Bxa1 13 Bxg5',
    25,
  ],
  [
    '1 e3 c5 2 Bd3 c4 3 Bxh7 Rxh7 4 Na3 Rxh2 5 Nxc4 Rxg2 (5...Rxh1 6 d4 Rxg1 7 Qf3) 6 Nd6 exd6 7 Ne2 Rxf2 8 Kxf2 Qf6 (8...Qh4) 9 c3 Qxf2? (9...Qxc3) 10 Qb3 Qxe3 11 Qxb7 Qxe2 12 Qxc8 Qxd2 13 Qxb8',
    25,
  ],
  [
    `1 e3 c5 2 Bd3 Nf6 3 Bxh7 Nxh7 (3...Rxh7 4 Qh5) 4 Qh5 Rg8 5 Qxh7 g6 6 Qxg8 Na6 7 Qxf8 Kxf8 8 g4 Kg7 9 Ne2 Nb4
10 a3 Nxc2 11 Kf1 Nxa3 12 Rxa3? Qb6 (12...Qa5 13 Rxa5 d5 14 Rxa7 Bxg4 15 Rxb7 Bxe2 16 Rxe7 Bxf1 17 Rxf7)
13 Rxa7 Qxb2 14 Bxb2 (14 Rxa8 Qxb1 15 Rxc8 Qxc1 16 Rxc5 Qxf1 17 Rxf1 b5) 14...Rxa7 15 Bxg7 Ra3`,
    30,
  ],
])('a game of Losing chess is legal: %#', (moves, plies) => {
  expect(played('aim=losing', moves).record.line).toHaveLength(plies);
});

test('in Must-check chess the queen has to give herself up', () => {
  const choices = (moves) => played('must-check=on', moves).end.moves.length;
  expect(['1 e4 f6', '1 e4 f6 2 Qh5+ g6', '1 e4 f6 2 Qh5+ g6 3 Qxg6+'].map(choices)).toEqual([1, 1, 1]);
  expect(played('must-check=on', '1 e4 f6 2 Qh5+ g6 3 Qxg6+ hxg6.').record.line).toHaveLength(6);
});

test('after the printed mate of Unambiguous chess, the king is taken whatever Black does', () => {
  const { end } = played('choice=unambiguous', '1 e4 c5 2 Bb5 Nc6 3 Bxc6 f5 4 Bxd7+ Kf7 5 Be8 mate.');
  const losesKing = (position) => position.moves.some(({ to }) => isKing(position.setup.pieces.get(to)));
  expect(new Set(end.moves.map((move) => losesKing(end.play(move))))).toEqual(new Set([true]));
});
