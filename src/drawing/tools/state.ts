import { readChoice, readItem, writeChoice, type Params } from '../../base/params.ts';
import type { Game } from '../../games/definition.ts';
import { nameOf } from '../../geometry/board.ts';
import type { Line } from '../../geometry/lines.ts';
import { parseCell } from '../../notation/tokens.ts';
import type { Lines } from '../../rules/movement.ts';
import type { Placement } from '../../rules/pieces.ts';
import type { View } from '../view.ts';

const TOOLS = ['moves', 'lines', 'reach', 'shape'] as const;
const FAMILIES = ['rook', 'bishop'] as const;
const MEASURES = ['commands', 'misses', 'power', 'distance', 'between'] as const;

export type Tool = (typeof TOOLS)[number];
export type Measure = (typeof MEASURES)[number];

/** What is chosen in Explore's tools. A link and a study's step keep it as the same params. */
interface ToolChoices {
  /** The cell of the piece whose moves are shown. There always is one. */
  readonly active: number;
  /** The other pieces' moves are shown too. */
  readonly together: boolean;
  readonly tool: Tool;
  /** Whose lines the Lines tool lists. */
  readonly family: keyof Lines;
  /** The line picked out from the others. */
  readonly line: Line | undefined;
  /** What the Reach tool shows. */
  readonly measure: Measure;
  /** The second of two cells being compared; the first is the active one. */
  readonly goal: number | undefined;
}

/** All that a tool draws from. */
export interface ToolState extends ToolChoices {
  readonly game: Game;
  readonly view: View;
  readonly pieces: Placement;
}

const allLines = ({ lines }: Game): Line[] => [...lines.rook, ...lines.bishop];

/** Unless a piece's cell is named, the first piece is the active one. Throws an `InputError` if a param is wrong. */
export function readTools(game: Game, pieces: Placement, params: Params): ToolChoices {
  const [named = -1, goal] = [params['cell'], params['goal']].map((name) =>
    name ? parseCell(game.board, name) : undefined,
  );
  return {
    active: pieces.has(named) ? named : [...pieces.keys()][0]!,
    together: params['together'] === 'on',
    tool: readChoice(params, 'tool', TOOLS),
    family: readChoice(params, 'family', FAMILIES),
    line: readItem(params, 'line', allLines(game)),
    measure: readChoice(params, 'measure', MEASURES),
    goal,
  };
}

export const writeTools = ({
  game,
  pieces,
  active,
  together,
  tool,
  family,
  line,
  measure,
  goal,
}: ToolState): Params => ({
  cell: pieces.size > 1 ? nameOf(game.board, active) : undefined,
  together: together ? 'on' : undefined,
  tool: writeChoice(tool, TOOLS),
  family: writeChoice(family, FAMILIES),
  line: line && `${allLines(game).indexOf(line) + 1}`,
  measure: writeChoice(measure, MEASURES),
  goal: goal === undefined ? undefined : nameOf(game.board, goal),
});
