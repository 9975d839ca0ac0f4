import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { attempt } from '../../../base/attempt.ts';
import { optionsWorthOffering, TURNS } from '../../../games/options.ts';
import { makeGame } from '../../../games/registry.ts';
import { NO_PAWNS } from '../../../games/starting.ts';
import { whyNoExactResults } from '../../../lab/duel.ts';
import { materialToProbe } from '../../../lab/tables/probe.ts';
import { describeOutcome } from '../../../notation/outcome.ts';
import { without } from '../../../rules/inspect.ts';
import { PIECE_NAMES, type Piece, type Placement } from '../../../rules/pieces.ts';
import { setupOf, type Setup } from '../../../rules/setup.ts';
import { playerName } from '../../../rules/validate.ts';
import { PiecePalette } from '../../features/PiecePalette.tsx';
import { compose } from '../../illustrate/pieces.ts';
import { aimAtKings, checkLayer } from '../../illustrate/play.ts';
import { firstDraft, possibleCastlings, put, validated, withPieces } from '../../model/editing.ts';
import { exploreCodec } from '../../model/exploration.ts';
import type { LabProps } from '../../model/lab-screen.ts';
import { newMatch } from '../../model/match.ts';
import { useShow } from '../../stage/show.ts';
import { amend, visit } from '../../state/screen.ts';
import { kept } from '../../state/shelf.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { OptionField, OptionFields } from '../../ui/OptionFields.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { PositionText } from './PositionText.tsx';

const ACTIONS = [
  { value: 'place', label: 'Place' },
  { value: 'move', label: 'Move' },
  { value: 'erase', label: 'Erase' },
] as const;

/** Hears of a piece dragged from the palette and dropped on a cell of the map. */
function useDropOnMap(onDrop: (name: string) => void): void {
  const handle = useEffectEvent((event: DragEvent) => {
    const name = event.target instanceof Element && event.target.getAttribute('data-cell');
    if (!name || event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') onDrop(name);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, handle, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** The ways on from a draft. One that is closed says why when it is tried. */
function Exits({ lab, draft }: { lab: LabProps['lab']; draft: Setup }): ReactElement {
  const { game, view } = lab;
  const [refused, setRefused] = useState<{ draft: Setup; fault: string | undefined }>();
  const { value: position } = validated(game, draft);
  const go = (action: () => void): void => setRefused({ draft, fault: attempt(action).fault });
  const exact = !whyNoExactResults(game, '');

  return (
    <>
      <div className="row exits">
        {exact && (
          <Button
            tone={game.definition.array ? 'primary' : 'plain'}
            disabled={!position}
            onClick={() => visit({ ...lab, tool: 'solve', draft, line: [] })}
          >
            Solve
          </Button>
        )}
        {exact && (
          <Button
            disabled={!position}
            onClick={() =>
              go(() => visit({ ...lab, tool: 'moves', material: materialToProbe(draft), ending: position, line: [] }))
            }
          >
            Look up
          </Button>
        )}
        <Button
          tone={game.definition.array ? 'plain' : 'primary'}
          disabled={!position}
          onClick={() =>
            position?.outcome
              ? setRefused({
                  draft,
                  fault: `This game would be over at once. ${describeOutcome(game, position.outcome)}.`,
                })
              : go(() => visit(newMatch({ game, view }, position)))
          }
        >
          Play from here
        </Button>
        <Button
          disabled={draft.pieces.size === 0}
          onClick={() =>
            visit({
              ...exploreCodec.read({ game, view }, {}),
              pieces: draft.pieces,
              active: [...draft.pieces.keys()].at(-1)!,
            })
          }
        >
          Explore it
        </Button>
      </div>
      <p className="fault" role="alert">
        {refused?.draft === draft && refused.fault}
      </p>
    </>
  );
}

export function Editor({ lab, change, draft }: LabProps & { draft: Setup }): ReactElement {
  const { game } = lab;
  const { pieces } = draft;
  const [piece, setPiece] = useState<Piece>({ kind: 'Q', player: 0 });
  const [action, setAction] = useState<(typeof ACTIONS)[number]['value']>('place');
  const [inHand, setInHand] = useState<number>();
  const held = inHand === undefined ? undefined : pieces.get(inHand);
  const edit = (edited: Setup): void => amend(kept({ ...lab, draft: edited, line: [] }));
  const arrange = (arranged: Placement): void => edit(withPieces(game, draft, arranged));
  const isCell = (cell: number): boolean => cell < game.board.cells.length;

  const choose = (cell: number): void => {
    const there = pieces.get(cell);
    setInHand(!held && action === 'move' && there ? cell : undefined);
    if (held) arrange(put(without(pieces, inHand!), cell, held));
    else if (action === 'erase' || (action === 'place' && there?.kind === piece.kind && there.player === piece.player))
      arrange(without(pieces, cell));
    else if (action === 'place') arrange(put(pieces, cell, piece));
  };
  useDropOnMap((name) => {
    const { index } = game.board.find(name)!;
    if (isCell(index)) arrange(put(pieces, index, piece));
  });

  const { fault } = validated(game, draft);
  const hints = {
    place: `Choose a cell for the ${game.players[piece.player]} ${PIECE_NAMES[piece.kind]}. Choose it again to take it off.`,
    move: 'Choose a piece, and then any cell for it.',
    erase: 'Choose a piece to take it off.',
  };
  useShow({
    picture: compose(
      game,
      pieces,
      checkLayer({ rules: game, setup: draft }),
      held && { marks: [{ cell: inHand!, kind: 'selected' }] },
    ),
    handlers: {
      choose: (cell) => isCell(cell) && choose(cell),
      canLift: (cell) => pieces.has(cell),
      lift: setInHand,
      abandon: () => setInHand(undefined),
    },
    opening: aimAtKings(game, draft),
    prompt:
      fault ??
      (lab.draft || game.definition.array
        ? hints[action]
        : 'This board has no array. Set one up, and then choose Play from here.'),
    refused: fault !== undefined,
  });

  return (
    <>
      <PiecePalette
        rules={game}
        piece={piece}
        draggable
        onChange={(chosen) => {
          setPiece(chosen);
          setAction('place');
        }}
      />
      <div className="row wrap">
        <Choice label="Choosing a cell" alternatives={ACTIONS} value={action} onChange={setAction} />
        <Button
          className="push"
          tone="quiet"
          onClick={() => visit({ ...lab, draft: setupOf(new Map()), key: undefined })}
        >
          Clear
        </Button>
        <Button tone="quiet" onClick={() => visit({ ...lab, draft: firstDraft(game), key: undefined })}>
          {game.definition.array ? 'Array' : 'Kings'}
        </Button>
      </div>
      <div className="field">
        To move
        <Choice
          label="To move"
          alternatives={game.players.map((_, player) => ({ value: player, label: playerName(game, player) }))}
          value={draft.turn}
          onChange={(turn) => edit({ ...draft, turn, enPassant: undefined })}
        />
      </div>
      <Exits lab={lab} draft={draft} />
      <PositionText rules={game} draft={draft} onChange={edit} />
      {possibleCastlings(game, pieces).map(({ player, name, rook: [rook] }) => (
        <Switch
          key={rook}
          label={`${playerName(game, player)} may castle ${name}`}
          on={draft.castling.includes(rook!)}
          onChange={(on) =>
            edit({
              ...draft,
              castling: on ? [...draft.castling, rook!] : draft.castling.filter((other) => other !== rook),
            })
          }
        />
      ))}
      {!game.kinds.includes('P') && <p className="aside">{NO_PAWNS}</p>}
      {game.synchronous && (
        <OptionField
          option={TURNS}
          value="synchronous"
          onChange={(turns) =>
            change({ game: makeGame(game.definition, { ...game.options, turns }), ending: undefined, line: [] })
          }
        />
      )}
      {optionsWorthOffering(game).length > 0 && (
        <details>
          <summary>Rule options</summary>
          <OptionFields game={game} onChange={(chosen) => change({ game: chosen, ending: undefined, line: [] })} />
        </details>
      )}
    </>
  );
}
