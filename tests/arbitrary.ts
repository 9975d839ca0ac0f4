import fc from 'fast-check';
import { optionsWorthOffering } from '../src/games/options.ts';
import { GAMES, makeGame } from '../src/games/registry.ts';
import { makePosition, startPosition } from '../src/notation/position.ts';
import { Position } from '../src/rules/position.ts';
import { setupOf } from '../src/rules/setup.ts';

/** Every game in the registry, and each again with each of its options changed. */
export const EVERY_VARIANT = GAMES.flatMap((definition) => [
  definition.id,
  ...optionsWorthOffering(makeGame(definition)).map(
    ({ name, values }) => `${definition.id} ${name}=${values[1].value}`,
  ),
]);

// A failure names the position, and not the whole game behind it.
Position.prototype[fc.toStringMethod] = function () {
  return makePosition(this);
};

/** A seeded property: the arbitraries, then a function that makes assertions about their values. */
export function holds(numRuns, ...property) {
  const check = property.pop();
  fc.assert(
    fc.property(...property, (...values) => void check(...values)),
    { seed: 4610, numRuns },
  );
}

/** Positions reached by random play from the array. */
export const played = (game) =>
  fc
    .array(fc.nat(9999), { maxLength: 60, size: 'max' })
    .map((picks) =>
      picks.reduce(
        (now, pick) => (now.moves.length > 0 ? now.play(now.moves[pick % now.moves.length]) : now),
        startPosition(game),
      ),
    );

/** Valid positions with a king each and some other pieces anywhere. */
export function scattered(game, { most = 12, kinds = [...game.kinds.slice(1), 'P', 'P'] } = {}) {
  const sides = game.players.length;
  const cells = fc.uniqueArray(fc.noBias(fc.nat(game.board.cells.length - 1)), {
    minLength: sides + 1,
    maxLength: most,
    size: 'max',
  });
  return fc
    .tuple(cells, fc.array(fc.constantFrom(...kinds), { minLength: most, maxLength: most }), fc.nat(sides - 1))
    .map(([places, chosen, turn]) => {
      const pieces = places.map((cell, index) => [
        cell,
        { kind: index < sides ? 'K' : chosen[index], player: index % sides },
      ]);
      try {
        return Position.from(game, setupOf(new Map(pieces), turn));
      } catch {
        return undefined;
      }
    })
    .filter(Boolean);
}
