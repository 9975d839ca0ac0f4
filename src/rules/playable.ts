import { InputError } from '../base/errors.ts';
import { withArticle } from '../base/words.ts';
import { kingOf } from './inspect.ts';
import type { Position } from './position.ts';
import { kingName, playerName } from './rules.ts';
import { seenBy } from './synchronous.ts';

/** A position to start a game from. Throws an `InputError` unless every side has its king. */
export function playable(position: Position): Position {
  const { rules, setup } = position;
  const kingless = rules.players.findIndex((_, player) => kingOf(setup.pieces, player) === undefined);
  if (kingless >= 0 && rules.kings !== 'common')
    throw new InputError(
      'invalid-position',
      `${playerName(rules, kingless)} needs ${withArticle(kingName(rules))} to play.`,
    );
  return rules.traits.simultaneous ? seenBy(position, 0) : position;
}
