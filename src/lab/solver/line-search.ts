import { isInCheck } from '../../rules/core/attacks.ts';
import { pieceCode } from '../../rules/core/codes.ts';
import type { Position } from '../../rules/position.ts';
import { MateSearch } from './mate-search.ts';
import { Search } from './search.ts';
import { isProofGame, type Stipulation } from './stipulation.ts';

/** Calls `found` with each line of exactly this length, until it returns false. */
export function plainLines(
  start: Position,
  diagram: Position,
  stipulation: Stipulation,
  seconds: number,
  found: (line: number[]) => boolean,
  report: (share: number) => void,
): void {
  const { play, series, moves } = stipulation;
  const compelled = play !== 'help' && play !== 'direct';
  const contest = compelled ? new MateSearch(start, seconds, stipulation) : undefined;
  const search = contest ?? new Search(start, seconds, stipulation.goal);
  const { state } = search;
  const dead = new Set<string>();
  const line: number[] = [];
  let going = true;
  const isDiagram = (): boolean =>
    state.armySizes[0]! + state.armySizes[1]! === diagram.setup.pieces.size &&
    [...diagram.setup.pieces].every(([cell, piece]) => state.pieceOn(cell) === pieceCode(piece));
  const explore = (left: number): boolean => {
    if (left === 0) {
      const ends = isProofGame(stipulation)
        ? [[]].filter(isDiagram)
        : (!contest || contest.isDoomed(0) ? search.finishers(Infinity) : []).map((move) => [move]);
      for (const end of ends) going &&= found([...line, ...end]);
      return ends.length > 0;
    }
    const key = `${search.low} ${search.high} ${left}`;
    if (dead.has(key) || contest?.mustFinish()) return false;
    let any = false;
    search.legalMoves().forEach((move, index, all) => {
      if (!going) return;
      if (line.length === 0) report(index / all.length);
      line.push(move);
      search.push(move);
      if (!series || (left === 1 && play !== 'direct')) any = explore(left - 1) || any;
      else if (!isInCheck(state, state.turn)) {
        search.pass();
        any = explore(left - 1) || any;
        search.unpass();
      }
      search.pop(move);
      line.pop();
    });
    if (!any && left > 1 && dead.size < 2 ** 21) dead.add(key);
    return any;
  };
  explore(series ? moves - Number(play === 'direct') : 2 * moves - Number(!isProofGame(stipulation)));
}
