import { useEffect, useEffectEvent, useState } from 'react';
import { without } from '../../rules/inspect.ts';
import type { Piece, Placement } from '../../rules/pieces.ts';
import { pieceName, type Rules } from '../../rules/rules.ts';
import type { Layer } from '../../drawing/pieces.ts';
import { put } from '../model/editing.ts';
import type { BoardHandlers } from '../../drawing/picture.ts';
import { useStateFor } from '../ui/use-state-for.ts';

export const PLACING_ACTIONS = [
  { value: 'place', label: 'Place' },
  { value: 'move', label: 'Move' },
  { value: 'erase', label: 'Erase' },
] as const;

type Action = (typeof PLACING_ACTIONS)[number]['value'];

interface Options {
  readonly rules: Rules;
  readonly pieces: Placement;
  /** The piece that choosing a cell places. */
  readonly piece: Piece;
  readonly onArrange: (pieces: Placement) => void;
  /** Where one army is placed for all: its cell that stands for a cell of some player's. */
  readonly original?: ((cell: number, player: number) => number) | undefined;
}

export interface Placing {
  readonly action: Action;
  readonly setAction: (action: Action) => void;
  readonly handlers: BoardHandlers;
  /** It marks the piece in hand. */
  readonly layer: Layer | undefined;
  readonly hint: string;
}

/** Hears of a piece dragged from the palette and dropped on a cell of the map. */
function useDropOnMap(onDrop: (name: string) => void): void {
  const handle = useEffectEvent((event: DragEvent) => {
    const name = event.target instanceof Element && event.target.getAttribute('data-cell');
    if (!name || event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') onDrop(name);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, handle, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** Lets the user place, move and erase pieces on the board. */
export function usePlacing({ rules, pieces, piece, onArrange, original }: Options): Placing {
  const [action, setAction] = useState<Action>('place');
  const [inHand, setInHand] = useStateFor<number>(action);
  const held = inHand === undefined ? undefined : pieces.get(inHand);
  const isCell = (cell: number): boolean => cell < rules.board.cells.length;
  const standIn = (cell: number, player: number = pieces.get(cell)?.player ?? 0): number =>
    original?.(cell, player) ?? cell;

  const choose = (chosen: number): void => {
    const cell = standIn(chosen);
    const there = pieces.get(cell);
    setInHand(!held && action === 'move' && there ? chosen : undefined);
    if (held) {
      const [from, to] = [standIn(inHand!), standIn(chosen, held.player)];
      onArrange(put(rules, without(pieces, from), to, pieces.get(from)!));
    } else if (
      action === 'erase' ||
      (action === 'place' && there?.kind === piece.kind && there.player === piece.player)
    )
      onArrange(without(pieces, cell));
    else if (action === 'place') onArrange(put(rules, pieces, cell, piece));
  };
  useDropOnMap((name) => {
    const { index } = rules.board.find(name)!;
    if (isCell(index)) onArrange(put(rules, pieces, standIn(index), piece));
  });

  const hints = {
    place: `Choose a cell for the ${rules.players[piece.player]} ${pieceName(rules, piece.kind)}. Choose it again to take it off.`,
    move: 'Choose a piece, and then any cell for it.',
    erase: 'Choose a piece to take it off.',
  };
  return {
    action,
    setAction,
    handlers: {
      choose: (cell) => isCell(cell) && choose(cell),
      canLift: (cell) => pieces.has(cell),
      lift: setInHand,
      abandon: () => setInHand(undefined),
    },
    layer: held && { marks: [{ cell: inHand!, kind: 'selected' }] },
    hint: hints[action],
  };
}
