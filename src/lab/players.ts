import type { Rules } from '../rules/rules.ts';

/** Every player, from `first` on, in order of play. */
export const inTurnFrom = ({ players }: Rules, first: number): number[] =>
  players.map((_, index) => (first + index) % players.length);

/** The others, in the order in which they follow a player. */
export const opponentsOf = (rules: Rules, player: number): number[] => inTurnFrom(rules, player).slice(1);
