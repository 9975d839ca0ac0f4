import { Redo2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalised } from '../../../base/words.ts';
import { NO_PAWNS } from '../../../games/starting.ts';
import { officerKinds, PAWN_KIND } from '../../../rules/pieces.ts';
import { pieceOn, playerName } from '../../../rules/rules.ts';
import { possibleCastlings, possiblyUnmoved, setupOf, type Setup } from '../../../rules/setup.ts';
import { TurnChoice } from '../../features/TurnChoice.tsx';
import { PLACING_ACTIONS } from '../../features/use-placing.ts';
import { useSettingUp } from '../../features/use-setting-up.tsx';
import { RuleOptions } from '../../features/variants/RuleOptions.tsx';
import { compose } from '../../../drawing/pieces.ts';
import { aimAtKings, checkLayer } from '../../../drawing/play.ts';
import { firstDraft, validated } from '../../model/editing.ts';
import { withAnother, withDraft, withRules } from '../../model/lab-moves.ts';
import type { LabScreen } from '../../model/lab-screen.ts';
import { holdsWork } from '../../model/saving/contents.ts';
import type { Source } from '../../model/workspace.ts';
import { bringIntoView, useShow } from '../../stage/show.ts';
import { amend } from '../../state/screen.ts';
import { useTravel, workspace } from '../../state/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { Exits } from './Exits.tsx';
import { PositionText } from './PositionText.tsx';
import { SeriesFields } from './SeriesFields.tsx';

export function Editor({ lab, draft }: { lab: LabScreen; draft: Setup }): ReactElement {
  const { game } = lab;
  const { pieces } = draft;
  const showAdded = (next: Setup): void =>
    bringIntoView(
      game.board,
      [...next.pieces.keys()].filter((cell) => !pieces.has(cell)),
    );
  const edit = (edited: Setup): void => {
    amend(withDraft(lab, edited));
    showAdded(edited);
  };
  const begin = (other: Setup, source?: Source): void => {
    workspace.begin(withAnother(lab, other), other.pieces.size > 0 ? source : undefined);
    if (source) showAdded(other);
  };
  const [undo, redo] = [useTravel('undo'), useTravel('redo')];
  const { action, setAction, handlers, layer, hint, palette } = useSettingUp(game, draft, officerKinds(game)[0]!, edit);

  const { fault } = validated(game, draft);
  useShow({
    picture: compose(game, pieces, checkLayer({ rules: game, setup: draft }), layer),
    handlers,
    opening: aimAtKings(game, draft),
    prompt:
      fault ??
      (holdsWork(lab) || game.definition.array
        ? hint
        : 'This board has no array. Set one up, and then choose Play from here.'),
    refused: fault !== undefined,
  });

  return (
    <>
      {palette}
      <div className="row wrap">
        <Choice label="Choosing a cell" alternatives={PLACING_ACTIONS} value={action} onChange={setAction} />
        <Button className="push" icon={Undo2} label="Undo" disabled={!undo} onClick={undo} />
        <Button icon={Redo2} label="Redo" disabled={!redo} onClick={redo} />
      </div>
      <div className="row wrap">
        <TurnChoice rules={game} setup={draft} onChange={edit} />
        <Button className="push" tone="quiet" onClick={() => begin(setupOf(new Map()))}>
          Clear
        </Button>
        <Button tone="quiet" onClick={() => begin(firstDraft(game))}>
          {game.definition.array ? 'Array' : 'Kings'}
        </Button>
      </div>
      <SeriesFields rules={game} draft={draft} onEdit={edit} />
      <Exits lab={lab} draft={draft} />
      <PositionText rules={game} draft={draft} onEdit={edit} onAnother={begin} />
      {[
        ...possibleCastlings(game, pieces).map(({ player, name, rook }) => ({
          cell: rook[0]!,
          label: `${playerName(game, player)} may castle ${name}`,
        })),
        ...possiblyUnmoved(game, pieces).map((cell) => ({
          cell,
          label: `${capitalised(pieceOn(game, pieces, cell))} has never moved`,
        })),
      ].map(({ cell, label }) => (
        <Switch
          key={cell}
          label={label}
          on={draft.castling.includes(cell)}
          onChange={(on) =>
            edit({
              ...draft,
              castling: on ? [...draft.castling, cell] : draft.castling.filter((other) => other !== cell),
            })
          }
        />
      ))}
      {!game.kinds.includes(PAWN_KIND) && <p className="aside">{NO_PAWNS}</p>}
      <RuleOptions
        open={game.traits.simultaneous}
        game={game}
        purpose="position"
        standing={pieces}
        onChange={(chosen) => amend(withRules(lab, chosen))}
      />
    </>
  );
}
