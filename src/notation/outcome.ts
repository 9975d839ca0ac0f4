import type { Outcome } from '../rules/rule.ts';
import { playerName, type Rules } from '../rules/rules.ts';

const REASONS: Readonly<Record<Outcome['reason'], string>> = {
  checkmate: 'checkmate',
  stalemate: 'stalemate',
  repetition: 'threefold repetition',
  'fifty-moves': 'the fifty-move rule',
  'bare-kings': 'bare kings',
  'king-captured': 'taking the king',
  resignation: 'resignation',
};

/** "by checkmate" */
export function howOf({ winner, reason, how }: Outcome): string {
  return how ?? (winner === undefined && reason === 'king-captured' ? 'with both kings gone' : `by ${REASONS[reason]}`);
}

/** "White wins by checkmate" */
export function describeOutcome(rules: Rules, outcome: Outcome): string {
  const { winner, reason } = outcome;
  if (winner !== undefined) return `${playerName(rules, winner)} wins ${howOf(outcome)}`;
  return `Draw${reason === 'king-captured' ? ',' : ''} ${howOf(outcome)}`;
}

/** `1-0`, `0-1-0`, `1/2-1/2` */
export function makeResult(rules: Rules, { winner }: Pick<Outcome, 'winner'>): string {
  return winner === undefined ? '1/2-1/2' : rules.players.map((_, player) => Number(player === winner)).join('-');
}
