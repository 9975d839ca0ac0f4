import { oncePer } from '../../base/collections.ts';
import type { Board } from '../../geometry/board.ts';

/** The steps between every two places, by edge or column. */
export const stepsOf: (board: Board) => readonly Int16Array[] = oncePer(({ places, graph, columns }) => {
  const near = places.map(({ index }) => [
    ...graph.neighbours(index),
    ...(columns.find((column) => column.includes(index)) ?? []),
  ]);
  return places.map(({ index: start }) => {
    const steps = new Int16Array(places.length).fill(-1);
    steps[start] = 0;
    const reached = [start];
    for (const from of reached)
      for (const to of near[from]!) {
        if (steps[to]! >= 0) continue;
        steps[to] = steps[from]! + 1;
        reached.push(to);
      }
    return steps;
  });
});
