import type { Params } from '../params.ts';

interface StepBase {
  readonly title: string;
  /** A name in braces, such as `{reach}`, stands for a figure computed from the board: see `facts.ts`. */
  readonly text: string;
  readonly game: string;
  /** The options, position, tool and view, as an address has them. */
  readonly params?: Params;
}

export interface Task {
  readonly ask: string;
  /** What is said once it is done. */
  readonly praise: string;
  /** A cell or a move that does it, for "Show me". */
  readonly answer: string;
}

/** A step in which the pieces can be put anywhere. Its task is done when the piece stands on a cell of the answer's shape. */
export interface LookStep extends StepBase {
  readonly task?: Task;
  /** The game's rule options can be switched. */
  readonly offersOptions?: boolean;
}

/** A step in which one legal move is to be found: any mate if the answer mates, and otherwise the answer itself. */
export interface PuzzleStep extends StepBase {
  readonly puzzle: Task;
}

/** A step that builds a table, gives its verdict, and lets the user play against it. */
export interface EndingStep extends StepBase {
  readonly material: string;
}

export type Step = LookStep | PuzzleStep | EndingStep;

export interface Tour {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** The game that it ends by playing. */
  readonly game: string;
  readonly steps: readonly Step[];
}
