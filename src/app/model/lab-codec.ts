import { InputError } from '../../base/errors.ts';
import { nameOf } from '../../geometry/board.ts';
import { MOST_INTENDED, MOST_TWINS } from '../../lab/problems/diagram.ts';
import { MATE_KINDS } from '../../lab/problems/mate-kinds.ts';
import {
  genreOf,
  isProofGame,
  makeStipulation,
  MOST_MOVES,
  parseStipulation,
  type Stipulation,
} from '../../lab/solver/stipulation.ts';
import { makeMaterial, parseMaterial } from '../../lab/tables/material.ts';
import { makePosition, makeSetup, parsePosition, parseSetup, startPosition } from '../../notation/position.ts';
import { parseCell } from '../../notation/tokens.ts';
import { Position } from '../../rules/position.ts';
import { firstDraft } from './editing.ts';
import {
  EXPERIMENTS,
  FIRST_MATERIAL,
  LAB_TOOLS,
  LONGEST_TITLE,
  usesDraft,
  whyNoTool,
  type LabScreen,
  type Particulars,
} from './lab-screen.ts';
import { readChoice, readWhole, writeChoice, type Params } from '../../base/params.ts';
import { makePlayed, parsePlayed } from './played.ts';
import type { Codec } from './posed.ts';
import { readSeeking, writeSeeking } from './seeking.ts';

const KINDS = ['mate', 'helpmate'] as const;
const MOST_GAMES = 1000;
const BETWEEN_TWINS = ';';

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

/** All but the stipulation. */
export const writeParticulars = ({ twins, intended, title }: Particulars): Params => ({
  twins: twins.join(BETWEEN_TWINS),
  intended: intended?.toString(),
  title,
});

export const labCodec: Codec<LabScreen> = {
  read(board, params) {
    const { game } = board;
    const asked = readChoice(params, 'tool', LAB_TOOLS);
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
      tool: writeChoice(tool, LAB_TOOLS),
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
