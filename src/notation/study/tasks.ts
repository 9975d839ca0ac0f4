import { isLike, type Placement } from '../../rules/pieces.ts';
import { moveWith, type Move, type Position } from '../../rules/position.ts';
import { playerName } from '../../rules/rules.ts';
import { entriesTo, isPass, positionAt } from '../record.ts';
import { answerTo, isSamePlace, setupOfStep, stepsOf } from './steps.ts';
import { isGame, type Chapter, type Step } from './study.ts';

/** What a step asks for. That follows from how the next step differs: by a move, a piece put elsewhere, or marked cells. */
export interface Task {
  readonly ask: string;
  readonly answer: Step | undefined;
  readonly move?: Move | undefined;
  /** Any of them will do. With none, and no move, it is a question only to think about. */
  readonly cells: readonly number[];
}

/** The one piece that stands elsewhere in a second placement, if nothing else differs but what it has taken. */
export function shiftBetween(before: Placement, after: Placement): { from: number; to: number } | undefined {
  const isSame = (from: number, to: number): boolean => isLike(before.get(from), after.get(to)!);
  const [from, ...emptied] = [...before.keys()].filter((cell) => !after.has(cell));
  const [to, ...filled] = [...after.keys()].filter((cell) => !isSame(cell, cell));
  const isOne = from !== undefined && to !== undefined && emptied.length + filled.length === 0;
  return isOne && isSame(from, to) ? { from, to } : undefined;
}

function cellsOfAnswer(chapter: Chapter, step: Step, answer: Step): number[] {
  const { cells } = chapter.game.board;
  const shift = shiftBetween(setupOfStep(chapter, step).pieces, setupOfStep(chapter, answer).pieces);
  if (shift && step.show?.['accept'] === 'shape')
    return cells.filter(({ sides }) => sides === cells[shift.to]?.sides).map(({ index }) => index);
  const marked = ({ drawings }: Step): number[] => drawings.flatMap(({ from, to }) => (from === to ? to : []));
  return shift ? [shift.to] : marked(answer).filter((cell) => !marked(step).includes(cell));
}

export function taskAt(chapter: Chapter, index: number): Task | undefined {
  const [step, answer] = [stepsOf(chapter)[index]!, answerTo(chapter, index)];
  if (step.task === undefined) return undefined;
  if (answer && isSamePlace(step.path, answer.path)) {
    const cells = cellsOfAnswer(chapter, step, answer);
    return { ask: step.task || (cells.length > 0 ? 'Find the cell.' : 'What comes next?'), answer, cells };
  }
  const isMove = answer && isGame(chapter) && !chapter.game.traits.simultaneous;
  const recorded = isMove ? entriesTo(chapter.line, answer.path).at(-1)!.move : undefined;
  const move = isMove && !isPass(recorded!) ? moveWith(positionAt(chapter, step.path), recorded!.code) : undefined;
  const usual = move ? `Find ${playerName(chapter.game, move.piece.player)}’s move.` : 'What comes next?';
  return { ask: step.task || usual, answer, move, cells: [] };
}

/** Where the answer mates, any mate will do. */
export const solves = (position: Position, answer: Move, move: Move): boolean =>
  move.code === answer.code || (position.play(answer).isCheckmate && position.play(move).isCheckmate);
