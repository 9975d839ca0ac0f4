import { quoted } from '../../base/words.ts';
import { badMesh, MOST_CELLS } from '../../games/meshes/check.ts';
import type { Vec3 } from '../../geometry/vector.ts';

export interface Row {
  readonly line: number;
  readonly words: readonly string[];
}

/** A mesh as it is written, with the line of each face. */
export interface Draft {
  readonly vertices: Vec3[];
  readonly faces: { readonly line: number; readonly corners: readonly number[] }[];
}

/** The lines that say something, without their comments. A backslash carries one on to the next. */
export function* rowsOf(text: string): Generator<Row, undefined> {
  let [line, carried] = [0, ''];
  for (const [whole] of text.matchAll(/[^\n]*\n?/g)) {
    line++;
    const content = whole.split('#', 1)[0]!.replaceAll('\uFEFF', '').trim();
    carried += ` ${content.replace(/\\$/, '')}`;
    if (content.endsWith('\\')) continue;
    if (carried.trim() !== '') yield { line, words: carried.trim().split(/\s+/) };
    carried = '';
  }
}

export function coordinateOf({ line }: Row, word: string | undefined, rule: string = 'three numbers'): number {
  // Some exporters write the decimal comma of their locale.
  const value = Number(word?.replace(',', '.'));
  if (Number.isFinite(value) && Math.abs(value) < 1e100) return value;
  throw badMesh(
    `Line ${line}: a vertex is ${rule}, ${word === undefined ? 'and this has fewer' : `not ${quoted(word)}`}.`,
  );
}

export function wholeNumberOf({ line }: Row, word: string | undefined): number {
  if (/^[-+]?\d{1,9}$/.test(word ?? '')) return Number(word);
  throw badMesh(`Line ${line}: ${word === undefined ? 'it ends too soon' : `${quoted(word)} is not a whole number`}.`);
}

export function addFace({ faces }: Draft, { line }: Row, corners: readonly number[]): void {
  if (faces.push({ line, corners }) > MOST_CELLS)
    throw badMesh(`Line ${line}: a board has ${MOST_CELLS} cells at most, and this face is one more.`);
}
