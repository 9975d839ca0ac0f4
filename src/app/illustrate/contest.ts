import { groupBy } from '../../base/collections.ts';
import { capitalised, listed } from '../../base/words.ts';
import { nameOf } from '../../geometry/board.ts';
import { contestOf, siegesOf } from '../../lab/tactics/attackers.ts';
import { pinsOn } from '../../lab/tactics/pins.ts';
import type { Attack } from '../../rules/inspect.ts';
import type { Placement } from '../../rules/pieces.ts';
import { pathOf } from '../../rules/routes.ts';
import { pieceName, type Rules } from '../../rules/rules.ts';
import { playerName } from '../../rules/validate.ts';
import { DANGER, SUGGESTION } from '../picture/palette.ts';
import type { Trail } from '../picture/picture.ts';
import type { Insight } from './pointing.ts';

/** Beyond this many, the rest of a side's pieces are only counted. */
const MOST_NAMED = 3;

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
export function contestInsight(rules: Rules, pieces: Placement, cell: number, viewer: number): Insight {
  const contest = contestOf(rules, pieces, cell);
  const isOwn = ({ from }: Attack): boolean => pieces.get(from)!.player === viewer;
  const isEmpty = !pieces.has(cell);
  const attackers = contest.attackers.filter((attack) => !isEmpty || !isOwn(attack));
  const defenders = isEmpty ? contest.attackers.filter(isOwn) : contest.defenders;
  const trail = (attack: Attack, end: Trail['end']): Trail => ({
    ...pathOf(attack.from, attack.route),
    colour: isOwn(attack) ? SUGGESTION : DANGER,
    weight: 'plain',
    end,
  });

  const siege = siegesOf(rules, pieces).find((besieged) => besieged.cell === cell);
  const sentences = [
    attackers.length > 0 ? `attacked by ${namesOf(rules, pieces, attackers, true)}` : 'not attacked',
    defenders.length > 0
      ? `${isEmpty ? 'covered' : 'defended'} by ${namesOf(rules, pieces, defenders, isEmpty)}`
      : !isEmpty && contest.defensible && 'not defended',
    siege?.players.length === 1 && 'it can be taken only while both other colours attack it',
  ];
  return {
    trails: [...defenders.map((attack) => trail(attack, 'bar')), ...attackers.map((attack) => trail(attack, 'arrow'))],
    note: sentences.flatMap((sentence) => (sentence ? `${capitalised(sentence)}.` : [])).join(' '),
  };
}
