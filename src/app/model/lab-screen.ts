import type { MateKind } from '../../lab/problems/mate-kinds.ts';
import { whyNoSolver, whyNoTables } from '../../lab/requirements.ts';
import type { Stipulation } from '../../lab/solver/stipulation.ts';
import type { Material } from '../../lab/tables/material.ts';
import { CASTLER_KIND, KING_KIND } from '../../rules/pieces.ts';
import type { Position } from '../../rules/position.ts';
import type { Rules } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Played } from './played.ts';
import type { Posed } from './posed.ts';
import type { Seeking } from './seeking.ts';
import { inScreenWords } from './variants.ts';

export const LAB_TOOLS = ['table', 'moves', 'mates', 'edit', 'solve', 'more'] as const;
export const EXPERIMENTS = ['none', 'find', 'grid', 'endings', 'claims', 'game-claims', 'playtest', 'raid'] as const;
export const LONGEST_TITLE = 300;
export const FIRST_MATERIAL: string = `${KING_KIND}${CASTLER_KIND}v${KING_KIND}`;

export type LabTool = (typeof LAB_TOOLS)[number];
export type Experiment = (typeof EXPERIMENTS)[number];

/** An endgame being studied in its table. */
interface Endgame {
  readonly material: Material;
  /** The position being studied. Until its table is ready, there may be none. */
  readonly ending: Position | undefined;
  readonly line: Played;
  /** The cell of the piece lifted from the position on the board. */
  readonly lifted: number | undefined;
  /** The table answers each move made by hand. */
  readonly replies: boolean;
  /** The shares leave out positions with a capture at once. */
  readonly quiet: boolean;
  /** The mate that is open among the patterns. */
  readonly pattern: Setup | undefined;
  /** Only mates with the king on a cell of this many sides are listed. */
  readonly sides: number | undefined;
  /** Only mates of this name are. */
  readonly named: MateKind | undefined;
}

/** What is printed over and under a problem's diagram. */
export interface Particulars {
  readonly stipulation: Stipulation;
  /** The changes that make each twin. They need not suit the draft. */
  readonly twins: readonly string[];
  /** How many solutions are meant, if that has been said. */
  readonly intended: number | undefined;
  /** Its author and source. */
  readonly title: string;
}

/** A position being set up or solved. It is what gets saved. */
interface Problem extends Particulars {
  /** It need not be valid. Edit and Solve always have one. */
  readonly draft: Setup | undefined;
  /** It has been put to the solver, so it is a problem and not just a position. */
  readonly posed: boolean;
  readonly solution: Played;
  /** The twin that Solve has on the board, from 1. Its line is text until that tool has made its position. */
  readonly twin: { readonly number: number; readonly line: Played | string } | undefined;
}

interface Experimenting {
  readonly experiment: Experiment;
  /** How many games to play, if not the usual number. */
  readonly games: number | undefined;
  /** A playtest starts from the draft, and not the array. */
  readonly fromDraft: boolean;
  readonly seeking: Seeking;
}

export interface LabScreen extends Posed, Endgame, Problem, Experimenting {
  readonly mode: 'lab';
  readonly tool: LabTool;
}

export const usesTable = (tool: LabTool): boolean => tool === 'table' || tool === 'moves' || tool === 'mates';

export const usesDraft = (tool: LabTool): boolean => tool === 'edit' || tool === 'solve';

/** Why a tool would not be exact in a game, if it would not. */
export const whyNoTool = (rules: Rules, tool: LabTool): string | undefined =>
  usesTable(tool) ? whyNoTables(rules) : tool === 'solve' ? whyNoSolver(rules) : undefined;

/** A reason that stops both the tables and the solver is given once. */
export function whyToolsAreMissing(rules: Rules): string {
  const [tables = '', solver = ''] = [whyNoTables(rules), whyNoSolver(rules)];
  const isShared = tables.replace(/^\w+/, '') === solver.replace(/^\w+/, '');
  return inScreenWords(isShared ? tables.replace(' ', ' and the solver ') : `${tables} ${solver}`.trim());
}

export const particularsOf = ({ stipulation, twins, intended, title }: Particulars): Particulars => ({
  stipulation,
  twins,
  intended,
  title,
});
