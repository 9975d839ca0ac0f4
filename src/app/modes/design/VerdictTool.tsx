import { useMemo, type ReactElement } from 'react';
import { attempt } from '../../../base/attempt.ts';
import { designId } from '../../../games/designs/id.ts';
import { isUnknown, loadGame } from '../../../games/registry.ts';
import { arrayOf, startPosition } from '../../../notation/position.ts';
import { playable } from '../../../rules/playable.ts';
import { isDesign } from '../../documents/designs.ts';
import { useMagazineGames } from '../../features/use-magazine-games.ts';
import { boardsIn } from '../../model/address.ts';
import { Verdict } from '../../features/verdict/Verdict.tsx';
import { wildMovesLayer } from '../../illustrate/opening.ts';
import { whyUnplayable } from '../../model/designing.ts';
import { holdsWork } from '../../model/saving/contents.ts';
import { nameOfDocument, screenOfDocument } from '../../model/saving/shelf.ts';
import { workspace } from '../../state/workspace.ts';
import { useShelf } from '../../state/shelf.ts';
import { Button } from '../../ui/Button.tsx';
import type { DesignProps } from './props.ts';
import { useArrayShow } from './use-array-show.ts';
import { useEdit } from './use-edit.ts';

/** The board's own game, and the user's other designs. */
function RivalPicker({ screen, chosen }: DesignProps & { chosen: string | undefined }): ReactElement | undefined {
  const { game, rival } = screen;
  const { id, name } = game.definition;
  const { edit, fault } = useEdit(screen);
  const saved = useShelf()
    .list()
    .filter((document) => isDesign(document) && document.id !== workspace.filed.filing.id);
  const hasPlain = holdsWork(screen) && arrayOf(game) !== undefined;
  if (!hasPlain && saved.length === 0 && !rival) return undefined;

  const choose = (value: string): void =>
    edit(() => {
      const document = saved.find((other) => other.id === value);
      const other = document && screenOfDocument(document);
      return { ...screen, rival: other?.mode === 'design' ? designId(other.design) : value || undefined };
    });
  return (
    <>
      <label className="field rival">
        Set beside
        <select value={rival ?? ''} onChange={({ target }) => choose(target.value)}>
          <option value="">No other game</option>
          {rival && (rival !== id || !hasPlain) && <option value={rival}>{chosen ?? 'An unreadable game'}</option>}
          {hasPlain && <option value={id}>{name}, as it comes</option>}
          {saved.length > 0 && (
            <optgroup label="My designs">
              {saved.map((document) => (
                <option key={document.id} value={document.id}>
                  {nameOfDocument(document)}
                </option>
              ))}
            </optgroup>
          )}
        </select>
      </label>
      {fault && <p className="fault">{fault}</p>}
    </>
  );
}

export function VerdictTool({ screen }: DesignProps): ReactElement {
  const { design, rival: rivalId } = screen;
  const unplayable = whyUnplayable(screen);
  const savedBoards = useShelf()
    .list()
    .filter(isDesign)
    .flatMap(({ address }) => boardsIn(address));
  useMagazineGames([rivalId ?? '', ...savedBoards].some(isUnknown));
  const rival = rivalId ? attempt(() => loadGame(rivalId)) : undefined;
  const refusal = rival?.value ? attempt(() => startPosition(rival.value)).fault : rival?.fault;
  // The games being played must not start again with every letter of its name.
  const id = designId({ ...design, name: '' });
  const game = useMemo(() => loadGame(id), [id]);
  const wild = useMemo(() => attempt(() => wildMovesLayer(playable(startPosition(game)))).value, [game]);
  const doing = wild
    ? 'The arrows are the first moves that check or capture.'
    : 'The computer plays your game against itself, to see how it goes.';
  useArrayShow(screen, { prompt: unplayable ?? doing, refused: unplayable !== undefined }, wild);
  if (unplayable)
    return (
      <>
        <p>A game can be judged once it has a legal array.</p>
        <div className="row">
          <Button onClick={() => workspace.turnTo({ ...screen, tool: 'array' })}>Set out the array</Button>
        </div>
      </>
    );
  return (
    <>
      <RivalPicker screen={screen} chosen={rival?.value?.definition.name} />
      {refusal && <p className="fault">The other game cannot be judged. {refusal}</p>}
      <Verdict game={game} rival={refusal ? undefined : rival?.value} />
    </>
  );
}
