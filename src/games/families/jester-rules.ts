import { isAttacked, isInCheck } from '../../rules/core/attacks.ts';
import { ownerOf, playerSet } from '../../rules/core/codes.ts';
import { MATES } from '../../rules/core/kernel.ts';
import { attacksOn } from '../../rules/inspect.ts';
import type { Movement } from '../../rules/movement.ts';
import { isKing, type PieceType } from '../../rules/pieces.ts';
import { peaceful, slides } from '../../rules/routes.ts';
import type { Rule } from '../../rules/rule.ts';
import { playerName } from '../../rules/rules.ts';

const JESTER = 'J';

export function jesterPiece({ lines: { rook, bishop }, leaps }: Movement): PieceType {
  const lines = [...rook, ...bishop];
  return {
    kind: JESTER,
    name: 'jester',
    look: 'jester',
    lines,
    sided: false,
    promotable: false,
    routes: (from) => [...slides(lines, from).filter((route) => route.to !== from), ...leaps(from)].map(peaceful),
  };
}

/** A jester falls only while every other colour attacks her, and never to a king. Her captor leaves with her. */
export const JESTERS_CAPTURE: Rule = {
  name: 'the jester',
  capture(mover, target, usual) {
    if (target.kind !== JESTER || usual === 'barred') return usual;
    return isKing(mover) ? 'barred' : 'exchange';
  },
  mayExchange(state, from, to) {
    const [mover, owner] = [ownerOf(state.pieceOn(from)), ownerOf(state.pieceOn(to))];
    for (let player = 0; player < state.compiled.players; player++)
      if (player !== owner && player !== mover && !isAttacked(state, to, playerSet(player))) return false;
    return true;
  },
  whyNot({ rules, setup: { pieces } }, from, to) {
    const target = pieces.get(to);
    if (target?.kind !== JESTER) return undefined;
    if (isKing(pieces.get(from))) return 'a king cannot take a jester';
    const attackers = attacksOn(rules, pieces, to, target.player).map((attack) => pieces.get(attack.from)!.player);
    const missing = [...rules.players.keys()].find((player) => player !== target.player && !attackers.includes(player));
    return missing === undefined
      ? undefined
      : `a jester can be taken only while ${playerName(rules, missing)} attacks her too`;
  },
};

/** Mating either opponent ends the game, even the one whose turn is not next. */
export const FIRST_MATE: Rule = {
  name: 'the first mate',
  decided(kernel) {
    const { state, scratch } = kernel;
    const mover = state.playerBefore(state.turn);
    for (let player = state.playerAfter(state.turn); player !== mover; player = state.playerAfter(player))
      if (isInCheck(state, player) && !kernel.canMove(player, scratch)) return MATES[mover];
    return undefined;
  },
};
