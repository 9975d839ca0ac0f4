import { attempt } from '../../base/attempt.ts';
import { capitalised, listed } from '../../base/words.ts';
import type { Game, RuleNote } from '../../games/definition.ts';
import { cardOf, optionalRulesIn } from '../../games/options.ts';
import { changedPieces } from '../../games/pieces.ts';
import { loadGame } from '../../games/registry.ts';
import { NO_PAWNS, showcaseOf } from '../../games/starting.ts';
import { cellNamed } from '../../geometry/board.ts';
import { UNWINNABLE } from '../../lab/winnable.ts';
import { arrayOf, parseSetup } from '../../notation/position.ts';
import { describeBetza } from '../../rules/betza/words.ts';
import { PAWN_KIND, type PieceKind, type Placement } from '../../rules/pieces.ts';
import { pieceName, playerName } from '../../rules/rules.ts';
import { displayOf } from './trying.ts';
import { hasWinnableArray } from './variants.ts';

// What the rules card says of a game, under the rules and pieces that have been chosen.

export interface CardNote {
  readonly title: string;
  readonly text: string;
  readonly origin: RuleNote['origin'] | 'added' | 'changed' | 'designed';
  /** To be drawn with the moves of the first. */
  readonly pieces?: Placement | undefined;
  /** The pieces are drawn with no moves. */
  readonly still?: boolean;
}

const marked = (mark: string, text: string | undefined): string =>
  text ? ` ${mark}: ${text.charAt(0).toLowerCase()}${text.slice(1)}` : '';

export const ruleNotes = ({ options }: Game): CardNote[] =>
  optionalRulesIn(options).map(({ label, meaning, inferred, ours }) => ({
    title: label,
    text: `${meaning}${marked('Inferred', inferred)}${marked('Ours', ours)}`,
    origin: (ours ?? inferred) ? 'mixed' : 'source',
  }));

/** The game of its board alone. */
const plainGameOf = (game: Game): Game => loadGame(game.definition.design?.board ?? game.definition.id);

function pieceNote(game: Game, kind: PieceKind, notation: string): CardNote {
  const [name, old] = [pieceName(game, kind), plainGameOf(game).types[kind]];
  const place = old && old.name !== name ? ` It takes the place of the ${old.name}.` : '';
  const promotion = game.kinds.includes(PAWN_KIND) && game.promotions.includes(kind) ? ' A pawn may become one.' : '';
  return {
    title: capitalised(name),
    text: `${describeBetza(notation)} It is written ${kind}, and its move in Betza’s notation is ${notation}.${place}${promotion}`,
    origin: old ? 'changed' : 'added',
    pieces: displayOf(game, cellNamed(game.board, showcaseOf(game)), { kind, player: 0 }),
  };
}

/** A design's own array. A board's is told of in its own notes. */
function arrayNotes(game: Game): CardNote[] {
  const array = game.definition.design?.array ? arrayOf(game) : undefined;
  if (!array) return [];
  const armies = game.players.map((_, side) => {
    const army = [...array.pieces.values()].filter(({ player }) => player === side);
    const kinds = game.kinds.flatMap((kind) => {
      const count = army.filter((piece) => piece.kind === kind).length;
      return count > 0 ? `${pieceName(game, kind)}${count > 1 ? ` ×${count}` : ''}` : [];
    });
    return listed(kinds) || 'nothing';
  });
  const text = armies.every((army) => army === armies[0])
    ? `Each side has: ${armies[0]}.`
    : armies.map((army, side) => `${playerName(game, side)} has: ${army}.`).join(' ');
  const first = `${playerName(game, array.turn)} moves first.`;
  return [{ title: 'Array', text: `${text} ${first}`, origin: 'designed', pieces: array.pieces, still: true }];
}

/** A right that the array does not give can still be given in a position, but is no part of the game. */
const canCastle = (game: Game): boolean =>
  game.castlings.some(({ barredBy, rook }) => !barredBy && arrayOf(game)?.castling.includes(rook[0]!));

/** The notes of a design's array and pieces, and then those of the board that are still true. */
export function boardNotes(game: Game): CardNote[] {
  const own = Object.entries(changedPieces(game));
  const { design } = game.definition;
  const kept = cardOf(game).flatMap(({ title, origin, diagram, describes, ...note }): CardNote[] => {
    const { value: pieces, fault } = attempt(() => (diagram ? parseSetup(game, diagram).pieces : undefined));
    const text = [note.text, !design?.array && note.array, canCastle(game) && note.castling].filter(Boolean).join(' ');
    return fault || !text || own.some(([kind]) => describes?.includes(kind)) ? [] : [{ title, text, origin, pieces }];
  });
  return [
    ...arrayNotes(game),
    ...own.map(([kind, { moves }]) => pieceNote(game, kind, moves)),
    ...kept.toSorted((a, b) => Number(!a.pieces) - Number(!b.pieces)),
  ];
}

/** What is as in chess, and so has no note. */
export function closingWords(game: Game): string {
  const quiet = 'fifty moves each with no capture or pawn move';
  const usual = game.traits.stalemateDraws ? 'Check, mate and stalemate' : 'Check and mate';
  const repetition = `Threefold repetition${game.hooks.some((rule) => rule.perpetualCheck) ? ' without perpetual check' : ''}`;
  return [
    game.traits.checks ? `${usual} are as in chess.` : 'There is no check.',
    game.castlings.length > 0 && !canCastle(game) && 'There is no castling.',
    game.kings !== 'common'
      ? `${repetition}, ${quiet}, and bare kings are draws.`
      : `${repetition}, and ${quiet}, are draws.`,
    !game.kinds.includes(PAWN_KIND) && NO_PAWNS,
    !hasWinnableArray(game) && UNWINNABLE,
  ]
    .filter(Boolean)
    .join(' ');
}
