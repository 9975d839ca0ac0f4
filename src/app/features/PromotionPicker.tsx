import type { ReactElement } from 'react';
import { capitalised } from '../../base/words.ts';
import type { Move } from '../../rules/position.ts';
import { pieceName, type Rules } from '../../rules/rules.ts';
import { PieceIcon } from '../map/PieceGlyph.tsx';
import { Modal } from '../ui/Modal.tsx';

interface Props {
  readonly rules: Rules;
  readonly side: string;
  readonly moves: readonly Move[];
  readonly onPick: (move: Move) => void;
  readonly onCancel: () => void;
}

export function PromotionPicker({ rules, side, moves, onPick, onCancel }: Props): ReactElement {
  return (
    <Modal title="Promote to" onClose={onCancel}>
      <div className="promotions">
        {moves.map((move) => (
          <button key={move.code} type="button" className="tile" onClick={() => onPick(move)}>
            <PieceIcon side={side} kind={move.promotion!} />
            {capitalised(pieceName(rules, move.promotion!))}
          </button>
        ))}
      </div>
    </Modal>
  );
}
