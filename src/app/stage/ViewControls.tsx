import { Layers2, ScanEye } from 'lucide-react';
import type { ReactElement } from 'react';
import { homeOf } from '../../drawing/home.ts';
import { cameraOf } from '../../drawing/camera.ts';
import { hasFarSide } from '../../drawing/vantage.ts';
import { isStack } from '../../geometry/board.ts';
import { playerName } from '../../rules/rules.ts';
import { useScreen } from '../state/screen.ts';
import { Button } from '../ui/Button.tsx';
import { SideDot } from '../ui/SideDot.tsx';
import { turnView } from './turning.ts';

/** Each side's home view of the board, a stack's view from above, and a closed board's far side. */
export function ViewControls(): ReactElement {
  const game = useScreen((screen) => screen.game);
  const { shape, seeThrough } = useScreen((screen) => screen.view);
  const { board } = game;

  const lookFrom = (player: number | 'above'): void => {
    turnView({
      pole: undefined,
      camera: player === 'above' ? undefined : cameraOf(homeOf(game, player)),
      ...(player === 'above' ? { level: undefined } : { side: player }),
      shape: { ...shape, unfolding: 0, nesting: Number(player === 'above') },
    });
  };

  return (
    <div className="views floating" role="group" aria-label="Views">
      {isStack(board) && (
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
      {hasFarSide(board, shape) && (
        <Button
          tone="quiet"
          icon={ScanEye}
          label="See through to the far side"
          aria-pressed={seeThrough === true}
          onClick={() => turnView({ seeThrough: !seeThrough || undefined })}
        >
          <span>Far side</span>
        </Button>
      )}
      {game.players.map((side, player) => (
        <Button key={side} tone="quiet" label={`${playerName(game, player)}’s view`} onClick={() => lookFrom(player)}>
          <SideDot side={side} />
          <span>{playerName(game, player)}</span>
        </Button>
      ))}
    </div>
  );
}
