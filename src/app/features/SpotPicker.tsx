import type { ReactElement } from 'react';
import { capitalised, withArticle } from '../../base/words.ts';
import { figureOf } from '../../drawing/pieces.ts';
import type { Move, Position } from '../../rules/position.ts';
import { pieceName, pieceOn } from '../../rules/rules.ts';
import { PieceIcon } from '../map/PieceIcon.tsx';
import { Modal } from '../ui/Modal.tsx';

interface Props {
  readonly position: Position;
  readonly moves: readonly Move[];
  readonly onPick: (move: Move) => void;
  readonly onCancel: () => void;
}

/** What a piece can do without leaving its cell. It is always asked, since a click alone might have meant anything. */
export function SpotPicker({ position: { rules, setup }, moves, onPick, onCancel }: Props): ReactElement {
  return (
    <Modal title={capitalised(pieceOn(rules, setup.pieces, moves[0]!.from))} onClose={onCancel}>
      <div className="promotions">
        {moves.map((move) => (
          <button key={move.code} type="button" className="tile" onClick={() => onPick(move)}>
            <PieceIcon {...figureOf(rules, { ...move.piece, kind: move.promotion ?? move.piece.kind })} />
            {move.promotion ? `Becomes ${withArticle(pieceName(rules, move.promotion))}` : 'Changes boards'}
          </button>
        ))}
      </div>
    </Modal>
  );
}
