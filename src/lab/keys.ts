import { isInCheck } from '../rules/core/attacks.ts';
import { destinationOf, NO_CELL, originOf, promotionOf } from '../rules/core/codes.ts';
import type { Kernel } from '../rules/core/kernel.ts';

/** What a first move does, as far as can be seen without solving anything. */
export interface KeyFacts {
  readonly checks: boolean;
  readonly captures: boolean;
  readonly promotes: boolean;
  /** How many flights the defending king gains, and how many he loses. */
  readonly given: number;
  readonly taken: number;
  /** The piece can be taken where it lands. */
  readonly offered: boolean;
}

/** The moves that a player's king would have if it were their turn. */
export function flightMoves(kernel: Kernel, player: number, buffer: Int32Array): number[] {
  const king = kernel.state.kings[player]!;
  const flights: number[] = [];
  for (let index = 0, count = kernel.movesOf(player, buffer); index < count; index++)
    if (originOf(buffer[index]!) === king) flights.push(buffer[index]!);
  return flights;
}

export function keyFacts(kernel: Kernel, key: number, buffer: Int32Array): KeyFacts {
  const { state } = kernel;
  const defender = state.playerAfter(state.turn);
  const captures = state.victimOf(key) !== NO_CELL;
  const before = flightMoves(kernel, defender, buffer);
  state.make(key);
  const checks = isInCheck(state, defender);
  const after = flightMoves(kernel, defender, buffer);
  const replies = buffer.subarray(0, kernel.legalMoves(buffer));
  const offered = replies.some((reply) => state.victimOf(reply) === destinationOf(key));
  state.unmake(key);
  return {
    checks,
    captures,
    promotes: promotionOf(key) !== 0,
    given: after.filter((flight) => !before.includes(flight)).length,
    taken: before.filter((flight) => !after.includes(flight)).length,
    offered,
  };
}

export const KEY_KINDS = ['quiet', 'flight-giving', 'sacrifice', 'check', 'capture', 'promotion'] as const;

export type KeyKind = (typeof KEY_KINDS)[number];

export const KEY_TESTS: Readonly<Record<KeyKind, (facts: KeyFacts) => boolean>> = {
  quiet: ({ checks, captures }) => !checks && !captures,
  'flight-giving': ({ given }) => given > 0,
  sacrifice: ({ offered }) => offered,
  check: ({ checks }) => checks,
  capture: ({ captures }) => captures,
  promotion: ({ promotes }) => promotes,
};
