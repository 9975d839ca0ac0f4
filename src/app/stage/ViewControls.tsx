import { Layers2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { playerName } from '../../rules/validate.ts';
import { homeOf } from '../illustrate/play.ts';
import { amendView, useScreen } from '../state/screen.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { SideDot } from '../ui/SideDot.tsx';
import { Slider } from '../ui/Slider.tsx';
import { aimCamera } from './show.ts';

/** The buttons over the 3D view: each side's home view, and the ways of seeing into a stack. */
export function ViewControls(): ReactElement {
  const game = useScreen((screen) => screen.game);
  const { shape, level } = useScreen((screen) => screen.view);
  const { board } = game;
  const levels = board.columns[0]?.map((_, index) => ({
    value: index + 1,
    label: `Level ${index + 1}`,
    face: index + 1,
  }));

  const lookFrom = (player: number | 'above'): void => {
    amendView({
      pole: undefined,
      ...(player === 'above' && { level: undefined }),
      shape: { ...shape, unfolding: 0, nesting: Number(player === 'above') },
    });
    if (player !== 'above') aimCamera(board, homeOf(game, player));
  };

  return (
    <div className="view-controls">
      {levels && shape.nesting === 0 && (
        <div className="floating stack-controls">
          <Choice<number | undefined>
            label="Level to single out"
            alternatives={[{ value: undefined, label: 'All' }, ...levels]}
            value={level}
            onChange={(value) => amendView({ level: value })}
          />
          <Slider
            label="Spread"
            value={shape.spread}
            onChange={(spread) => amendView({ shape: { ...shape, spread } })}
          />
        </div>
      )}
      <div className="floating" role="group" aria-label="Views">
        {levels && (
          <Button
            tone="quiet"
            icon={Layers2}
            label="View from above"
            aria-pressed={shape.nesting > 0}
            onClick={() => lookFrom(shape.nesting > 0 ? 0 : 'above')}
          >
            <span>Above</span>
          </Button>
        )}
        {game.players.map((side, player) => (
          <Button key={side} tone="quiet" label={`${playerName(game, player)}’s view`} onClick={() => lookFrom(player)}>
            <SideDot side={side} />
            <span>{playerName(game, player)}</span>
          </Button>
        ))}
      </div>
    </div>
  );
}
