import { ArrowRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { mirrorOf } from '../../../lab/design/mirror.ts';
import { arrayOf } from '../../../notation/position.ts';
import { playerName } from '../../../rules/rules.ts';
import { PiecePalette } from '../../features/PiecePalette.tsx';
import { PLACING_ACTIONS, usePlacing } from '../../features/use-placing.ts';
import { SuggestArray } from '../../features/verdict/SuggestArray.tsx';
import { isMirrored, kinglessSide, withArray, withMirroredArray } from '../../model/design-edits.ts';
import { arrayIn, whyUnplayable } from '../../model/designing.ts';
import { amend } from '../../state/screen.ts';
import { workspace } from '../../state/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Switch } from '../../ui/Switch.tsx';
import type { DesignProps } from './props.ts';
import { useArrayShow } from './use-array-show.ts';
import { useEdit } from './use-edit.ts';

export function ArrayTool({ screen }: DesignProps): ReactElement {
  const { design, game, bench, kind } = screen;
  const { pieces } = arrayIn(screen);
  const { edit, fault: refusal } = useEdit(screen);
  const { value: mirror, fault: whyNoMirror } = mirrorOf(bench);
  const mirroring = isMirrored(screen);
  const [side, setSide] = useState(0);
  const piece = { kind, player: mirroring || side >= bench.players.length ? 0 : side };
  const { action, setAction, handlers, layer, hint } = usePlacing({
    rules: bench,
    pieces,
    piece,
    // Mending an array by hand may make it symmetrical, which must not switch the mirror on.
    onArrange: (placed) =>
      edit(() => (mirroring ? withMirroredArray(screen, placed) : { ...withArray(screen, placed), apart: true })),
    original: mirroring ? (cell, player) => mirror!.seats[player]!.indexOf(cell) : undefined,
  });

  const illegal = pieces.size > 0 ? whyUnplayable(screen) : undefined;
  const fault = refusal ?? illegal;
  useArrayShow(
    screen,
    {
      handlers,
      prompt: fault ?? (pieces.size > 0 ? hint : `There is no array yet. ${hint}`),
      refused: fault !== undefined,
    },
    layer,
  );

  const usual = arrayOf(game);
  const kingless = pieces.size > 0 && !illegal ? kinglessSide(screen) : undefined;
  const [first, second] = bench.players.map((_, player) => playerName(bench, player));
  return (
    <>
      <PiecePalette
        rules={bench}
        piece={piece}
        draggable
        oneSide={mirroring}
        onChange={(chosen) => {
          amend({ ...screen, kind: chosen.kind });
          setSide(chosen.player);
          setAction('place');
        }}
      />
      <div className="row">
        <Choice label="Choosing a cell" alternatives={PLACING_ACTIONS} value={action} onChange={setAction} />
        <Button
          className="push"
          tone="quiet"
          disabled={pieces.size === 0}
          onClick={() => edit(() => withArray(screen, new Map()))}
        >
          Clear
        </Button>
        {usual && (
          <Button
            tone="quiet"
            title="The board’s own array"
            disabled={!design.array}
            onClick={() => edit(() => ({ ...withArray(screen, usual.pieces), apart: false }))}
          >
            Reset
          </Button>
        )}
      </div>
      {mirror ? (
        <Switch
          label={bench.players.length > 2 ? `The others mirror ${first}` : `${second} mirrors ${first}`}
          on={mirroring}
          onChange={(on) => edit(() => (on ? withMirroredArray(screen, pieces) : { ...screen, apart: true }))}
        />
      ) : (
        <p className="aside">{whyNoMirror}</p>
      )}
      {kingless !== undefined && (
        <p className="aside">{playerName(bench, kingless)} has no king, and so cannot be mated.</p>
      )}
      {mirror && (
        <SuggestArray
          game={bench}
          pieces={pieces}
          onChoose={(setup) => edit(() => ({ ...withArray(screen, setup.pieces), apart: false }))}
        />
      )}
      <Button
        className="onward"
        tone="quiet"
        icon={ArrowRight}
        disabled={whyUnplayable(screen) !== undefined}
        onClick={() => workspace.turnTo({ ...screen, tool: 'verdict' })}
      >
        Is it fair?
      </Button>
    </>
  );
}
