import { sum } from '../../base/numbers.ts';
import { makeMaterial, type Material } from './material.ts';
import { buildTable } from './retrograde.ts';
import type { Table } from './table.ts';
import type { Tablebase } from './tablebase.ts';

export const USUAL_MEGABYTES = 1024;

export interface BuildProgress {
  /** The table being worked on, such as `KRvK`. */
  readonly table: string;
  /** Of all the work, from 0 to 1. */
  readonly share: number;
}

export interface BuildOptions {
  readonly megabytes?: number | undefined;
  readonly onProgress?: ((progress: BuildProgress) => void) | undefined;
}

export interface BuildStep {
  readonly material: Material;
  readonly build: () => Table;
}

/** The tables still to be built for a material, in order. Throws an `InputError` if they would need too much memory. */
export function stepsToward(
  tablebase: Tablebase,
  wanted: Material,
  { megabytes = USUAL_MEGABYTES, onProgress }: BuildOptions,
): BuildStep[] {
  const missing = tablebase.plan(wanted, megabytes).filter((material) => !tablebase.get(material));
  const sizes = missing.map((material) => tablebase.indexingOf(material).size);
  return missing.map((material, step) => ({
    material,
    build: () =>
      buildTable(tablebase, material, (share) =>
        onProgress?.({
          table: makeMaterial(material),
          share: (sum(sizes.slice(0, step)) + share * sizes[step]!) / sum(sizes),
        }),
      ),
  }));
}

/** A material's table, built if need be with all that it turns into. */
export function ensureTable(tablebase: Tablebase, material: Material, options: BuildOptions = {}): Table {
  for (const { build } of stepsToward(tablebase, material, options)) build();
  return tablebase.get(material)!;
}
