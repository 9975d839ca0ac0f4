import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalised } from '../../../base/words.ts';
import type { Game } from '../../../games/definition.ts';
import { materialOf, MOST_PIECES, type Material } from '../../../lab/tables/material.ts';
import { isKing } from '../../../rules/pieces.ts';
import { pieceName } from '../../../rules/rules.ts';
import { figureOf } from '../../../drawing/pieces.ts';
import { PieceIcon } from '../../map/PieceIcon.tsx';
import { withMaterial } from '../../model/lab-moves.ts';
import { Button } from '../../ui/Button.tsx';
import { Menu } from '../../ui/popups.tsx';
import { goToEnding } from './go-to-ending.ts';
import type { LabProps } from './props.ts';

interface Props {
  readonly game: Game;
  readonly material: Material;
  /** How many pieces there may be. */
  readonly most: number;
  readonly onChange: (material: Material) => void;
}

/** Each side's pieces. Choosing one takes it away. */
export function SidesPicker({ game, material, most, onChange }: Props): ReactElement {
  const choose = (chosen: Material): void => onChange(materialOf(chosen));
  const kings = material.filter(isKing);

  return (
    <div className="row material">
      {game.players.map((side, player) => {
        const own = material.filter((piece) => piece.player === player);
        const offered = game.kinds.filter((kind) => !isKing({ kind }) || !kings.some((king) => king.player === player));
        return (
          <div key={side} className="row" role="group" aria-label={`${capitalised(side)}’s pieces`}>
            {own.map((piece, index) => (
              <Button
                key={index}
                tone="quiet"
                label={`Take away the ${side} ${pieceName(game, piece.kind)}`}
                disabled={own.length === 1 || (isKing(piece) && kings.length === 1)}
                onClick={() => choose(material.filter((other) => other !== piece))}
              >
                <PieceIcon {...figureOf(game, piece)} />
              </Button>
            ))}
            <Menu
              items={offered.map((kind) => ({
                label: capitalised(pieceName(game, kind)),
                icon: <PieceIcon {...figureOf(game, { kind, player })} />,
                onSelect: () => choose([...material, { kind, player }]),
              }))}
            >
              <Button
                className="push"
                tone="quiet"
                icon={Plus}
                label={`Add a ${side} piece`}
                disabled={material.length >= most}
              />
            </Menu>
          </div>
        );
      })}
    </div>
  );
}

/** The pieces of the Lab's table. */
export function MaterialPicker({ lab }: LabProps): ReactElement {
  const choose = (chosen: Material): void => goToEnding(lab, withMaterial(lab, chosen));
  return <SidesPicker game={lab.game} material={lab.material} most={MOST_PIECES} onChange={choose} />;
}
