import { X } from 'lucide-react';
import { useEffect, useId, useState, type ReactElement } from 'react';
import { attempt } from '../../../base/attempt.ts';
import { capitalised, counted } from '../../../base/words.ts';
import type { Game, Options } from '../../../games/definition.ts';
import { makePieces, parsePieces } from '../../../games/pieces.ts';
import { READY_MADE } from '../../../rules/betza/ready-made.ts';
import type { PieceKind } from '../../../rules/pieces.ts';
import { pieceName, pieceOn } from '../../../rules/rules.ts';
import { figureOf } from '../../../drawing/pieces.ts';
import { PieceIcon } from '../../map/PieceIcon.tsx';
import { strangersIn } from '../../model/editing.ts';
import { freeLetter, ownPieces, withOwnPieces, withUsualPieces } from '../../model/variants.ts';
import { Button } from '../../ui/Button.tsx';
import { BETZA_HELP } from './betza-help.ts';
import type { VariantProps } from './props.ts';
import { Section } from './Section.tsx';

/** What the field holds, for as long as the game has the pieces that it had then. */
interface Typed {
  readonly text: string;
  readonly over: string;
  readonly fault?: string | undefined;
  /** It would leave a piece on the board with no move, and so waits for the user's word. */
  readonly strands?: boolean;
}

const textOf = (game: Game): string => makePieces(game).join(' ');

const textFrom = (pieces: Options): string => makePieces({ options: pieces }).join(' ');

/** One piece, and whether it is an extra one or takes the place of another. */
function OwnPiece({
  game,
  kind,
  onChange,
}: {
  game: Game;
  kind: PieceKind;
  onChange: (pieces: Options) => void;
}): ReactElement {
  const { [kind]: notation, ...others } = ownPieces(game);
  const [usual, name] = [withUsualPieces(game), pieceName(game, kind)];
  const extra = usual.kinds.includes(kind) ? freeLetter(game, name) : kind;
  const places = usual.kinds.filter((other) => other === kind || (usual.types[other]!.promotable && !others[other]));
  return (
    <div className="chosen">
      <PieceIcon {...figureOf(game, { kind, player: 0 })} />
      <b>{capitalised(name)}</b>
      <select
        aria-label={`The place of the ${name}`}
        value={kind}
        onChange={({ target }) => onChange({ ...others, [target.value]: notation! })}
      >
        {extra && <option value={extra}>as an extra</option>}
        {places.map((other) => (
          <option key={other} value={other}>
            {pieceName(usual, other) === name ? 'with this move' : `for the ${pieceName(usual, other)}`}
          </option>
        ))}
      </select>
      <Button tone="quiet" icon={X} label={`Remove the ${name}`} onClick={() => onChange(others)} />
    </div>
  );
}

export function PieceList({ game, standing = new Map(), onChange, onUnsettled }: VariantProps): ReactElement {
  const [latest, setTyped] = useState<Typed>();
  const typed = latest?.over === textOf(game) ? latest : undefined;
  const own = ownPieces(game);
  const [wantsHelp, setWantsHelp] = useState(false);
  const noteId = useId();
  const isUnsettled = typed?.fault !== undefined;
  useEffect(() => onUnsettled?.(isUnsettled), [isUnsettled, onUnsettled]);

  const type = (text: string, mayTakeOff: boolean = false): void => {
    const read = attempt(() => parsePieces([text]));
    const { value, fault } = read.value ? withOwnPieces(game, read.value) : read;
    const [stranger, ...more] = value ? strangersIn(value, standing) : [];
    if (!value) return setTyped({ text, over: textOf(game), fault });
    if (stranger === undefined || mayTakeOff) {
      setTyped({ text, over: textOf(value) });
      return onChange(value);
    }
    const rest = more.length > 0 ? `, and ${counted(more.length, 'other')},` : '';
    const warning = `${capitalised(pieceOn(game, standing, stranger))}${rest} would be left with no move.`;
    setTyped({ text, over: textOf(game), fault: warning, strands: true });
  };
  const choose = (pieces: Options): void => type(textFrom(pieces));

  const offered = Object.entries(READY_MADE).flatMap(([notation, name]) => {
    const kind = freeLetter(game, name);
    return kind && !Object.values(own).includes(notation) ? { kind, notation, name } : [];
  });
  return (
    <Section
      title="Pieces"
      invitation="Add a piece"
      game={game}
      offers={
        offered.length > 0 && (
          <div className="row wrap">
            {offered.map(({ kind, notation, name }) => (
              <button key={name} type="button" className="chip" onClick={() => choose({ ...own, [kind]: notation })}>
                {capitalised(name)} <span className="aside">{notation}</span>
              </button>
            ))}
          </div>
        )
      }
    >
      <input
        type="text"
        aria-label="Pieces in Betza’s notation"
        aria-invalid={isUnsettled}
        aria-describedby={noteId}
        placeholder="Or type your own, such as G=gQ"
        autoCapitalize="off"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        value={typed?.text ?? textOf(game)}
        onFocus={() => setWantsHelp(true)}
        onChange={({ target }) => type(target.value)}
      />
      <p id={noteId} className="fault" role="status">
        {typed?.fault}
      </p>
      {typed?.strands && <Button onClick={() => type(typed.text, true)}>Take off the board</Button>}
      {Object.keys(own).map((kind, index) => (
        <OwnPiece key={index} game={game} kind={kind} onChange={choose} />
      ))}
      {wantsHelp && <p className="aside">{BETZA_HELP}</p>}
    </Section>
  );
}
