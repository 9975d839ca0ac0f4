import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeFen } from '../../src/notation/fen.ts';
import { makePosition, parsePosition } from '../../src/notation/position.ts';
import { parseMove } from '../../src/notation/read-move.ts';
import { makeLongMove, makeSan } from '../../src/notation/write-move.ts';
import { compile } from '../../src/rules/core/compile.ts';
import { Generator, moveBuffer } from '../../src/rules/core/generator.ts';
import { State } from '../../src/rules/core/state.ts';
import { whyIllegal } from '../../src/rules/illegal.ts';
import { checksOn, openRoutes, without } from '../../src/rules/inspect.ts';
import { Position } from '../../src/rules/position.ts';
import { setupOf } from '../../src/rules/setup.ts';
import { carries, symmetriesOf } from '../../src/rules/symmetry.ts';
import { EVERY_VARIANT, holds, played, scattered } from '../arbitrary.ts';
import { gameOf } from '../support.ts';

const keys = (moves, image = (cell) => cell) =>
  moves.map((move) => `${image(move.from)} ${image(move.to)} ${move.promotion}`).toSorted();

describe.each(EVERY_VARIANT)('%s', (spec) => {
  const game = gameOf(spec);
  const positions = fc.oneof(played(game), scattered(game));

  test('no move is listed twice', () => {
    holds(40, positions, ({ moves }) => expect(new Set(keys(moves)).size).toBe(moves.length));
  });

  test('a player can move just when they have moves, and castling begins with a king’s step', () => {
    const state = new State(compile(game));
    const moves = moveBuffer(state);
    holds(20, positions, (position) => {
      // Some moves give check, which is when the king is likeliest to be stuck.
      for (const { setup } of [position, ...position.moves.map((move) => position.play(move))]) {
        const generator = new Generator(state.load(setup));
        expect(generator.canMove(setup.turn, moves)).toBe(generator.movesOf(setup.turn, moves) > 0);
      }
    });
    for (const { player, king } of game.castlings)
      expect(game.routes({ kind: 'K', player }, king[0]).map(({ to }) => to)).toContain(king[1]);
  });

  test('unmake undoes make', () => {
    holds(15, positions, ({ setup, moves }) => {
      const state = new State(compile(game)).load(setup);
      const armies = () =>
        game.players.map((_, player) =>
          state.armies
            .slice(player * state.cells.length)
            .slice(0, state.armySizes[player])
            .toSorted(),
        );
      const snapshot = () =>
        [state.cells, state.kings, armies(), state.turn, state.castling, state.enPassant, state.clock].join(' ');
      const before = snapshot();
      for (const { code } of moves) {
        state.make(code);
        state.unmake(code);
        expect(snapshot()).toBe(before);
      }
    });
  });

  test('positions and moves survive being written and read', () => {
    holds(15, positions, fc.nat(), (position, pick) => {
      for (const text of [makePosition(position), makeFen(game, position.setup)].filter(Boolean)) {
        expect(parsePosition(game, text).setup).toEqual(position.setup);
      }
      for (const move of position.moves.filter((_, index) => index % 5 === pick % 5)) {
        expect(parseMove(position, makeSan(position, move))).toBe(move);
        expect(parseMove(position, makeLongMove(game.board, move))).toBe(move);
      }
    });
  });

  test('moves commute with the symmetries', () => {
    holds(25, positions, fc.constantFrom(...symmetriesOf(game)), ({ setup }, cells) => {
      const pawns = game.kinds.includes('P') ? game.players.map((_, player) => ({ kind: 'P', player })) : [];
      const seats = pawns.map((pawn) => pawns.findIndex((image) => carries(game, cells, pawn, image)));
      const players = seats.includes(-1) ? undefined : seats;
      const pieces = [...setup.pieces].filter(([, piece]) => players || piece.kind !== 'P');
      const seat = (player) => players?.[player] ?? player;
      // A reflection reverses three players' order of play, which decides whose check is allowed; so there is none.
      const inCheck = game.players.map((_, player) => checksOn(game, new Map(pieces), player).length > 0);
      fc.pre(inCheck.every((checked, player) => !checked || player === setup.turn));
      const images = pieces.map(([cell, piece]) => [cells[cell], { ...piece, player: seat(piece.player) }]);
      const original = Position.from(game, setupOf(new Map(pieces), setup.turn));
      const image = Position.from(game, setupOf(new Map(images), seat(setup.turn)));
      expect(keys(image.moves)).toEqual(keys(original.moves, (cell) => cells[cell]));
    });
  });

  test('the generator agrees with reading the routes one by one, and every refusal has a reason', () => {
    holds(20, scattered(game), (position) => {
      const { pieces, turn } = position.setup;
      fc.pre(position.moves.length > 0);
      for (const [from, piece] of [...pieces].filter(([, { player }]) => player === turn)) {
        const legal = new Set(position.moves.filter((move) => move.from === from).map((move) => move.to));
        const reached = new Set(openRoutes(game, pieces, from).map((route) => route.to));
        expect([...legal].filter((to) => !reached.has(to))).toEqual([]);
        for (const to of reached) {
          const target = to === from ? undefined : pieces.get(to)?.kind;
          if (target !== 'J')
            expect(legal.has(to)).toBe(
              target !== 'K' && checksOn(game, without(pieces, from).set(to, piece), turn).length === 0,
            );
          if (!legal.has(to)) expect(whyIllegal(position, from, to).reason).toMatch(/check from|jester|never captured/);
        }
      }
    });
  });
});
