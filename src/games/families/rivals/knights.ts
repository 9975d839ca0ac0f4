import { oncePer, uniqueBy } from '../../../base/collections.ts';
import type { Board } from '../../../geometry/board.ts';
import type { CellGraph } from '../../../geometry/cell-graph.ts';
import { KNIGHTS_LEAP, walk } from '../../../rules/movement.ts';
import { leap, type Route } from '../../../rules/routes.ts';
import { movementOf, type Rivals } from './rival.ts';

type Leaps = (from: number) => Route[];

function usualLeaps(board: Board): Leaps {
  const known: Route[][] = [];
  return (from) => (known[from] ??= movementOf(board).leaps(from));
}

function returningLeaps(board: Board): Leaps {
  const leaps = usualLeaps(board);
  return (from) => leaps(from).filter(({ to }) => leaps(to).some((back) => back.to === from));
}

const lameLeaps =
  (board: Board): Leaps =>
  (from) =>
    uniqueBy(
      movementOf(board).rides!(KNIGHTS_LEAP, from, 1).flatMap(({ leaps }) => leaps),
      ({ to, over }) => [to, ...over].join(),
    ).map(({ to, over }) => leap(to, over));

/** Where a rook's third step from a cell ends. */
const thirdSteps = (graph: CellGraph, from: number): (number | undefined)[] =>
  graph.ports(from).map((edge) => walk(graph, edge, 3, (port) => graph.twin(port))?.at(-1)!.cell);

const bentLeaps =
  ({ graph }: Board): Leaps =>
  (from) => {
    const ways = new Map<number, number[]>([[from, []]]);
    for (const [cell, way] of ways)
      for (const next of way.length < 3 ? graph.neighbours(cell) : [])
        if (!ways.has(next)) ways.set(next, [...way, next]);
    const straight = thirdSteps(graph, from);
    return [...ways].flatMap(([to, way]) =>
      way.length === 3 && !straight.includes(to) ? { ...leap(to), over: way.slice(0, -1) } : [],
    );
  };

/** It has a leap somewhere, and is not the usual knight over again. */
const isNew = (rival: (board: Board) => Leaps): ((board: Board) => boolean) =>
  oncePer((board: Board) => {
    const [usual, own] = [usualLeaps, rival].map((knight) => {
      const leaps = knight(board);
      return board.cells.flatMap(({ index }) => leaps(index).map(({ to }) => `${index}-${to}`)).toSorted();
    });
    return own!.length > 0 && own!.join() !== usual!.join();
  });

export const KNIGHTS: Rivals<Leaps> = {
  name: 'knight',
  label: 'Knight',
  describes: 'N',
  values: [
    { value: 'usual', label: 'Usual', meaning: 'A rook step and then a bishop step, outwards.', moves: usualLeaps },
    {
      value: 'returning',
      label: 'Returning',
      meaning: 'Leaps one rook step and then one bishop step outwards, but only where it could leap straight back.',
      moves: returningLeaps,
      suits: isNew(returningLeaps),
    },
    {
      value: 'bent',
      label: 'Bent',
      meaning:
        'Leaps to any cell that is three rook steps away by the shortest way, unless they are in a straight line.',
      moves: bentLeaps,
      suits: isNew(bentLeaps),
    },
    {
      value: 'lame',
      label: 'Lame',
      meaning:
        'Goes one rook step and then one bishop step outwards, and is blocked by a piece where it turns, as in Chinese chess.',
      moves: lameLeaps,
    },
  ],
};
