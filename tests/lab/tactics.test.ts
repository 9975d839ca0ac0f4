import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { valuesOf } from '../../src/engine/values.ts';
import { hasTactics } from '../../src/lab/requirements.ts';
import { targetsOf } from '../../src/lab/scratch.ts';
import { controlOf, siegesOf } from '../../src/lab/tactics/attackers.ts';
import { balanceOf, MARGIN } from '../../src/lab/tactics/exchange.ts';
import { pinsOn } from '../../src/lab/tactics/pins.ts';
import { reasonFor, reasonForTurn, warningFor } from '../../src/lab/tactics/reasons.ts';
import { loosePieces, losesPiece, mateAgainst, mateBy } from '../../src/lab/tactics/threats.ts';
import { parseMove } from '../../src/notation/read-move.ts';
import { pieceCode } from '../../src/rules/core/codes.ts';
import { checksOn, without } from '../../src/rules/inspect.ts';
import { PASS } from '../../src/rules/position.ts';
import { holds, scattered } from '../arbitrary.ts';
import { after, gameOf, positionOf } from '../support.ts';

const worth = ({ rules }, piece) => Math.trunc(valuesOf(rules)[pieceCode(piece)]);
const passed = (position) => position.play({ code: PASS });
const anyCheck = (position) => position.rules.players.some((_, player) => position.isInCheck(player));
const mates = (position) => position.moves.filter((move) => position.play(move).isCheckmate);

/** What a move is worth to one of two players, by trying every order of captures on real positions. */
function balanceByForce(position, move) {
  const next = position.play(move);
  const victim = move.victim === undefined ? 0 : worth(position, position.setup.pieces.get(move.victim));
  if (move.exchange) return victim - worth(position, move.piece);
  const rise = worth(position, next.setup.pieces.get(move.to)) - worth(position, move.piece);
  return victim + rise - gainByForce(next, move.to);
}

const gainByForce = (position, cell) =>
  Math.max(0, ...position.moves.filter(({ victim }) => victim === cell).map((move) => balanceByForce(position, move)));

const isWinnable = (position, cell) => gainByForce(position, cell) >= MARGIN;

/** A few of a position's moves, and always its captures. */
const someMoves = ({ moves }) => moves.filter(({ victim }, index) => victim !== undefined || index % 9 === 0);

const DUELS = ['4-6-10', 'globe-2', 'globe-3', 'total', 'total shadows=into', 'flat Q=gQ B=pR', 'flat kamikaze=on'];
const positionsOf = (spec) => scattered(gameOf(spec), { most: spec.startsWith('total') ? 24 : 14 });

describe.each(DUELS)('%s', (spec) => {
  test('an exchange comes out as it does when every order is played', () => {
    holds(25, positionsOf(spec), (position) => {
      for (const move of someMoves(position)) expect(balanceOf(position, move)).toBe(balanceByForce(position, move));
    });
  });

  test('the loose pieces are those that can be won now, or after a pass', () => {
    holds(25, positionsOf(spec), (position) => {
      for (const now of position.isInCheck() ? [position] : [position, passed(position)]) {
        const found = loosePieces(position, [now.setup.turn]).map(({ cell }) => cell);
        expect(new Set(found)).toEqual(new Set([...now.setup.pieces.keys()].filter((cell) => isWinnable(now, cell))));
      }
    });
  });
});

describe.each([...DUELS, 'jester'])('%s', (spec) => {
  test('whatever can take a piece attacks it, and whatever can take back defended it', () => {
    holds(25, positionsOf(spec), (position) => {
      const { rules, setup } = position;
      for (const move of position.moves.filter(({ victim, to }) => victim === to)) {
        expect(controlOf(rules, setup.pieces, move.to).attackers.map(({ from }) => from)).toContain(move.from);
        const next = position.play(move);
        const attackers = controlOf(rules, next.setup.pieces, move.to).attackers.map(({ from }) => from);
        for (const reply of next.moves) if (reply.victim === move.to) expect(attackers).toContain(reply.from);
      }
    });
  });

  test('a piece is pinned if lifting it off opens a route to its king', () => {
    holds(40, positionsOf(spec), ({ rules, setup: { pieces, turn } }) => {
      const old = checksOn(rules, pieces, turn).map(({ route }) => route);
      const shields = [...pieces]
        .filter(([, { player }]) => player === turn)
        .filter(([cell]) => checksOn(rules, without(pieces, cell), turn).some(({ route }) => !old.includes(route)));
      expect(new Set(pinsOn(rules, pieces, turn).map(({ cell }) => cell))).toEqual(
        new Set(shields.map(([cell]) => cell)),
      );
    });
  });

  test('a threat of mate, and a piece’s moves out of turn, are what a pass would show', () => {
    holds(12, positionsOf(spec), (position) => {
      fc.pre(!anyCheck(position));
      const next = passed(position);
      const threat = mateBy(position, next.setup.turn);
      const real = mates(next).map(({ from, to }) => ({ from, to }));
      if (threat) expect(real).toContainEqual({ from: threat.from, to: threat.to });
      else expect(real).toEqual([]);
      for (const from of new Set(next.moves.map((move) => move.from)))
        expect(new Set(targetsOf(position, from))).toEqual(
          new Set(next.moves.filter((move) => move.from === from).map(({ to }) => to)),
        );
    });
  });
});

test.each(['4-6-10', 'globe-3', 'flat Q=gQ B=pR'])('each reason given on %s is true', (spec) => {
  const met = new Set();
  holds(40, positionsOf(spec), (position) => {
    for (const move of someMoves(position)) {
      const next = position.play(move);
      const canWin = (cell) =>
        next.isInCheck()
          ? next.setup.pieces.get(cell).kind === 'K' ||
            controlOf(next.rules, next.setup.pieces, cell).attackers.length > 0
          : isWinnable(passed(next), cell);
      const truths = {
        ends: () => next.outcome !== undefined,
        forced: () => position.moves.length === 1,
        escapes: () => position.isInCheck(),
        'stops-mate': () => mates(passed(position)).length > 0 && mates(next).length === 0,
        wins: () => balanceByForce(position, move) >= MARGIN,
        takes: ([cell]) => move.victim === cell,
        forks: (cells) => cells.length > 1 && cells.every(canWin),
        'threatens-mate': () => mates(passed(next)).length > 0,
        saves: ([cell]) => isWinnable(passed(position), cell) && !isWinnable(next, cell === move.from ? move.to : cell),
        threatens: ([cell]) => canWin(cell) && !isWinnable(position, cell),
        check: () => next.isInCheck(),
        offers: () => balanceByForce(position, move) <= -MARGIN,
        quiet: () => move.victim === undefined && !next.isInCheck(),
      };
      for (const { kind, cells, clause } of reasonFor(position, move).points) {
        met.add(kind);
        if (truths[kind]) expect(truths[kind](cells), `${clause} by ${move.from}-${move.to}`).toBe(true);
      }
    }
  });
  expect([...met]).toEqual(expect.arrayContaining(['escapes', 'wins', 'saves', 'threatens', 'check', 'offers']));
});

const flat = (fen, options = '') => positionOf(`flat${options}`, fen);
const says = (speak, position, san) => speak(position, parseMove(position, san));

test.each([
  ['6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1', 'Ra8', 'It gives mate.'],
  ['r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1', 'Nc7', 'It forks the king on e8 and the rook on a8.'],
  ['r5k1/5ppp/8/8/8/8/5PPP/6K1 w - - 0 1', 'h3', 'It stops mate by the rook on a8.'],
  ['4k3/8/8/n7/8/8/8/R3K3 w - - 0 1', 'Rxa5', 'It takes the knight on a5, which is undefended.'],
  ['4k3/8/2p5/3r4/8/2N5/8/4K3 w - - 0 1', 'Nxd5', 'It takes the rook on d5 at a profit.'],
  ['4k3/1p6/2n5/8/8/8/8/4KB2 w - - 0 1', 'Bb5', 'It pins the knight on c6 to its king.'],
  ['8/P7/7k/8/8/8/8/4K3 w - - 0 1', 'a8=Q', 'It makes a queen.'],
  ['4k3/8/8/8/1p6/2N5/8/4K3 w - - 0 1', 'Nb1', 'It saves the knight from the pawn on b4.'],
  ['4k3/8/8/8/8/8/8/1N2K3 w - - 0 1', 'Nc3', 'It widens the knight’s reach from 3 to 8 cells.'],
])('%s: %s', (fen, san, text) => expect(says(reasonFor, flat(fen), san).text).toBe(text));

test.each([
  ['r5k1/5ppp/8/8/8/1N6/5PPP/6K1 w - - 0 1', 'Nc5', 'It allows mate on a1 by the rook on a8.'],
  ['4k3/8/2p5/8/8/8/8/3QK3 w - - 0 1', 'Qd5', 'The queen would be lost.'],
  ['4k3/8/8/4b3/8/2N5/1P6/4K3 w - - 0 1', 'b3', 'It leaves the knight on c3 to the bishop on e5.'],
  ['4k3/8/2p5/8/8/8/8/3QK3 w - - 0 1', 'Qd4', undefined],
])('%s: the warning for %s', (fen, san, text) => expect(says(warningFor, flat(fen), san)).toBe(text));

test('a rook behind a rook, a pinned defender and a capture en passant all count', () => {
  expect(says(losesPiece, flat('3r2k1/8/8/3p4/8/8/3R4/6K1 w - - 0 1'), 'Rxd5')).toBe(true);
  expect(says(losesPiece, flat('3r2k1/8/8/3p4/8/8/3R4/3R2K1 w - - 0 1'), 'Rxd5')).toBe(false);
  expect(says(losesPiece, flat('4k3/4n3/8/3p4/8/8/8/3QR1K1 w - - 0 1'), 'Qxd5')).toBe(false);
  expect(says(losesPiece, flat('4k3/8/8/8/1p6/8/P7/4K3 w - - 0 1'), 'a4')).toBe(true);
});

test('a check does not make defended pieces look loose', () => {
  const position = flat('6k1/8/8/4b3/1b6/8/1P5P/R3K2R w - - 0 1');
  const names = loosePieces(position, [1]).map(({ cell }) => position.rules.board.cells[cell].name);
  expect(names).toEqual(['b2']);
});

test('among three, a jester is loose only while both other colours attack her', () => {
  const met = new Set();
  holds(150, scattered(gameOf('jester'), { most: 16, kinds: ['J', 'Q', 'R', 'P'] }), (position) => {
    const { rules, setup, moves } = position;
    const loose = loosePieces(position);
    for (const { cell, players } of siegesOf(rules, setup.pieces)) {
      met.add(players.length);
      expect(setup.pieces.get(cell).kind).toBe('J');
      if (loose.some((each) => each.cell === cell) || moves.some(({ victim }) => victim === cell))
        expect(players).toHaveLength(2);
    }
    for (const { cell, from } of moves.length > 0 ? loosePieces(position, [setup.turn]) : [])
      expect(moves.some((move) => move.from === from && move.victim === cell)).toBe(true);
  });
  expect(met).toEqual(new Set([0, 1, 2]));
});

test('among three, a piece can be lost to the player who moves last', () => {
  expect(says(losesPiece, positionOf('jester', 'yellow: Ki1 Qi3; red: Kc7; blue: Ko7 Rq5'), 'Qi5')).toBe(true);
  expect(says(losesPiece, positionOf('jester', 'yellow: Ki1 Qi3; red: Kc7; blue: Ko7'), 'Qi5')).toBe(false);
});

test.each(['aim=losing', 'turns=progressive', 'turns=synchronous', 'must-check=on'])(
  '%s has no threats to judge',
  (rule) => {
    const position = flat('r5k1/5ppp/8/8/1p6/2N5/5PPP/6K1 w - - 0 1', ` ${rule}`);
    expect(hasTactics(position.rules)).toBe(false);
    expect([loosePieces(position), mateAgainst(position, 0)]).toEqual([[], undefined]);
  },
);

test('other rules get reasons of their own', () => {
  expect(says(reasonFor, after(positionOf('flat aim=losing'), 'e3'), 'b5').text).toBe(
    'It leaves White nothing but a capture.',
  );
  const position = after(positionOf('flat turns=progressive'), 'e4');
  const first = parseMove(position, 'd5');
  expect(reasonForTurn(position, [first, parseMove(position.play(first), 'dxe4')])).toBe(
    'The series takes the pawn on e4.',
  );
});
