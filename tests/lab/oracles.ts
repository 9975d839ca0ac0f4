import { attempt } from '../../src/base/attempt.ts';
import { pickFrom } from '../../src/base/random.ts';
import { ensureTable } from '../../src/lab/tables/build.ts';
import { DRAW, MATED } from '../../src/lab/tables/codes.ts';
import { parseMaterial } from '../../src/lab/tables/material.ts';
import { Prober } from '../../src/lab/tables/prober.ts';
import { Tablebase } from '../../src/lab/tables/tablebase.ts';
import { makePosition } from '../../src/notation/position.ts';
import { compile } from '../../src/rules/core/compile.ts';
import { State } from '../../src/rules/core/state.ts';
import { Position } from '../../src/rules/position.ts';
import { setupOf } from '../../src/rules/setup.ts';

// Slow and plain answers, which know a game only through `Position`.

/** Some pieces on some cells, if that makes a position. */
function positionWith(game, pieces, cells, turn) {
  const placed = new Map(pieces.map((piece, index) => [cells[index], piece]));
  return placed.size < pieces.length ? undefined : attempt(() => Position.from(game, setupOf(placed, turn))).value;
}

export function* everyPosition(game, pieces, cells = []) {
  if (cells.length === pieces.length) yield* [0, 1].flatMap((turn) => positionWith(game, pieces, cells, turn) ?? []);
  else for (const { index } of game.board.cells) yield* everyPosition(game, pieces, [...cells, index]);
}

export const somePositions = (game, pieces, draws, random) =>
  Array.from({ length: draws }, () => pieces.map(() => pickFrom(game.board.cells, random).index)).flatMap(
    (cells, draw) => positionWith(game, pieces, cells, draw % 2) ?? [],
  );

export function builtAfresh(game, material) {
  const tablebase = new Tablebase(game);
  return { tablebase, table: ensureTable(tablebase, parseMaterial(game, material)) };
}

/** The positions whose entries do not follow from those a move later. Only the true distances to mate have none. */
export function inconsistent(tablebase, positions) {
  const state = new State(compile(tablebase.rules));
  const prober = new Prober(tablebase, state);
  const entryOf = ({ setup }) => state.load(setup) && prober.entry();
  const byMoves = (position) => {
    if (position.outcome) return position.isCheckmate ? MATED : DRAW;
    const next = position.moves.map((move) => entryOf(position.play(move)));
    const losses = next.filter((code) => code >= MATED && code % 2 === 0);
    if (losses.length > 0) return Math.min(...losses) + 1;
    return next.includes(DRAW) ? DRAW : Math.max(...next) + 1;
  };
  const faults = [];
  for (const position of positions) if (entryOf(position) !== byMoves(position)) faults.push(makePosition(position));
  return faults;
}

/** The moves that force mate in some moves or fewer. */
export function keysOf(position, within) {
  const isDoomed = (next) =>
    next.outcome
      ? next.isCheckmate
      : within > 1 && next.moves.every((defence) => keysOf(next.play(defence), within - 1).length > 0);
  return position.outcome ? [] : position.moves.filter((move) => isDoomed(position.play(move)));
}

/** How many helpmates there are in some moves or fewer. */
export function countHelpmates(position, within) {
  if (within === 0 || position.outcome) return 0;
  return position.moves
    .map((help) => position.play(help))
    .flatMap((next) => (next.outcome ? [] : next.moves.map((move) => next.play(move))))
    .reduce((count, next) => count + (next.isCheckmate ? 1 : countHelpmates(next, within - 1)), 0);
}
