import { attempt } from '../../base/attempt.ts';
import { range } from '../../base/numbers.ts';
import { quoted } from '../../base/words.ts';
import { badMesh, MOST_CORNERS } from '../../games/meshes/check.ts';
import { scale, type Vec3 } from '../../geometry/vector.ts';
import { addFace, coordinateOf, rowsOf, wholeNumberOf, type Draft, type Row } from './draft.ts';

/** The letters before OFF add to each vertex: texture, colour, a normal, a divisor, and a stated dimension. */
const KEYWORD = /^(?<extras>(?:ST|C|N)*)(?<divided>4?)(?<sized>n?)OFF/;
const EXTRA_NUMBERS: Readonly<Record<string, number>> = { T: 2, C: 4, N: 3 };
const LONGEST_COLOUR = 4;
const COUNTS = 'its counts of vertices and faces';

/**
 * A file's words, one at a time. OFF lets lines break anywhere, but many programs write an item to
 * a line and add to it or leave off what they please, and such a file must be read `byLine`.
 */
class Words {
  row: Row = { line: 1, words: [] };
  readonly #rows: Generator<Row, undefined>;
  readonly #byLine: boolean;
  #coming: Row | undefined;
  #used = 0;

  constructor(text: string, byLine: boolean) {
    this.#rows = rowsOf(text);
    this.#coming = this.#rows.next().value;
    this.#byLine = byLine;
  }

  /** Goes to the first word of the next item, and returns it without using it. */
  begin(item: string): string {
    if (this.#used >= this.row.words.length) {
      if (!this.#coming) throw badMesh(`The file ends before ${item}.`);
      [this.row, this.#coming, this.#used] = [this.#coming, this.#rows.next().value, 0];
    }
    return this.row.words[this.#used]!;
  }

  /** Uses only the start of the word that was begun, since a keyword may run into the first count. */
  cut(letters: number): void {
    const rest = this.row.words[this.#used]!.slice(letters);
    if (rest === '') this.#used++;
    else this.row = { ...this.row, words: this.row.words.with(this.#used, rest) };
  }

  take(item: string): string | undefined {
    if (!this.#byLine) this.begin(item);
    return this.row.words[this.#used++];
  }

  wholeNumber(item: string): number {
    const word = this.take(item);
    return wholeNumberOf(this.row, word);
  }

  /** Passes over the numbers that end an item. */
  skip(count: number, item: string): void {
    if (this.#byLine) this.#used = Infinity;
    else for (let taken = 0; taken < count; taken++) this.take(item);
  }

  /** A face's colour runs to the end of its line. What is too long for one, or is all that is left, is the next face. */
  skipColour(): void {
    if (this.#byLine || (this.#coming && this.row.words.length - this.#used <= LONGEST_COLOUR)) this.#used = Infinity;
  }
}

/** What each vertex holds beyond its three coordinates. */
interface Layout {
  readonly divided: boolean;
  readonly extras: number;
}

function readKeyword(words: Words): Layout {
  const first = words.begin(COUNTS);
  const keyword = KEYWORD.exec(first) ?? KEYWORD.exec(first.toUpperCase());
  if (!keyword && !/^[-+]?\d/.test(first))
    throw badMesh(`Line ${words.row.line}: an OFF file begins with "OFF" or its counts, not ${quoted(first)}.`);
  const { extras = '', divided, sized } = keyword?.groups ?? {};
  words.cut(keyword?.[0].length ?? 0);
  if (/^BINARY/i.test(words.begin(COUNTS))) throw badMesh('Binary OFF is not read. Save the mesh as text.');
  const dimensions = sized ? words.wholeNumber(COUNTS) : 3;
  if (dimensions !== 3)
    throw badMesh(`Line ${words.row.line}: a board has 3 dimensions, and this mesh has ${dimensions}.`);
  return {
    divided: Boolean(divided),
    extras: Array.from(extras).reduce((count, letter) => count + (EXTRA_NUMBERS[letter] ?? 0), 0),
  };
}

function readVertex(words: Words, { divided, extras }: Layout, item: string): Vec3 {
  words.begin(item);
  const [x, y, z, divisor = 1] = range(divided ? 4 : 3).map(() => {
    const word = words.take(item);
    return coordinateOf(words.row, word, divided ? 'four numbers' : undefined);
  });
  if (Math.abs(divisor) < 1e-30)
    throw badMesh(`Line ${words.row.line}: a vertex’s fourth number divides the others, so it cannot be 0.`);
  words.skip(extras, item);
  return scale([x!, y!, z!], 1 / divisor);
}

function read(words: Words): Draft {
  const layout = readKeyword(words);
  words.begin(COUNTS);
  const [vertices, faces] = [words.wholeNumber(COUNTS), words.wholeNumber(COUNTS)];
  words.skip(1, COUNTS);

  const draft: Draft = { vertices: [], faces: [] };
  for (let count = 1; count <= vertices; count++)
    draft.vertices.push(readVertex(words, layout, `vertex ${count} of ${vertices}`));
  for (let count = 1; count <= faces; count++) {
    const item = `face ${count} of ${faces}`;
    words.begin(item);
    const [sides, row] = [words.wholeNumber(item), words.row];
    if (sides < 1 || sides >= MOST_CORNERS)
      throw badMesh(`Line ${row.line}: a face has from 3 to ${MOST_CORNERS - 1} corners, and this has ${sides}.`);
    const corners = range(sides).map(() => words.wholeNumber(item));
    words.skipColour();
    // Antiprism colours vertices and edges by listing them as faces with one or two corners.
    if (sides > 2) addFace(draft, row, corners);
  }
  return draft;
}

/**
 * The ways in which a file can be read: by lines, freely, or both. If there is none, the fault is
 * reported by lines, since read freely a missing number shows only further on.
 */
export function readOff(text: string): Draft[] {
  const readings = [true, false].map((byLine) => attempt(() => read(new Words(text, byLine))));
  const drafts = readings.flatMap(({ value }) => value ?? []);
  if (drafts.length === 0) throw badMesh(readings[0]!.fault!);
  return drafts;
}
