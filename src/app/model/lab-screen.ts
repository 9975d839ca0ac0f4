import { InputError } from '../../base/errors.ts';
import { nameOf } from '../../geometry/board.ts';
import { whyNoSolver, whyNoTables } from '../../lab/duel.ts';
import { MOST_INTENDED, MOST_TWINS } from '../../lab/problems/diagram.ts';
import { MATE_KINDS, type MateKind } from '../../lab/problems/mate-kinds.ts';
import {
  genreOf,
  isProofGame,
  makeStipulation,
  MOST_MOVES,
  parseStipulation,
  type Stipulation,
} from '../../lab/solver/stipulation.ts';
import { makeMaterial, parseMaterial, type Material } from '../../lab/tables/material.ts';
import { makePosition, makeSetup, parsePosition, parseSetup, startPosition } from '../../notation/position.ts';
import { parseCell } from '../../notation/tokens.ts';
import { CASTLER_KIND, KING_KIND } from '../../rules/pieces.ts';
import { Position } from '../../rules/position.ts';
import type { Rules } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import { firstDraft } from './editing.ts';
import { readChoice, readWhole, writeChoice, type Params } from '../../base/params.ts';
import { makePlayed, parsePlayed, type Played } from './played.ts';
import type { Codec, Posed } from './posed.ts';
import { readSeeking, writeSeeking, type Seeking } from './seeking.ts';
import { inScreenWords } from './variants.ts';

const TOOLS = ['table', 'moves', 'mates', 'edit', 'solve', 'more'] as const;
const EXPERIMENTS = ['none', 'find', 'grid', 'endings', 'claims', 'game-claims', 'playtest', 'raid'] as const;
const KINDS = ['mate', 'helpmate'] as const;
const MOST_GAMES = 1000;
export const LONGEST_TITLE = 300;
const BETWEEN_TWINS = ';';
export const FIRST_MATERIAL: string = `${KING_KIND}${CASTLER_KIND}v${KING_KIND}`;

export type LabTool = (typeof TOOLS)[number];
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

function readStipulation(params: Params): Stipulation {
  if (params['stipulation']) return parseStipulation(params['stipulation']);
  const play = readChoice(params, 'goal', KINDS) === 'mate' ? 'direct' : 'help';
  return { play, goal: 'mate', series: false, moves: readWhole(params, 'in', 1, MOST_MOVES) ?? 2 };
}

/** A mate or a helpmate in whole moves is written as the first release wrote it, so that it is the same document. */
function writeStipulation(stipulation: Stipulation): Params {
  const kind = KINDS.find((one) => one === genreOf(stipulation));
  return kind && Number.isInteger(stipulation.moves)
    ? { goal: writeChoice(kind, KINDS), in: `${stipulation.moves}` }
    : { stipulation: makeStipulation(stipulation) };
}

function readParticulars(params: Params): Particulars {
  const twins = (params['twins'] ?? '').split(BETWEEN_TWINS).flatMap((text) => text.trim() || []);
  if (twins.length > MOST_TWINS) throw new InputError('too-large', `It has more than ${MOST_TWINS} twins.`);
  return {
    stipulation: readStipulation(params),
    twins,
    intended: readWhole(params, 'intended', 1, MOST_INTENDED),
    title: (params['title'] ?? '').slice(0, LONGEST_TITLE),
  };
}

export const particularsOf = ({ stipulation, twins, intended, title }: Particulars): Particulars => ({
  stipulation,
  twins,
  intended,
  title,
});

/** All but the stipulation. */
export const writeParticulars = ({ twins, intended, title }: Particulars): Params => ({
  twins: twins.join(BETWEEN_TWINS),
  intended: intended?.toString(),
  title,
});

export const labCodec: Codec<LabScreen> = {
  read(board, params) {
    const { game } = board;
    const asked = readChoice(params, 'tool', TOOLS);
    const tool = whyNoTool(game, asked) ? 'edit' : asked;
    const ending = params['ending'] ? parsePosition(game, params['ending']) : undefined;
    const given = params['position'] ? parseSetup(game, params['position']) : undefined;
    const draft = given ?? (usesDraft(tool) ? firstDraft(game) : undefined);
    const [line, solution] = tool === 'solve' ? ['aside', 'moves'] : ['moves', 'aside'];
    const particulars = readParticulars(params);
    const twin = tool === 'solve' ? readWhole(params, 'twin', 1, particulars.twins.length) : undefined;
    const start = (): Position | undefined =>
      isProofGame(particulars.stipulation) ? startPosition(game) : draft && Position.from(game, draft);
    return {
      ...board,
      mode: 'lab',
      tool,
      material: parseMaterial(game, params['material'] ?? FIRST_MATERIAL),
      ending,
      line: parsePlayed(params[line], () => ending),
      lifted: params['lift'] ? parseCell(game.board, params['lift']) : undefined,
      replies: params['replies'] !== 'off',
      quiet: params['quiet'] === 'on',
      pattern: params['pattern'] ? parsePosition(game, params['pattern']).setup : undefined,
      sides: readWhole(params, 'sides', 3, game.board.cells.length),
      named: params['named'] ? readChoice(params, 'named', MATE_KINDS) : undefined,
      draft,
      ...particulars,
      posed: tool === 'solve' || params['posed'] === 'on',
      solution: parsePlayed(twin ? undefined : params[solution], start, true),
      twin: twin ? { number: twin, line: params[solution] ?? '' } : undefined,
      experiment: readChoice(params, 'experiment', EXPERIMENTS),
      games: params['games'] ? readWhole(params, 'games', 1, MOST_GAMES) : undefined,
      fromDraft: params['from'] === 'position',
      seeking: readSeeking(params),
    };
  },
  write(lab) {
    const { game, tool, ending, lifted, pattern, draft, twin } = lab;
    const [inUse, aside] = tool === 'solve' ? [twin?.line ?? lab.solution, lab.line] : [lab.line, lab.solution];
    return {
      tool: writeChoice(tool, TOOLS),
      experiment: writeChoice(lab.experiment, EXPERIMENTS),
      games: lab.games?.toString(),
      from: lab.fromDraft ? 'position' : undefined,
      ...writeSeeking(lab.seeking),
      material: makeMaterial(lab.material),
      ending: ending && makePosition(ending),
      lift: lifted === undefined ? undefined : nameOf(game.board, lifted),
      replies: lab.replies ? undefined : 'off',
      quiet: lab.quiet ? 'on' : undefined,
      pattern: pattern && makeSetup(game, pattern),
      sides: lab.sides?.toString(),
      named: lab.named,
      position: draft && makeSetup(game, draft),
      ...(draft && { ...writeStipulation(lab.stipulation), ...writeParticulars(lab) }),
      twin: twin?.number.toString(),
      posed: lab.posed && tool !== 'solve' ? 'on' : undefined,
      aside: makePlayed(aside),
      moves: typeof inUse === 'string' ? inUse : makePlayed(inUse),
    };
  },
};
