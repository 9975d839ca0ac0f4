import type { ReactElement } from 'react';
import { capitalised } from '../../base/words.ts';
import type { Piece } from '../../rules/pieces.ts';
import { pieceName, type Rules } from '../../rules/rules.ts';
import { figureOf } from '../../drawing/pieces.ts';
import { PieceIcon } from '../map/PieceIcon.tsx';
import { Choice } from '../ui/Choice.tsx';
import { SideDot } from '../ui/SideDot.tsx';

export function PiecePalette({
  rules,
  piece,
  onChange,
  draggable = false,
  oneSide = false,
}: {
  rules: Rules;
  piece: Piece;
  onChange: (piece: Piece) => void;
  draggable?: boolean;
  /** There is no colour to choose. */
  oneSide?: boolean;
}): ReactElement {
  return (
    <div className="row palette">
      <Choice
        label="Piece"
        className="pieces"
        draggable={draggable}
        alternatives={rules.kinds.map((kind) => ({
          value: kind,
          label: capitalised(pieceName(rules, kind)),
          face: <PieceIcon {...figureOf(rules, { ...piece, kind })} />,
        }))}
        value={piece.kind}
        onChange={(kind) => onChange({ ...piece, kind })}
      />
      {!oneSide && (
        <Choice
          label="Colour"
          alternatives={rules.players.map((name, player) => ({
            value: player,
            label: capitalised(name),
            face: <SideDot side={name} />,
          }))}
          value={piece.player}
          onChange={(player) => onChange({ ...piece, player })}
        />
      )}
    </div>
  );
}
