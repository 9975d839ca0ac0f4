import type { Game } from '../../games/definition.ts';
import { restipulated } from '../../lab/problems/diagram.ts';
import type { Stipulation } from '../../lab/solver/stipulation.ts';
import { makeMaterial, parseMaterial, type Material } from '../../lab/tables/material.ts';
import { materialToProbe } from '../../lab/tables/probe.ts';
import type { Position } from '../../rules/position.ts';
import type { Setup } from '../../rules/setup.ts';
import { firstDraft, fitted, looksSame } from './editing.ts';
import { labCodec } from './lab-codec.ts';
import { FIRST_MATERIAL, usesDraft, usesTable, whyNoTool, type LabScreen, type LabTool } from './lab-screen.ts';
import { lastShown, UNPLAYED, type Played } from './played.ts';
import type { Posed } from './posed.ts';

// The ways from one Lab screen to the next. The position on the board goes along.

/** The position that the table's tools show. */
function endgameShown({ tool, pattern, line, ending }: LabScreen): Setup | undefined {
  return tool === 'mates' ? pattern : (lastShown(line)?.after ?? ending)?.setup;
}

export function labSetup(lab: LabScreen): Setup | undefined {
  if (usesTable(lab.tool)) return endgameShown(lab);
  return (lab.tool === 'solve' ? lastShown(lab.solution)?.after.setup : undefined) ?? lab.draft ?? endgameShown(lab);
}

/** The position on the board, unless it is only what the Lab shows to everyone who comes. */
export function ownLabSetup(lab: LabScreen): Setup | undefined {
  const setup = labSetup(lab);
  const isUsual =
    setup === lab.draft
      ? !setup || looksSame(setup, firstDraft(lab.game))
      : (lab.tool === 'table' || lab.tool === 'more') &&
        makeMaterial(lab.material) === FIRST_MATERIAL &&
        lab.line.plies.length === 0;
  return isUsual ? undefined : setup;
}

const UNSOLVED = { solution: UNPLAYED, twin: undefined } as const;

export const withDraft = (lab: LabScreen, draft: Setup): LabScreen => ({ ...lab, ...UNSOLVED, draft });

/** Another position in the draft's place, which is not by the same author and has none of its twins. */
export const withAnother = (lab: LabScreen, draft: Setup): LabScreen => ({
  ...withDraft(lab, draft),
  twins: [],
  intended: undefined,
  title: '',
});

export const withStipulation = (lab: LabScreen, stipulation: Stipulation): LabScreen => ({
  ...withDraft(lab, restipulated(lab.draft!, lab.stipulation, stipulation)),
  stipulation,
});

export const withTwins = (lab: LabScreen, twins: readonly string[]): LabScreen => ({ ...lab, ...UNSOLVED, twins });

/** A twin on the board, after some moves. The diagram's number is 0. */
export const withTwinLine = (lab: LabScreen, number: number, line: Played): LabScreen => ({
  ...lab,
  ...UNSOLVED,
  ...(number === 0 ? { solution: line } : { twin: { number, line } }),
});

/** The editor, with a position that is nobody's problem yet. */
export const editorOf = ({ game, view }: Posed, draft: Setup): LabScreen => ({
  ...labCodec.read({ game, view }, { tool: 'edit' }),
  draft,
});

/** A problem, open in Solve. */
export const problemScreen = (board: Posed, draft: Setup, stipulation: Stipulation): LabScreen => ({
  ...editorOf(board, draft),
  tool: 'solve',
  posed: true,
  stipulation,
});

/** Another tool, with the draft as it is. */
export const withOwnDraft = (lab: LabScreen, tool: LabTool): LabScreen => ({
  ...lab,
  tool,
  lifted: undefined,
  twin: undefined,
  note: undefined,
});

export function withTool(lab: LabScreen, tool: LabTool): LabScreen {
  const next = withOwnDraft(lab, tool);
  if (!usesDraft(tool)) return next;
  const carried = usesTable(lab.tool) ? ownLabSetup(lab) : undefined;
  const draft = carried ?? lab.draft ?? endgameShown(lab) ?? firstDraft(lab.game);
  const isSame = lab.draft !== undefined && looksSame(draft, lab.draft);
  return { ...(isSame ? next : withAnother(next, draft)), posed: tool === 'solve' || (isSame && lab.posed) };
}

const NO_ENDGAME = { ending: undefined, line: UNPLAYED, lifted: undefined, pattern: undefined } as const;

export const withEnding = (lab: LabScreen, ending: Position): LabScreen => ({ ...lab, ...NO_ENDGAME, ending });

export const withMaterial = (lab: LabScreen, material: Material): LabScreen => ({
  ...lab,
  ...NO_ENDGAME,
  material,
  note: undefined,
});

/** Positions that were legal under the old rules may not be under these. */
export function withRules(lab: LabScreen, game: Game): LabScreen {
  if (game === lab.game) return lab;
  const hasMaterial = lab.material.every(({ kind }) => game.kinds.includes(kind));
  const tool = whyNoTool(game, lab.tool) ? 'edit' : lab.tool;
  return {
    ...lab,
    ...NO_ENDGAME,
    game,
    tool,
    material: hasMaterial ? lab.material : parseMaterial(game, FIRST_MATERIAL),
    draft: lab.draft ? fitted(game, lab.draft) : usesDraft(tool) ? firstDraft(game) : undefined,
    ...UNSOLVED,
  };
}

/** The draft in its table. Throws an `InputError` if it can have none. */
export const lookedUp = (lab: LabScreen, ending: Position): LabScreen => ({
  ...lab,
  ...NO_ENDGAME,
  tool: 'moves',
  material: materialToProbe(ending.setup),
  ending,
});
