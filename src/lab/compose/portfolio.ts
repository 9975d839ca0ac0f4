import { destinationOf, originOf } from '../../rules/core/codes.ts';
import { kingOf } from '../../rules/inspect.ts';
import type { Piece } from '../../rules/pieces.ts';
import type { Rules } from '../../rules/rules.ts';
import { symmetriesOf } from '../../rules/symmetry.ts';
import type { Composition } from './appraisal.ts';
import { MOST_PROBLEMS } from './brief.ts';
import type { Setting } from './examiner.ts';
import { isGrave } from './merits.ts';

const isSame = (a: Piece | undefined, b: Piece): boolean => a?.kind === b.kind && a.player === b.player;

/** Which pieces do what, wherever they stand. */
const schemeOf = ({ lines }: Composition): string =>
  lines
    .map((line) => line.map((san) => san.replaceAll(/[^A-WZx+#]/g, '')).join())
    .toSorted()
    .join(' ');

/** The pieces once the first move is made. */
function afterKey({ setup: { pieces }, key }: Composition): Map<number, Piece> {
  const after = new Map(pieces);
  after.delete(originOf(key));
  return after.set(destinationOf(key), pieces.get(originOf(key))!);
}

/** What is asked of a problem before its score counts: no grave flaw, and after that, all the material. The least is best. */
const classOf = ({ merits, isWhole }: Composition): number => 2 * Number(merits.some(isGrave)) + Number(!isWhole);

const byScore = (a: Composition, b: Composition): number => b.score - a.score;

const byPreference = (a: Composition, b: Composition): number => classOf(a) - classOf(b) || byScore(a, b);

/** The best problems so far, of which no two are versions of one. */
export class Portfolio {
  readonly #rules: Rules;
  readonly #victim: number;
  /** The most preferred first. */
  #entries: readonly { readonly problem: Composition; readonly setting: Setting }[] = [];

  constructor(rules: Rules, victim: number) {
    this.#rules = rules;
    this.#victim = victim;
  }

  /** Those to be shown, the highest score first. */
  best(count: number): Composition[] {
    return this.#entries
      .slice(0, count)
      .map(({ problem }) => problem)
      .toSorted(byScore);
  }

  settings(count: number): Setting[] {
    return this.#entries.slice(0, count).map(({ setting }) => setting);
  }

  /** Among those to be shown, from 0 to 3. Undefined while there are too few. */
  poorestClass(count: number): number | undefined {
    const last = this.#entries[count - 1];
    return last && classOf(last.problem);
  }

  /** Takes a problem in place of its poorer versions, unless there is one as good. */
  offer(problem: Composition, setting: Setting): void {
    const versions = this.#entries.filter((other) => this.#areVersions(problem, other.problem));
    if (versions.some((other) => byPreference(other.problem, problem) <= 0)) return;
    this.#entries = [...this.#entries.filter((other) => !versions.includes(other)), { problem, setting }]
      .toSorted((a, b) => byPreference(a.problem, b.problem))
      .slice(0, 2 * MOST_PROBLEMS);
  }

  /** They have the same variations, or the board can be turned so that the king and most of the rest stand alike. */
  #areVersions(a: Composition, b: Composition): boolean {
    if (a.lines.length > 1 && schemeOf(a) === schemeOf(b)) return true;
    const [these, those] = [afterKey(a), afterKey(b)];
    const [king, other] = [kingOf(these, this.#victim), kingOf(those, this.#victim)];
    const enough = Math.max(3, Math.floor(Math.min(these.size, those.size) / 2) + 1);
    return symmetriesOf(this.#rules).some(
      (cells) =>
        (king === undefined || cells[king] === other) &&
        [...these].filter(([cell, piece]) => isSame(those.get(cells[cell]!), piece)).length >=
          Math.min(enough, these.size),
    );
  }
}
