import { groupBy } from '../../base/collections.ts';
import { capitalised, listed } from '../../base/words.ts';
import { nameOf } from '../../geometry/board.ts';
import { controlOf, siegesOf } from '../../lab/tactics/attackers.ts';
import { pinsOn } from '../../lab/tactics/pins.ts';
import { warningFor } from '../../lab/tactics/reasons.ts';
import type { Attack } from '../../rules/inspect.ts';
import type { Placement } from '../../rules/pieces.ts';
import type { Move, Position } from '../../rules/position.ts';
import { pathOf } from '../../rules/routes.ts';
import { pieceName, playerName, type Rules } from '../../rules/rules.ts';
import { MARK_STYLES } from '../../drawing/marks.ts';
import { DANGER, SUGGESTION } from '../../drawing/palette.ts';
import type { Trail } from '../../drawing/picture.ts';
import type { Layer } from '../../drawing/pieces.ts';
import type { Insight } from '../../drawing/pointing.ts';

/** Beyond this many, the rest of a side's pieces are only counted. */
const MOST_NAMED = 3;

const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.flatMap((part) => (part ? capitalised(part).replace(/\.?$/, '.') : [])).join(' ');

/** "Black’s rook on a5 and pinned knight on c3" */
function namesOf(rules: Rules, pieces: Placement, attacks: readonly Attack[], withOwner: boolean): string {
  const sides = [...groupBy(attacks, ({ from }) => pieces.get(from)!.player)].map(([player, own]) => {
    const pins = pinsOn(rules, pieces, player);
    const names = own.map(({ from, route }) => {
      const pin = pins.find(({ cell }) => cell === from);
      const isHeld = pin && pin.from !== route.to && !pin.route.via.includes(route.to);
      return `${isHeld ? 'pinned ' : ''}${pieceName(rules, pieces.get(from)!.kind)} on ${nameOf(rules.board, from)}`;
    });
    const shown =
      names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`] : names;
    return `${withOwner ? `${playerName(rules, player)}’s` : 'the'} ${listed(shown)}`;
  });
  return sides.join(', and by ');
}

/**
 * Who attacks and defends a cell, and by which routes. An attack ends in an arrow and a defence in a bar, and the
 * viewer's own are green. An empty cell is taken to be the viewer's.
 */
function contestInsight(rules: Rules, pieces: Placement, cell: number, viewer: number): Insight {
  const contest = controlOf(rules, pieces, cell);
  const isOwn = ({ from }: Attack): boolean => pieces.get(from)!.player === viewer;
  const isEmpty = !pieces.has(cell);
  const attackers = contest.attackers.filter((attack) => !isEmpty || !isOwn(attack));
  const defenders = isEmpty ? contest.attackers.filter(isOwn) : contest.defenders;
  const trail = (attack: Attack, end: Trail['end']): Trail => ({
    ...pathOf(attack.from, attack.route),
    colour: isOwn(attack) ? SUGGESTION : DANGER,
    weight: 'plain',
    end,
    meetsPiece: !isEmpty,
  });

  const siege = siegesOf(rules, pieces).find((besieged) => besieged.cell === cell);
  const facts = [
    attackers.length > 0 ? `attacked by ${namesOf(rules, pieces, attackers, true)}` : 'not attacked',
    defenders.length > 0
      ? `${isEmpty ? 'covered' : 'defended'} by ${namesOf(rules, pieces, defenders, isEmpty)}`
      : !isEmpty && contest.defensible && 'not defended',
    siege?.players.length === 1 && 'it can be taken only while both other colours attack it',
  ];
  return {
    trails: [...defenders.map((attack) => trail(attack, 'bar')), ...attackers.map((attack) => trail(attack, 'arrow'))],
    note: sentences(...facts),
  };
}

/** Who is pointing, and what they are being shown already. */
export interface Onlooker {
  readonly viewer: number;
  /** The cell of the piece chosen, and the words for its route to the cell pointed at. */
  readonly chosen?: number | undefined;
  readonly route?: string | undefined;
  /** The marks of the threats, if they are switched on. */
  readonly threats?: Layer | undefined;
}

/** A cell that the chosen piece can go to, judged with it standing there. */
function landingInsight(position: Position, move: Move, { viewer, route, threats }: Onlooker): Insight {
  const warning = threats && move.piece.player === viewer ? warningFor(position, move) : undefined;
  if (move.exchange) return { note: sentences(warning ?? route) };
  const { trails = [], note } = contestInsight(position.rules, position.play(move).setup.pieces, move.to, viewer);
  // The move's own route is drawn too, so the defenders are left to the words.
  const attacks = trails.filter(({ end }) => end === 'arrow');
  return { trails: attacks, note: sentences(warning ?? route, attacks.length > 0 && note) };
}

/** All that pointing at a cell tells of a game. While a piece is chosen, only its own moves get routes. */
export function pointedInsight(position: Position, cell: number, onlooker: Onlooker): Insight {
  const { viewer, chosen, route, threats } = onlooker;
  const move = position.moves.find(({ from, to }) => from === chosen && to === cell);
  if (move && !position.rules.traits.simultaneous) return landingInsight(position, move, onlooker);
  const { trails = [], note } = contestInsight(position.rules, position.setup.pieces, cell, viewer);
  if (chosen !== undefined) return { note: sentences(route ?? note) };
  // The words stand in for the key, which a phone keeps out of sight. Colours that attack are named already.
  const marks = threats?.marks?.filter((mark) => mark.cell === cell && !mark.colour) ?? [];
  return { trails, note: sentences(listed(marks.map(({ kind }) => MARK_STYLES[kind].meaning!)), note) };
}
