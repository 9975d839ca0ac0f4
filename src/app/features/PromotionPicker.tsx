import type { ReactElement } from 'react';
import { capitalised } from '../../base/words.ts';
import type { Move } from '../../rules/position.ts';
import { pieceName, type Rules } from '../../rules/rules.ts';
import { figureOf } from '../../drawing/pieces.ts';
import { PieceIcon } from '../map/PieceIcon.tsx';
import { Modal } from '../ui/Modal.tsx';

interface Props<Promoting> {
  readonly rules: Rules;
  readonly moves: readonly Promoting[];
  readonly onPick: (move: Promoting) => void;
  readonly onCancel: () => void;
}

export function PromotionPicker<Promoting extends Pick<Move, 'piece' | 'promotion'>>({
  rules,
  moves,
  onPick,
  onCancel,
}: Props<Promoting>): ReactElement {
  return (
    <Modal title="Promote to" onClose={onCancel}>
      <div className="promotions">
        {moves.map((move) => (
          <button key={move.promotion} type="button" className="tile" onClick={() => onPick(move)}>
            <PieceIcon {...figureOf(rules, { ...move.piece, kind: move.promotion! })} />
            {capitalised(pieceName(rules, move.promotion!))}
          </button>
        ))}
      </div>
    </Modal>
  );
}
