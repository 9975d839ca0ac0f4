import { nameOf } from '../../geometry/board.ts';
import { MOST_MOVES, type Stipulation } from '../../lab/solver/solve.ts';
import { makeMaterial, parseMaterial, type Material } from '../../lab/tables/material.ts';
import { makePlies, parsePlies, type Ply } from '../../notation/plies.ts';
import { makePosition, makeSetup, parsePosition, parseSetup } from '../../notation/position.ts';
import { parseCell } from '../../notation/tokens.ts';
import { Position } from '../../rules/position.ts';
import type { Setup } from '../../rules/setup.ts';
import { readChoice, readNumber, writeChoice } from './params.ts';
import type { Codec, Posed } from './posed.ts';

const TOOLS = ['table', 'moves', 'mates', 'edit', 'solve', 'more'] as const;
const EXPERIMENTS = ['none', 'grid', 'claims', 'playtest', 'raid'] as const;
const KINDS = ['mate', 'helpmate'] as const;
const FIRST_MATERIAL = 'KRvK';

export type Experiment = (typeof EXPERIMENTS)[number];

/** The Lab: an endgame being studied in its table, and a draft being edited or solved. */
export interface LabScreen extends Posed {
  readonly mode: 'lab';
  readonly tool: (typeof TOOLS)[number];
  readonly experiment: Experiment;
  readonly material: Material;
  /** The position being studied, if one has been chosen. */
  readonly ending: Position | undefined;
  /** The cell of the piece lifted from it. */
  readonly lifted: number | undefined;
  /** It need not be valid. */
  readonly draft: Setup | undefined;
  readonly stipulation: Stipulation;
  /** The moves played from the draft in the solver, and from the ending elsewhere. */
  readonly line: readonly Ply[];
}

export interface LabProps {
  readonly lab: LabScreen;
  readonly change: (changes: Partial<LabScreen>) => void;
}

export const labCodec: Codec<LabScreen> = {
  read(screen, params) {
    const { game } = screen;
    const tool = readChoice(params, 'tool', TOOLS);
    const ending = params['ending'] ? parsePosition(game, params['ending']) : undefined;
    const draft = params['position'] ? parseSetup(game, params['position']) : undefined;
    const start = params['moves'] && (tool === 'solve' ? draft && Position.from(game, draft) : ending);
    return {
      ...screen,
      mode: 'lab',
      tool,
      experiment: readChoice(params, 'experiment', EXPERIMENTS),
      material: parseMaterial(game, params['material'] ?? FIRST_MATERIAL),
      ending,
      lifted: params['lift'] ? parseCell(game.board, params['lift']) : undefined,
      draft,
      stipulation: {
        kind: readChoice(params, 'goal', KINDS),
        moves: Math.floor(readNumber(params, 'in', 1, MOST_MOVES) ?? 2),
      },
      line: start ? parsePlies(start, params['moves'] ?? '') : [],
    };
  },

  write: ({ game, tool, experiment, material, ending, lifted, draft, stipulation, line }) => ({
    tool: writeChoice(tool, TOOLS),
    experiment: writeChoice(experiment, EXPERIMENTS),
    material: makeMaterial(material),
    ending: ending && makePosition(ending),
    lift: lifted === undefined ? undefined : nameOf(game.board, lifted),
    position: draft && makeSetup(game, draft),
    goal: writeChoice(stipulation.kind, KINDS),
    in: draft && `${stipulation.moves}`,
    moves: makePlies(line),
  }),
};
