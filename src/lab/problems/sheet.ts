import { groupBy } from '../../base/collections.ts';
import type { Analysis, Solution, Try } from '../solver/solve.ts';
import { isProofGame, type Stipulation } from '../solver/stipulation.ts';
import { setStipulation } from './diagram.ts';
import { mateName } from './mate-kinds.ts';
import { isFlawed, printed, quickest, type Attack, type Defence, type Play, type Step } from './play.ts';

// A solution laid out as problemists print it. The same rows are shown in the app, copied, and printed by the command.

/** The moves from the start, each as the codes of the alternatives that lead the same way. Passes are left out. */
export type Path = readonly (readonly number[])[];

export type Part =
  | {
      readonly kind: 'move';
      readonly text: string;
      readonly path: Path;
      /** It is an alternative to the move before. */
      readonly or?: boolean;
    }
  | { readonly kind: 'word' | 'name' | 'flaw'; readonly text: string };

export interface Row {
  readonly depth: number;
  readonly parts: Part[];
}

export interface Sheet {
  /** The rows of each key or line. */
  readonly solutions: readonly (readonly Row[])[];
  readonly setPlay: readonly Row[];
  readonly tries: readonly (readonly Row[])[];
}

const STALEMATE = '=';

const word = (text: string): Part => ({ kind: 'word', text });

/** Some moves of which any one may follow a path. */
export const choice = (steps: readonly Step[], before: Path, number: string, mark: string = ''): Part[] =>
  steps.map(({ code, san, names }, index) => ({
    kind: 'move',
    text: `${index === 0 ? number : ''}${san}${names && !san.endsWith('#') ? STALEMATE : ''}${mark}`,
    path: [...before, [code]],
    or: index > 0,
  }));

const nameOf = (step: Step | undefined): string => mateName(step?.names ?? []);

/** The names of the mates that some moves lead to, each with its moves unless they all do. */
function namesAfter<T extends Step>(moves: readonly T[], mateOf: (move: T) => Step | undefined): Part[] {
  return [...groupBy(moves, (move) => nameOf(mateOf(move)))].flatMap(([name, some]): Part | [] => {
    const which = some.length === moves.length ? '' : ` after ${some.map(({ san }) => san).join('/')}`;
    return name ? { kind: 'name', text: `${name}${which}` } : [];
  });
}

/** The same for two attacks only if they are printed alike, but for the names of their mates. */
const outlineOf = (attacks: readonly Attack[]): unknown =>
  quickest(attacks).map(({ code, san, play }) => [
    code,
    san,
    play && [outlineOf(play.threats), printed(play, false).map((one) => [one.code, one.san, outlineOf(one.attacks)])],
  ]);

/** Defences that are met alike are one variation. */
const variationsOf = (play: Play, first: boolean): Defence[][] => [
  ...groupBy(printed(play, first), ({ attacks }) => JSON.stringify(outlineOf(attacks))).values(),
];

/** Writes a tree of resisted play. `number` is always that of the attacker's last move. */
class TreeWriter {
  readonly rows: Row[] = [];

  begin(depth: number, ...parts: Part[]): Row {
    const row = { depth, parts };
    this.rows.push(row);
    return row;
  }

  /** A key or a try, with what it threatens. Its variations come after. */
  opening(attack: Attack, mark: string, ...remarks: Part[]): Row {
    const row = this.begin(0, ...choice([attack], [], '1. ', mark), ...namesAfter([attack], () => attack), ...remarks);
    if (attack.play) this.#point(row, attack.play, [[attack.code]], 1);
    return row;
  }

  variations(play: Play, path: Path, number: number, depth: number, first: boolean): void {
    for (const defences of variationsOf(play, first))
      this.#variation(this.begin(depth), defences, path, number, `${number}… `);
  }

  #point(row: Row, { threats, zugzwang }: Play, path: Path, number: number, lead: string = 'threat'): void {
    if (zugzwang) row.parts.push(word('zugzwang'));
    if (threats.length === 0) return;
    row.parts.push(word(lead));
    // The threat's own variations are set further in than those which stop it.
    this.#attacks({ ...row, depth: row.depth + 1 }, threats, path, number + 1);
    row.parts.push(...namesAfter(threats, (threat) => threat));
  }

  #variation(row: Row, defences: readonly Defence[], path: Path, number: number, lead: string): void {
    const [first] = defences as [Defence];
    const attacks = quickest(first.attacks);
    row.parts.push(...choice(defences, path, lead));
    this.#attacks(row, attacks, [...path, defences.map(({ code }) => code)], number + 1);
    if (isFlawed(first)) row.parts.push({ kind: 'flaw', text: 'dual' });
    else row.parts.push(...namesAfter(defences, (defence) => defence.attacks[0] ?? defence));
  }

  #attacks(row: Row, attacks: readonly Attack[], before: Path, number: number): void {
    row.parts.push(...choice(attacks, before, `${number}. `));
    const [attack] = attacks;
    if (!attack || attack.names) return;
    const { play, code } = attack;
    if (!play) return void row.parts.push(word('etc.'));
    const path = [...before, [code]];
    const [only, another] = variationsOf(play, false);
    if (only && !another && play.threats.length === 0) return this.#variation(row, only, path, number, '');
    this.#point(row, play, path, number, only ? undefined : 'any');
    this.variations(play, path, number, row.depth + 1, false);
  }
}

function keyRows(key: Attack, { moves }: Stipulation): Row[] {
  const writer = new TreeWriter();
  const remarks: Part[] = key.length < moves ? [{ kind: 'flaw', text: `in ${key.length}` }] : [];
  writer.opening(key, key.names ? '' : '!', ...remarks);
  if (key.play) writer.variations(key.play, [[key.code]], 1, 1, true);
  return writer.rows;
}

function tryRows({ attack, refutation }: Try): Row[] {
  const writer = new TreeWriter();
  const row = writer.opening(attack, '?');
  if (attack.play) writer.variations(attack.play, [[attack.code]], 1, 1, true);
  const last = writer.rows.length > 1 ? writer.begin(1) : row;
  if (last.parts.at(-1)?.kind === 'word') last.parts.push(word(`${last.parts.pop()!.text},`));
  last.parts.push(word('but'), ...choice([refutation], [[attack.code]], '1… ', '!'));
  return writer.rows;
}

/** What is written before a move of a line. */
export function numberBefore(index: number, stipulation: Stipulation, length: number): string {
  if (stipulation.series) return index < length ? `${index + 1}. ` : '';
  const ply = index + Number(!Number.isInteger(length) && !isProofGame(stipulation));
  if (ply % 2 === 0) return `${ply / 2 + 1}. `;
  return index === 0 ? '1… ' : '';
}

function lineRow({ steps, length }: Solution, stipulation: Stipulation): Row {
  const path = steps.map(({ code }) => [code]);
  const moves = steps.flatMap((step, index) =>
    choice([step], path.slice(0, index), numberBefore(index, stipulation, length)),
  );
  return { depth: 0, parts: [...moves, ...namesAfter(steps.slice(-1), (last) => last)] };
}

function setRows({ setPlay, setLines }: Analysis, stipulation: Stipulation): Row[] {
  const writer = new TreeWriter();
  if (setPlay) writer.variations(setPlay, [], 1, 0, true);
  for (const line of setLines?.lines ?? []) writer.rows.push(lineRow(line, setStipulation(stipulation)!));
  if (setLines && !setLines.complete && setLines.lines.length > 0) writer.begin(0, word('and perhaps more'));
  return writer.rows;
}

export const sheetOf = (analysis: Analysis, stipulation: Stipulation): Sheet => ({
  solutions: analysis.solutions.map((solution) =>
    solution.key ? keyRows(solution.key, stipulation) : [lineRow(solution, stipulation)],
  ),
  setPlay: setRows(analysis, stipulation),
  tries: analysis.tries.map(tryRows),
});

function partText(part: Part): string {
  if (part.kind === 'move') return `${part.or ? '/' : ' '}${part.text}`;
  return part.kind === 'word' ? ` ${part.text}` : ` (${part.text})`;
}

const rowText = ({ depth, parts }: Row): string => '  '.repeat(depth) + parts.map(partText).join('').trim();

const section = (title: string, rows: readonly Row[]): string[] =>
  rows.length === 0 ? [] : [title, ...rows.map((row) => `  ${rowText(row)}`)];

export const sheetText = ({ solutions, setPlay, tries }: Sheet): string[] => [
  ...solutions.flat().map(rowText),
  ...section('Set play', setPlay),
  ...section('Tries', tries.flat()),
];
