import { expect } from 'vitest';
import { DRAW, ILLEGAL, MATED } from '../../src/lab/tables/codes.ts';
import { Cursor, entryOf } from '../../src/lab/tables/table.ts';
import { builtAfresh } from './oracles.ts';
import { plainTable } from './plain-builder.ts';

/** A small board on which a pawn shadows the cell across the middle file from it. */
export const withShadows = (game, barEntry) => ({
  ...game,
  shadows: {
    barEntry,
    spare: (kind) => kind === 'N',
    cast(cell) {
      const rank = game.board.cells
        .filter((other) => other.rank === game.board.cells[cell].rank)
        .map(({ index }) => index);
      return [rank.at(-1 - rank.indexOf(cell))].filter((other) => other !== cell);
    },
  },
});

/** Expects every entry, and the summary's counts, to be those of the plain builder. */
export function expectPlainTable(game, material) {
  const { table } = builtAfresh(game, material);
  const cursor = new Cursor(table);
  const counts = [0, 1].map(() => ({ legal: 0, wins: 0, draws: 0, losses: 0 }));
  const [wrong, seen] = [[], new Set()];
  for (const { setup, plies } of plainTable(game, table.material)) {
    const entry = entryOf(table, setup);
    if (table.entries[entry] !== (plies === undefined ? DRAW : MATED + plies)) wrong.push(setup);
    seen.add(entry);
    cursor.seek(entry);
    if (cursor.weight === 0) continue;
    counts[setup.turn].legal++;
    counts[setup.turn][plies === undefined ? 'draws' : plies % 2 === 0 ? 'losses' : 'wins']++;
  }
  const isExtra = (code, entry) => code !== ILLEGAL && !seen.has(entry) && cursor.seek(entry) >= 0 && cursor.weight > 0;
  expect(wrong.slice(0, 3)).toEqual([]);
  expect(table.entries.findIndex(isExtra)).toBe(-1);
  expect(table.summary).toMatchObject(counts);
  return table;
}
