import { Check, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '../../../base/words.ts';
import { optionsWorthOffering } from '../../../games/options.ts';
import { NO_PAWNS, whyExploreOnly } from '../../../games/starting.ts';
import { nameOf } from '../../../geometry/board.ts';
import { reachOf } from '../../../lab/reach.ts';
import type { Piece } from '../../../rules/pieces.ts';
import { pieceName } from '../../../rules/rules.ts';
import { MoveKinds } from '../../features/MoveKinds.tsx';
import { PiecePalette } from '../../features/PiecePalette.tsx';
import { linesThrough } from '../../illustrate/reach.ts';
import type { ToolProps } from '../../model/exploration.ts';
import { Button } from '../../ui/Button.tsx';
import { OptionFields } from '../../ui/OptionFields.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { whyLinesEnd } from './line-words.ts';
import { LineList } from './LineList.tsx';

export function MovesTool({ exploration, change }: ToolProps): ReactElement {
  const { game, pieces, active, line, together, adding } = exploration;
  const onAdding = (added: Piece | undefined): void => change({ adding: added });
  const piece = pieces.get(active)!;
  const lines = linesThrough(game, pieces, active);
  const reason = whyLinesEnd(
    game,
    lines.map((coloured) => coloured.line),
  );
  const blocker = { kind: game.kinds.at(-1)!, player: (piece.player + 1) % game.players.length };
  const options = optionsWorthOffering(game).length > 0 && (
    <details open={game.board.columns.length > 0}>
      <summary>Rule options</summary>
      <OptionFields game={game} onChange={(chosen) => change({ game: chosen, line: undefined })} />
    </details>
  );

  return (
    <>
      <PiecePalette
        rules={game}
        piece={adding ?? piece}
        onChange={
          adding ? onAdding : (chosen) => change({ pieces: new Map(pieces).set(active, chosen), line: undefined })
        }
      />
      <div className="field">
        <h2>
          From {nameOf(game.board, active)}, the {pieceName(game, piece.kind)} reaches{' '}
          {counted(reachOf(game, pieces, active).length, 'cell')}
        </h2>
        <Button
          icon={adding ? Check : Plus}
          tone={adding ? 'primary' : 'plain'}
          onClick={() => onAdding(adding ? undefined : blocker)}
        >
          {adding ? 'Done' : 'Add pieces'}
        </Button>
      </div>
      <MoveKinds exploration={exploration} />
      {pieces.size > 1 && (
        <Switch label="Show every piece’s lines" on={together} onChange={(on) => change({ together: on })} />
      )}
      {game.board.columns.length > 0 && options}
      {reason && <p className="aside">{reason}</p>}
      <LineList rules={game} lines={lines} picked={line} onPick={(picked) => change({ line: picked })} />
      {!game.kinds.includes('P') && <p className="aside">{whyExploreOnly(game) ?? NO_PAWNS}</p>}
      {game.board.columns.length === 0 && options}
    </>
  );
}
