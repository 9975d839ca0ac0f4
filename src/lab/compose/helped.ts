import { range } from '../../base/numbers.ts';
import type { Game } from '../../games/definition.ts';
import { destinationOf, originOf } from '../../rules/core/codes.ts';
import type { Placement } from '../../rules/pieces.ts';
import { Position } from '../../rules/position.ts';
import { setupOf } from '../../rules/setup.ts';
import type { MateSearch } from '../solver/mate-search.ts';
import { findSolutions, type Solutions } from '../solver/solutions.ts';
import { usualBeginner, victimOf, type Stipulation } from '../solver/stipulation.ts';
import { AUTHOR, Examiner, OPPONENT, yieldFor, type Content, type Setting, type Yield } from './examiner.ts';
import { merits, type Merit } from './merits.ts';
import { shortfallOf } from './shortfall.ts';

/** Who makes each move, up to the author's last. */
function moversOf({ play, series, moves }: Stipulation): number[] {
  if (series) return play === 'help' ? [...range(moves).map(() => OPPONENT), AUTHOR] : range(moves).map(() => AUTHOR);
  const plies = 2 * moves - Number(play === 'helpself');
  return range(plies).map((ply) => ((plies - ply) % 2 === 1 ? AUTHOR : OPPONENT));
}

/** For problems whose solution is a whole line: help play and series. */
export class HelpedExaminer extends Examiner {
  readonly #game: Game;
  readonly #stipulation: Stipulation;
  readonly #search: MateSearch;
  #deadline = Infinity;

  /** The search judges the position after the author's last move. */
  constructor(game: Game, stipulation: Stipulation, search: MateSearch) {
    super(game, moversOf(stipulation), victimOf(stipulation, usualBeginner(stipulation)));
    this.#game = game;
    this.#stipulation = stipulation;
    this.#search = search;
  }

  allow(seconds: number): void {
    this.#search.allow(seconds);
    this.#deadline = Date.now() + 1000 * seconds;
  }

  shortfall(end: Placement, most: number): number {
    return shortfallOf(this.#search, end, this.victim, 0, most);
  }

  rivals(diagram: Placement, line: readonly number[], most: number): number {
    const { lines, complete } = this.#solutionsOf(diagram, most + 2);
    if (lines.length > most + 1) return lines.length - 1;
    const isMeant = lines.some(({ codes }) => line.every((move, ply) => codes[ply] === move));
    return complete && isMeant && lines.at(-1)!.length === this.#stipulation.moves ? lines.length - 1 : Infinity;
  }

  yieldOf(diagram: Placement): Yield | undefined {
    if (Date.now() > this.#deadline) return undefined;
    const { lines, complete } = this.#solutionsOf(diagram, 2);
    if (lines.some(({ length }) => length < this.#stipulation.moves)) return 'excess';
    return complete || lines.length > 1 ? yieldFor(lines.length) : undefined;
  }

  merits({ line }: Setting): Merit[] {
    const isFirstMove = (move: number, ply: number): boolean =>
      !line.slice(0, ply).some((earlier) => destinationOf(earlier) === originOf(move));
    const movers = line.filter(isFirstMove).length;
    const returns = line.some((move, ply) =>
      line.slice(0, ply).some((earlier) => originOf(earlier) === destinationOf(move)),
    );
    return merits(
      [2, 'Every move, and their order, is the only one that works'],
      movers > 2 && [movers - 2, `${movers} pieces move`],
      returns && [1, 'A piece goes to a cell that has been left'],
    );
  }

  content({ line }: Setting): Content {
    return { merits: [], lines: [line] };
  }

  /** The move that is compelled, where there is one. */
  onward(position: Position): number[] {
    return this.#search.standOn(position).finishers(1);
  }

  #solutionsOf(diagram: Placement, most: number): Solutions {
    const [game, stipulation] = [this.#game, this.#stipulation];
    const position = Position.from(game, setupOf(diagram, this.movers[0]));
    return findSolutions({ game, position, stipulation }, { most, seconds: (this.#deadline - Date.now()) / 1000 });
  }
}
