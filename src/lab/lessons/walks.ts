import { unique } from '../../base/collections.ts';
import { range } from '../../base/numbers.ts';
import type { Random } from '../../base/random.ts';
import { capitalised, counted, listed } from '../../base/words.ts';
import { nameOf } from '../../geometry/board.ts';
import { obstacleOn, openRoutes, without } from '../../rules/inspect.ts';
import { isKing, isPawn, PAWN_KIND, type Piece, type PieceKind, type Placement } from '../../rules/pieces.ts';
import { whyNoRoute } from '../../rules/refusal.ts';
import { linesThrough, type Route } from '../../rules/routes.ts';
import { pieceName, type Rules } from '../../rules/rules.ts';
import { everCaptures, officersOf } from '../officers.ts';
import { opponentsOf } from '../players.ts';
import { reachOf, type Leg } from '../reach.ts';
import { bestOf } from './draft.ts';
import { PUPIL, type Lesson } from './lesson.ts';
import { PositionBuilder } from './position-builder.ts';
import { HOP, isPole, surpriseOf, twistsOf } from './twists.ts';
import { shortestWalk } from './walking.ts';

const LEGS = 3;
const STARTS_TRIED = 20;
/** Only a few cells are the right distance from promotion. */
const PAWN_STARTS_TRIED = 200;
const PLANS_CHECKED = 6;
const MOST_CELLS_NAMED = 3;
/** What a capture, or a promotion, adds to a walk. */
const DEED = 6;
const SHORT_CUT = 2;

interface Plan {
  readonly pieces: Placement;
  readonly legs: readonly Leg[];
  readonly merit: number;
}

/** It slides as two others do, so there is little new to learn. */
const isCompound = ({ types, kinds }: Rules, kind: PieceKind): boolean =>
  kinds.some((other) => {
    const [own, part] = [types[kind]!.lines, types[other]!.lines];
    return !types[kind]!.hops && part.length > 0 && part.length < own.length && own.includes(part[0]!);
  });

/** The kinds in the order in which they are best met. */
export function teachingOrder(rules: Rules): PieceKind[] {
  const place = (kind: PieceKind): number =>
    isPawn({ kind }) ? 3 : isKing({ kind }) ? 2 : Number(isCompound(rules, kind));
  return rules.kinds.toSorted((a, b) => place(a) - place(b));
}

/** A few legs from some cell, with whatever they need to take or hop over. */
function planFor(rules: Rules, piece: Piece, random: Random): Plan | undefined {
  const builder = new PositionBuilder(rules, random);
  const { pieces } = builder;
  const start = builder.scatter(piece);
  // A first look at a piece should be a typical one.
  if (start === undefined || isPole(rules.board, start)) return undefined;
  const prop = {
    kind: officersOf(rules).find((kind) => !rules.types[kind]!.hops) ?? piece.kind,
    player: opponentsOf(rules, PUPIL)[0]!,
  };
  const legs: Leg[] = [];
  const promotes = ({ to }: Route): boolean => isPawn(piece) && rules.promotes(PUPIL, to);
  const needs = ({ quiet, via, hurdle, to }: Route): number[] => [
    ...(quiet ? [] : [to]),
    ...(hurdle === undefined ? [] : [via[hurdle]!]),
  ];

  for (let from = start; legs.length < LEGS; from = legs.at(-1)!.route.to) {
    const trodden = [start, ...legs.flatMap(({ route }) => [...route.via, route.to])];
    const isOpen = (route: Route): boolean => {
      const props = needs(route);
      if (!(route.quiet || route.captures) || trodden.includes(route.to) || pieces.has(route.to)) return false;
      if (props.some((cell) => trodden.includes(cell) || !builder.hasRoom(prop, cell))) return false;
      const then = without(pieces, start).set(from, piece);
      for (const cell of props) then.set(cell, prop);
      return !obstacleOn(rules, then, from, route);
    };
    const open = rules.routes(piece, from).filter(isOpen);
    const hasTaken = legs.some(({ route }) => !route.quiet);
    const wanted = open.filter((route) => route.quiet === (hasTaken || legs.length === 0));
    const choices = (wanted.length > 0 ? wanted : open).map((route) => ({ from, route }));
    const [leg] = builder.ranked(choices, legs);
    if (!leg) break;
    for (const cell of needs(leg.route)) pieces.set(cell, prop);
    legs.push(leg);
  }
  if (legs.length === 0) return undefined;
  const deeds = Number(legs.some(({ route }) => !route.quiet)) + Number(promotes(legs.at(-1)!.route));
  const reach = reachOf(rules, pieces, start);
  // Stars that can be taken in another order can be taken by duller routes.
  const shortCuts = legs.slice(1).filter(({ route }) => reach.includes(route.to)).length;
  const merit = DEED * (deeds + legs.length) + surpriseOf(rules.board, ...legs) + Math.log2(1 + reach.length);
  return { pieces, legs, merit: merit - SHORT_CUT * shortCuts };
}

function describePawn(rules: Rules, { pieces, legs }: Plan): string {
  const { from } = legs[0]!;
  const cells = (what: 'quiet' | 'captures'): string => {
    const ends = unique(rules.routes(pieces.get(from)!, from).flatMap((route) => (route[what] ? route.to : [])));
    const names = ends.map((cell) => nameOf(rules.board, cell));
    if (ends.length === 0) return 'no cell';
    return ends.length > MOST_CELLS_NAMED ? counted(ends.length, 'cell') : listed(names, 'or');
  };
  const end = legs.at(-1)!.route.to;
  const promotion = rules.promotes(PUPIL, end) ? `, and it promotes on ${nameOf(rules.board, end)}` : '';
  return `From ${nameOf(rules.board, from)} the ${pieceName(rules, pieces.get(from)!.kind)} steps to ${cells('quiet')} and captures on ${cells('captures')}${promotion}.`;
}

function describeOfficer(rules: Rules, { pieces, legs }: Plan): string {
  const { board, types } = rules;
  const { from } = legs[0]!;
  const { kind } = pieces.get(from)!;
  const routes = openRoutes(rules, pieces, from);
  const lines = linesThrough(types[kind]!.lines, from).length;
  const reach = counted(reachOf(rules, pieces, from).length, 'cell');
  const gait = routes.every(({ hurdle }) => hurdle !== undefined)
    ? `reaches ${reach}, each by a hop over another piece`
    : lines > 0 && routes.every(({ line, to }) => line ?? board.cells[to]!.level !== board.cells[from]!.level)
      ? `reaches ${reach} along ${counted(lines, 'line')}`
      : `reaches ${reach}`;
  const twists = twistsOf(board, legs).flatMap((twist) => (twist === HOP ? [] : twist.words));
  const peace = everCaptures(rules, kind) ? '' : ' but never captures';
  const ways = twists.length > 0 ? `, and it can go ${twists.slice(0, 2).join(', or ')}` : '';
  return `From ${nameOf(board, from)} the ${pieceName(rules, kind)} ${gait}${peace}${ways}.`;
}

const askFor = (stars: number, fewest: number): string =>
  `Visit ${stars === 1 ? 'the star' : stars === 2 ? 'both stars' : `the ${stars} stars`} in ${counted(fewest, 'move')}.`;

/** A walk for one kind of piece, by the most surprising routes that it has. */
export function pieceLesson(rules: Rules, kind: PieceKind, random: Random): Lesson | undefined {
  const piece = { kind, player: PUPIL };
  const plans = range(isPawn(piece) ? PAWN_STARTS_TRIED : STARTS_TRIED)
    .flatMap(() => planFor(rules, piece, random) ?? [])
    .toSorted((a, b) => b.merit - a.merit);
  for (const plan of plans.slice(0, PLANS_CHECKED)) {
    const { pieces, legs } = plan;
    // With the middle stop unmarked, the way to the last star has to be found.
    const hasGap = isCompound(rules, kind) && legs.length === LEGS;
    const stars = legs.map(({ route }) => route.to).filter((_, index) => !hasGap || index !== 1);
    const fewest = shortestWalk(rules, { pieces, stars })?.length;
    if (fewest === undefined) continue;
    return {
      name: kind,
      aim: 'walk',
      title: `The ${pieceName(rules, kind)}`,
      text: (isPawn(piece) ? describePawn : describeOfficer)(rules, plan),
      ask: askFor(stars.length, fewest),
      pieces,
      hero: legs[0]!.from,
      stars,
      fewest,
    };
  }
  return undefined;
}

/** A walk whose straight way is closed by a pawn's shadow. */
export function shadowLesson(rules: Rules, random: Random): Lesson | undefined {
  const { shadows, board } = rules;
  const kind = teachingOrder(rules).find((other) => rules.types[other]!.lines.length > 0 && !shadows?.spare(other));
  if (!shadows || !kind) return undefined;
  const pawn = { kind: PAWN_KIND, player: opponentsOf(rules, PUPIL)[0]! };
  return bestOf(STARTS_TRIED, (): (Lesson & { merit: number }) | undefined => {
    const builder = new PositionBuilder(rules, random);
    const { pieces } = builder;
    const hero = builder.scatter({ kind, player: PUPIL })!;
    const long = openRoutes(rules, pieces, hero).filter(
      ({ via, to }) => via.length > 2 && board.cells[to]!.level === board.cells[hero]!.level,
    );
    if (long.length === 0) return undefined;
    const { via, to } = builder.pick(long);
    const casters = board.cells.flatMap(({ index }) => (shadows.cast(index).includes(via[1]!) ? index : []));
    const caster = casters.find((cell) => builder.hasRoom(pawn, cell));
    if (caster === undefined) return undefined;
    pieces.set(caster, pawn);
    const refusal = whyNoRoute(rules, pieces, hero, to);
    const fewest = refusal && shortestWalk(rules, { pieces, stars: [to] })?.length;
    if (!refusal || !fewest) return undefined;
    return {
      name: 'shadows',
      aim: 'walk',
      title: 'Shadows',
      text: `${capitalised(refusal.reason)}, and the ${pieceName(rules, kind)} cannot pass through a shadow.`,
      ask: `Find a way round. ${askFor(1, fewest)}`,
      pieces,
      hero,
      stars: [to],
      fewest,
      merit: -fewest,
    };
  });
}
