import { capitalised, listed } from '../../base/words.ts';
import { nameOf } from '../../geometry/board.ts';
import { siegesOf, type Siege } from '../../lab/tactics/attackers.ts';
import { pinsOn, type Pin } from '../../lab/tactics/pins.ts';
import { loosePieces, losesPiece, mateAgainst, type Loose, type MateThreat } from '../../lab/tactics/threats.ts';
import { openRoutes, shortestTo } from '../../rules/inspect.ts';
import type { Position } from '../../rules/position.ts';
import { pathOf } from '../../rules/routes.ts';
import { MARK_STYLES } from '../../drawing/marks.ts';
import { DANGER, sideColours } from '../../drawing/palette.ts';
import type { Mark, Trail } from '../../drawing/picture.ts';
import type { Layer } from '../../drawing/pieces.ts';
import { selectionLayer } from '../../drawing/play.ts';
import { pieceOn, playerName } from '../../rules/rules.ts';

/** What one player should know of a position. */
export interface Threats {
  /** Their own pieces that can be won, and the others' that they can win. */
  readonly loose: readonly Loose[];
  readonly prey: readonly Loose[];
  readonly pins: readonly Pin[];
  readonly mate: MateThreat | undefined;
  readonly sieges: readonly Siege[];
}

export function threatsFor(position: Position, viewer: number): Threats {
  const { rules, setup } = position;
  return {
    loose: loosePieces(position).filter(({ cell }) => setup.pieces.get(cell)!.player === viewer),
    prey: loosePieces(position, [viewer]),
    pins: rules.players.flatMap((_, player) => pinsOn(rules, setup.pieces, player)),
    mate: mateAgainst(position, viewer),
    sieges: siegesOf(rules, setup.pieces),
  };
}

function siegeMarks({ rules, setup }: Position, { cell, players }: Siege): Mark[] {
  const next = (setup.pieces.get(cell)!.player + 1) % rules.players.length;
  return players.map((player) => ({
    cell,
    kind: player === next ? 'eyed-left' : 'eyed-right',
    colour: sideColours(rules.players[player]!).body,
    meaning: `attacked by ${playerName(rules, player)}`,
  }));
}

function mateTrails({ rules, setup }: Position, { from, to }: MateThreat): Trail[] {
  // Castling has no route.
  const route = shortestTo(openRoutes(rules, setup.pieces, from, setup.enPassant), to);
  return route
    ? [{ ...pathOf(from, route), colour: DANGER, weight: 'plain', end: 'arrow', meetsPiece: setup.pieces.has(to) }]
    : [];
}

/** Marks for the most part, since a line for every threat would be a tangle. Pointing at a mark draws its lines. */
export function threatsLayer(position: Position, { loose, prey, pins, mate, sieges }: Threats): Layer {
  const { rules, setup } = position;
  const named = (cell: number): string => pieceOn(rules, setup.pieces, cell);
  return {
    marks: [
      // A mate's sign says enough, and another under it would make both illegible.
      ...loose
        .filter(({ cell }) => cell !== mate?.to)
        .map((each): Mark => ({ cell: each.cell, kind: 'loose', meaning: `in danger from ${named(each.from)}` })),
      ...prey.map((each): Mark => ({ cell: each.cell, kind: 'prey', meaning: `can be won by ${named(each.from)}` })),
      ...pins.map((pin): Mark => ({ cell: pin.cell, kind: 'pinned', meaning: `pinned by ${named(pin.from)}` })),
      ...sieges.flatMap((siege) => siegeMarks(position, siege)),
      ...(mate ? [{ cell: mate.to, kind: 'mating' } as const] : []),
    ],
    trails: [
      ...pins.map((pin): Trail => ({
        ...pathOf(pin.from, pin.route),
        colour: MARK_STYLES.pinned.colour,
        weight: 'faint',
      })),
      ...(mate ? mateTrails(position, mate) : []),
    ],
  };
}

/** The worst of a player's troubles in a sentence, since its marks may be out of sight. */
export function describeThreats(
  { rules, setup }: Position,
  { loose, mate }: Threats,
  viewer: number,
): string | undefined {
  const named = (cell: number): string => pieceOn(rules, setup.pieces, cell);
  if (mate) {
    const whom = mate.mated === viewer ? 'mate' : `to mate ${playerName(rules, mate.mated)}`;
    return `${capitalised(named(mate.from))} threatens ${whom} on ${nameOf(rules.board, mate.to)}.`;
  }
  const [worst, ...others] = loose;
  if (!worst) return undefined;
  if (others.length === 0) return `${capitalised(named(worst.from))} threatens ${named(worst.cell)}.`;
  const rest = others.length === 1 ? named(others[0]!.cell) : `${others.length} more`;
  return `${capitalised(listed([named(worst.cell), rest]))} are in danger.`;
}

/** A piece's moves, with a warning on each cell where it would be lost. */
export function warySelectionLayer(position: Position, from: number): Layer {
  const layer = selectionLayer(position, from);
  const moves = position.moves.filter((move) => move.from === from);
  const isUnsafe = (cell: number): boolean => moves.every((move) => move.to !== cell || losesPiece(position, move));
  return {
    ...layer,
    marks: layer.marks!.map((mark): Mark =>
      mark.kind !== 'selected' && isUnsafe(mark.cell)
        ? { cell: mark.cell, kind: mark.kind === 'capture' ? 'costly' : 'risky' }
        : mark,
    ),
  };
}
