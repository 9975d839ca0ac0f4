import { unique } from '../../base/collections.ts';
import { range } from '../../base/numbers.ts';
import { capitalised } from '../../base/words.ts';
import { attacksOn } from '../../rules/inspect.ts';
import { isKing, isPawn, type PieceKind } from '../../rules/pieces.ts';
import { pieceName, pieceOn, type Rules } from '../../rules/rules.ts';
import { officersOf, worthOf } from '../officers.ts';
import { opponentsOf } from '../players.ts';
import type { Leg } from '../reach.ts';
import { balanceOf } from '../tactics/exchange.ts';
import type { Draft } from './draft.ts';
import { PUPIL } from './lesson.ts';
import type { PositionBuilder } from './position-builder.ts';
import { byRoute, surpriseOf } from './twists.ts';
import { VERDICTS } from './verdicts.ts';

// Each of these makes one try at a position, and gives up if the kernel finds it unsound.

const VICTIMS = 3;
/** A piece worth more than this share of another might fairly be traded for it. */
const CLEARLY_CHEAPER = 0.8;
/** The share of its moves that should lose a piece, for finding a safe one to take some care. */
const IDEAL_DANGER = 0.6;
const WATCHERS = 2;

const captureOf = (rules: Rules, mover: PieceKind, target: PieceKind): string =>
  rules.capture({ kind: mover, player: PUPIL }, { kind: target, player: opponentsOf(rules, PUPIL)[0]! });

/** One piece attacks a few cheaper ones, and all but one of them are defended. */
export function loosePiece(builder: PositionBuilder): Draft | undefined {
  const { rules, pieces } = builder;
  const kind = builder.pick(officersOf(rules));
  const prey = rules.kinds.filter(
    (other) =>
      !isKing({ kind: other }) &&
      captureOf(rules, kind, other) === 'plain' &&
      worthOf(rules, other) < CLEARLY_CHEAPER * worthOf(rules, kind),
  );
  const hero = prey.length > 0 ? builder.scatter({ kind, player: PUPIL }) : undefined;
  if (hero === undefined) return undefined;

  const attacks: Leg[] = [];
  const defences: Leg[] = [];
  for (const index of range(VICTIMS)) {
    const player = opponentsOf(rules, PUPIL)[index % opponentsOf(rules, PUPIL).length]!;
    const attack = builder.expose({ kind: builder.pick(prey), player }, hero, attacks);
    if (!attack) break;
    const defence = index > 0 && builder.aim(player, attack.route.to);
    attacks.push(attack);
    if (defence) defences.push(defence);
  }
  const position = builder.addKings() ? builder.position() : undefined;
  const captures = position?.moves.filter(({ victim }) => victim !== undefined) ?? [];
  if (!position || captures.length < 2 || captures.some(({ from }) => from !== hero)) return undefined;
  const free = captures.filter((move) => VERDICTS.take(position, move, hero).isRight);
  // A recapture is no answer if a third player would then take the defender.
  const isClear = free.length === 1 && captures.every((move) => move === free[0] || balanceOf(position, move) < 0);
  if (!isClear) return undefined;
  const isCheap = captures.every(({ to }) => prey.includes(pieces.get(to)!.kind));
  const isChecking = captures.some((move) =>
    opponentsOf(rules, PUPIL).some((player) => position.play(move).isInCheck(player)),
  );
  if (!isCheap || (isChecking && rules.players.length > 2)) return undefined;

  const variety = unique(captures.map(({ to }) => pieces.get(to)!.kind)).length;
  return {
    pieces,
    hero,
    text: `Your ${pieceName(rules, kind)} attacks ${captures.length} pieces, and all but one of them are defended.`,
    merit:
      surpriseOf(rules.board, ...defences) +
      variety -
      4 * Math.abs(captures.length - VICTIMS) -
      3 * attacksOn(rules, pieces, hero, PUPIL).length,
  };
}

/** A piece is attacked from where it would not be looked for, and many of its moves lose it too. */
export function hangingPiece(builder: PositionBuilder): Draft | undefined {
  const { rules, pieces } = builder;
  const officers = officersOf(rules);
  const kind = builder.pick(officers);
  const enemy = (): number => builder.pick(opponentsOf(rules, PUPIL));
  if (officers.some((other) => captureOf(rules, other, kind) !== 'plain')) return undefined;
  const hero = builder.scatter({ kind, player: PUPIL })!;
  const attack = builder.aim(enemy(), hero, kind);
  const flights = rules.routes(pieces.get(hero)!, hero);
  if (!attack || flights.length === 0) return undefined;
  for (let watcher = 0; watcher < WATCHERS; watcher++) builder.aim(enemy(), builder.pick(flights).to);

  const position = builder.addKings() ? builder.position() : undefined;
  const attackers = unique(attacksOn(rules, pieces, hero, PUPIL).map(({ from }) => from));
  if (!position || attackers.join() !== `${attack.from}`) return undefined;
  const moves = position.moves.filter(({ from }) => from === hero);
  const isDefended = attacksOn(rules, pieces, hero, pieces.get(attack.from)!.player).some(
    ({ from }) => pieces.get(from)!.player === PUPIL,
  );
  if (isDefended || position.moves.some(({ victim }) => victim !== undefined)) return undefined;
  const losing = moves.filter((move) => !VERDICTS.save(position, move, hero).isRight).length;
  if (losing === 0 || losing === moves.length) return undefined;
  const threat = attacksOn(rules, pieces, hero, PUPIL).toSorted((a, b) => a.route.via.length - b.route.via.length)[0]!;
  return {
    pieces,
    hero,
    text: `${capitalised(pieceOn(rules, pieces, threat.from))} attacks your ${pieceName(rules, kind)}${byRoute(rules.board, threat)}, and ${losing} of its ${moves.length} moves would lose it too.`,
    merit: surpriseOf(rules.board, threat) - 8 * Math.abs(losing / moves.length - IDEAL_DANGER),
  };
}

/** The kind that can be taken only on some condition, and then together with its captor. */
export const guardedKind = (rules: Rules): PieceKind | undefined =>
  rules.hooks.some(({ mayExchange }) => mayExchange)
    ? rules.kinds.findLast(
        (kind) => !isPawn({ kind }) && officersOf(rules).some((mover) => captureOf(rules, mover, kind) === 'exchange'),
      )
    : undefined;

/** Two of that kind are attacked, and the condition holds for one. */
export function guardedPiece(builder: PositionBuilder): Draft | undefined {
  const { rules, pieces } = builder;
  const [officers, opponents, prey] = [officersOf(rules), opponentsOf(rules, PUPIL), guardedKind(rules)!];
  const kind = builder.pick(officers);
  const hero = builder.scatter({ kind, player: PUPIL })!;
  const first = builder.expose({ kind: prey, player: opponents[0]! }, hero);
  const second = first && builder.expose({ kind: prey, player: opponents.at(-1)! }, hero, [first]);
  if (!first || !second) return undefined;
  // Each has a piece aimed at it, so that whose piece it is makes the difference.
  for (const { route } of [first, second]) if (!builder.aim(opponents.at(-1)!, route.to)) return undefined;

  const captures = (builder.addKings() && builder.position()?.moves.filter(({ victim }) => victim !== undefined)) || [];
  const isAimed = ({ route }: Leg): boolean =>
    attacksOn(rules, pieces, route.to, pieces.get(route.to)!.player).some(({ from }) => from === hero);
  if (captures.length !== 1 || !captures[0]!.exchange || ![first, second].every(isAimed)) return undefined;
  return {
    pieces,
    hero,
    text: `Your ${pieceName(rules, kind)} attacks two ${pieceName(rules, prey)}s, and which of them can be taken depends on who else attacks it.`,
    merit: -attacksOn(rules, pieces, hero, PUPIL).length,
  };
}

/** Where pieces are a burden: few of a piece's moves put it where it must be taken. */
export function gift(builder: PositionBuilder): Draft | undefined {
  const { rules, pieces } = builder;
  const officers = officersOf(rules);
  const kind = builder.pick(officers);
  const hero = builder.scatter({ kind, player: PUPIL })!;
  builder.scatter({ kind: builder.pick(officers), player: opponentsOf(rules, PUPIL)[0]! });
  const position = pieces.size > 1 ? builder.position() : undefined;
  if (!position || position.moves.some(({ victim }) => victim !== undefined)) return undefined;
  const gifts = position.moves.filter((move) => VERDICTS.give(position, move, hero).isRight).length;
  if (gifts === 0 || gifts === position.moves.length) return undefined;
  return {
    pieces,
    hero,
    text: `Here you win by losing your pieces, and ${gifts} of your ${pieceName(rules, kind)}’s ${position.moves.length} moves would force its capture.`,
    merit: -gifts / position.moves.length,
  };
}
