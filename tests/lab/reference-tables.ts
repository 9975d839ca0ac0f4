import { expect, test } from 'vitest';
import { ensureTable } from '../../src/lab/tables/build.ts';
import { parseMaterial } from '../../src/lab/tables/material.ts';
import { tablebaseOf } from '../../src/lab/tables/tablebase.ts';
import { verifyTable } from '../../src/lab/tables/verify.ts';
import references from '../fixtures/tables.json';
import { gameOf } from '../support.ts';

export function tableOf(spec, material) {
  const game = gameOf(spec);
  return ensureTable(tablebaseOf(game), parseMaterial(game, material));
}

const isSlow = ({ game, material }) => game === 'total' || material === 'KQvKR';

export function testReferenceTables({ slow }) {
  const wanted = references.filter((reference) => isSlow(reference) === slow);
  test.each(
    wanted.map((reference) => [
      [reference.game, ...(reference.options ?? [])].join(' '),
      reference.material,
      reference,
    ]),
  )('%s %s has the reference’s figures', (spec, material, { white, black }) => {
    const table = tableOf(spec, material);
    expect(table.summary).toMatchObject([white, black]);
    if (slow || material.length < 5) expect(verifyTable(tablebaseOf(table.rules), table)).toBeGreaterThan(0);
  });
}
