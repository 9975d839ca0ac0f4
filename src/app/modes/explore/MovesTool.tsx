import { Check, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '../../../base/words.ts';
import type { Game } from '../../../games/definition.ts';
import { NO_PAWNS, whyExploreOnly } from '../../../games/starting.ts';
import { isStack, nameOf } from '../../../geometry/board.ts';
import { reachOf } from '../../../lab/reach.ts';
import { without } from '../../../rules/inspect.ts';
import { PAWN_KIND, type Piece } from '../../../rules/pieces.ts';
import { pieceName } from '../../../rules/rules.ts';
import { MoveKinds } from '../../features/MoveKinds.tsx';
import { PiecePalette } from '../../features/PiecePalette.tsx';
import { RuleOptions } from '../../features/variants/RuleOptions.tsx';
import { linesThrough } from '../../../drawing/reach.ts';
import type { ToolProps } from '../../model/exploration.ts';
import { trying, withShown } from '../../model/trying.ts';
import { Button } from '../../ui/Button.tsx';
import { OptionFields } from '../../ui/OptionFields.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { howItMoves, whyLinesEnd } from './line-words.ts';
import { LineList } from './LineList.tsx';

export function MovesTool({ exploration, change }: ToolProps): ReactElement {
  const { game, pieces, active, line, together, adding } = exploration;
  const onAdding = (added: Piece | undefined): void => change({ adding: added });
  const piece = pieces.get(active)!;
  const lines = linesThrough(game, pieces, active);
  const reason =
    whyLinesEnd(
      game,
      lines.map((coloured) => coloured.line),
    ) ?? howItMoves(game, piece.kind);
  const blocker = { kind: game.kinds.at(-1)!, player: (piece.player + 1) % game.players.length };
  const adopt = (chosen: Game): void => change(trying(exploration, chosen));

  return (
    <>
      <PiecePalette
        rules={game}
        piece={adding ?? piece}
        onChange={adding ? onAdding : (chosen) => change({ ...withShown(exploration, chosen), line: undefined })}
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
      {isStack(game.board) && (
        <details open>
          <summary>Rule options</summary>
          <OptionFields game={game} onChange={adopt} />
        </details>
      )}
      {reason && <p className="aside">{reason}</p>}
      <LineList rules={game} lines={lines} picked={line} onPick={(picked) => change({ line: picked })} />
      {!game.kinds.includes(PAWN_KIND) && <p className="aside">{whyExploreOnly(game) ?? NO_PAWNS}</p>}
      <RuleOptions
        alone={isStack(game.board)}
        game={game}
        purpose="moves"
        standing={without(pieces, active)}
        onChange={adopt}
      />
    </>
  );
}
