import { cpus } from 'node:os';
import { mean, sum } from '../src/base/numbers.ts';
import { columns } from '../src/cli/output.ts';
import type { Game } from '../src/games/definition.ts';
import { parseOptions } from '../src/games/options.ts';
import { parsePieces } from '../src/games/pieces.ts';
import { loadGame } from '../src/games/registry.ts';
import { describeShare, shareOf } from '../src/lab/statistics.ts';
import type { Position } from '../src/rules/position.ts';

/** What was measured, the figure, the target, and whether it was met. */
export type Row = readonly [work: string, measured: string, target?: string, met?: boolean];

export type Section = () => Iterable<Row> | AsyncIterable<Row>;

export const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';

/** A game from its id and any options or pieces, such as `total shadows=into Q=RN`. */
export function gameOf(spec: string): Game {
  const [id, ...settings] = spec.split(' ');
  const pieces = settings.filter((setting) => /^[A-Z]=/.test(setting));
  return loadGame(id!, {
    ...parseOptions(settings.filter((setting) => !pieces.includes(setting))),
    ...parsePieces(pieces),
  });
}

export const SCALE: number = Number(process.env['SCALE'] ?? 1);

export const moveTimeOr = (milliseconds: number): number => Number(process.env['MOVE_MS'] ?? milliseconds);

export const pointsFor = (player: number, { outcome }: Position): number =>
  outcome?.winner === undefined ? 0.5 : Number(outcome.winner === player);

export function scoreRow(work: string, points: readonly number[], target: number): Row {
  const [wins, draws, losses] = [1, 0.5, 0].map((wanted) => points.filter((point) => point === wanted).length);
  return [
    work,
    `${describeShare(shareOf(sum(points), points.length))} +${wins} =${draws} -${losses}`,
    `${100 * target}% or better`,
    mean(points) >= target,
  ];
}

/** Runs the sections named on the command line, or all of them, and prints each row as it comes. */
export async function runSections(sections: Readonly<Record<string, Section>>): Promise<void> {
  const wanted = process.argv.slice(2);
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
  for (const name of wanted.length > 0 ? wanted : Object.keys(sections)) {
    const section = sections[name];
    if (!section) throw new Error(`The sections are ${Object.keys(sections).join(', ')}.`);
    console.log(`\n${name}`);
    for await (const [work, measured, target = '', met] of section())
      console.log(
        columns([
          [
            `  ${work.padEnd(50)}`,
            measured.padEnd(34),
            target.padEnd(22),
            met === undefined ? '' : met ? 'met' : 'MISSED',
          ],
        ])[0],
      );
  }
}
