import { unique, uniqueBy } from '../../base/collections.ts';
import { capitalised, counted, listed } from '../../base/words.ts';
import type { Ply } from '../../notation/plies.ts';
import { checksOn, shortestTo } from '../../rules/inspect.ts';
import { Position } from '../../rules/position.ts';
import { pieceName, type Rules } from '../../rules/rules.ts';
import { setupOf, type Setup } from '../../rules/setup.ts';
import { legOf } from '../legs.ts';
import { twistOf, HOP } from '../lessons/twists.ts';
import { mateKinds, type MateKind } from '../problems/mate-kinds.ts';
import type { Leg } from '../reach.ts';
import { playLine } from '../solver/solutions.ts';
import type { Material } from '../tables/material.ts';
import { leftOut } from './brief.ts';
import type { Examiner, Setting } from './examiner.ts';
import { economyMerits, merits, scoreOf, several, type Merit } from './merits.ts';

/** A sound problem with no idle piece. It is plain data, so a worker can send it. */
export interface Composition {
  readonly setup: Setup;
  /** The code of the first move. */
  readonly key: number;
  /** The solution in SAN: one line for each variation, each from the key. */
  readonly lines: readonly (readonly string[])[];
  readonly score: number;
  /** The greatest first. */
  readonly merits: readonly Merit[];
  /** It uses all the material. */
  readonly isWhole: boolean;
}

const MOST_MODELS = 3;
/** A map's edge is no part of the board's shape. */
const LEAST_TWIST = 2.5;

/** How a piece's way uses the shape of the board, as what follows "goes". */
function shapeOf(rules: Rules, { pieces }: Setup, leg: Leg): string | undefined {
  const { from, route } = leg;
  if (route.to === from) return 'right round the board';
  const shortest = shortestTo(rules.routes(pieces.get(from)!, from), route.to)!;
  if (route.line?.closed && shortest.line === route.line && shortest.via.length < route.via.length)
    return 'the long way round';
  const twist = twistOf(rules.board, leg);
  return twist && twist !== HOP && twist.weight >= LEAST_TWIST ? twist.words : undefined;
}

function shapeMerits(start: Position, lines: readonly Ply[][], victim: number): Merit[] {
  const { rules } = start;
  // Otherwise a move need not be by any of the piece's own routes.
  if (!rules.traits.plainMoves) return [];
  const waysOf = (line: readonly Ply[]): (string | undefined)[] =>
    line.map(({ move, after }) =>
      move.castling ? undefined : shapeOf(rules, after.previous!.setup, legOf(after.previous!, move)),
    );
  const checkOf = (line: readonly Ply[]): (string | undefined)[] => {
    const { setup } = line.at(-1)!.after;
    const checks = checksOn(rules, setup.pieces, victim).toSorted((a, b) => a.route.via.length - b.route.via.length);
    return uniqueBy(checks, ({ from }) => from).map((check) => shapeOf(rules, setup, check));
  };
  const [key] = waysOf(lines[0]!);
  const later = unique(lines.flatMap((line) => [...waysOf(line).slice(1), ...checkOf(line)])).filter(
    (way) => way !== undefined,
  );
  return merits(
    key !== undefined && [1.5, `The first move goes ${key}`],
    later.length > 0 && [Math.min(later.length, 2), `Moves or checks in the play go ${listed(later)}`],
  );
}

function mateMerits(rules: Rules, lines: readonly Ply[][], victim: number): Merit[] {
  const mates = lines
    .map((line) => line.at(-1)!.after)
    .filter((end) => end.isCheckmate && end.isInCheck(victim))
    .map(({ setup }) => mateKinds(rules, { ...setup, turn: victim }));
  const modelMates = mates.filter((kinds) => kinds.includes('model'));
  const countOf = (kind: MateKind): number => modelMates.filter((kinds) => kinds.includes(kind)).length;
  const [models, ideals, mirrors] = [modelMates.length, countOf('ideal'), countOf('mirror')];
  return merits(
    models > 0 && [2 * Math.min(models, MOST_MODELS), capitalised(several(models, 'model mate'))],
    ideals > 0 && [
      1,
      `${ideals === 1 ? 'An ideal mate' : counted(ideals, 'ideal mate')}, with every piece taking part`,
    ],
    mirrors > 0 && [0.5, `${capitalised(several(mirrors, 'mirror mate'))}, with nothing beside the king`],
  );
}

/** A sound setting with all its merits. */
export function appraise(examiner: Examiner, setting: Setting, material: Material): Composition {
  const { rules, movers, victim } = examiner;
  const start = Position.from(rules, setupOf(setting.diagram, movers[0]));
  const content = examiner.content(setting);
  const lines = content.lines.map((codes) =>
    playLine(start, [...codes, ...examiner.onward(playLine(start, codes).at(-1)!.after, codes.length)]),
  );
  const unused = leftOut(material, setting.diagram.values()).map(
    ({ kind, player }) => `a ${rules.players[player]} ${pieceName(rules, kind)}`,
  );
  const all = [
    ...examiner.merits(setting),
    ...content.merits,
    ...mateMerits(rules, lines, victim),
    ...shapeMerits(start, lines, victim),
    ...economyMerits(setting.diagram.size),
    ...merits([-unused.length, `It does without ${listed(unused)}`]),
  ];
  return {
    setup: start.setup,
    key: setting.line[0]!,
    lines: lines.map((line) => line.map(({ san }) => san)),
    score: scoreOf(all),
    merits: all.toSorted((a, b) => b.points - a.points),
    isWhole: unused.length === 0,
  };
}
