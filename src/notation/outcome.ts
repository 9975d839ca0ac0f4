import type { Outcome } from '../rules/rule.ts';
import type { Rules } from '../rules/rules.ts';
import { playerName } from '../rules/validate.ts';

export const REASONS: Readonly<Record<Outcome['reason'], string>> = {
  checkmate: 'checkmate',
  stalemate: 'stalemate',
  repetition: 'threefold repetition',
  'fifty-moves': 'the fifty-move rule',
  'bare-kings': 'bare kings',
  'king-captured': 'taking the king',
  resignation: 'resignation',
};

/** "White wins by checkmate" */
export function describeOutcome(rules: Rules, { winner, reason, how = `by ${REASONS[reason]}` }: Outcome): string {
  if (winner === undefined && reason === 'king-captured') return 'Draw, with both kings gone';
  return `${winner === undefined ? 'Draw' : `${playerName(rules, winner)} wins`} ${how}`;
}

/** `1-0`, `0-1-0`, `1/2-1/2` */
export function makeResult(rules: Rules, { winner }: Pick<Outcome, 'winner'>): string {
  return winner === undefined ? '1/2-1/2' : rules.players.map((_, player) => Number(player === winner)).join('-');
}
