import type { ReactElement } from 'react';
import { figureOf } from '../../../drawing/pieces.ts';
import { isOver } from '../../../match/match.ts';
import { PERSON } from '../../../match/person.ts';
import { playersToAct, seatOf } from '../../../match/seats.ts';
import { makeGroup, parseGroup, parsePick } from '../../../notation/groups.ts';
import { makeSan } from '../../../notation/write-move.ts';
import { groupsOf } from '../../../rules/groups.ts';
import type { Move } from '../../../rules/position.ts';
import { playerName } from '../../../rules/rules.ts';
import { promptOf } from '../../features/move-input.ts';
import { TypedEntry } from '../../features/TypedEntry.tsx';
import { useInView } from '../../features/use-in-view.ts';
import { byPiece, nameableLayer, namedLayer, pickingHint, pickName } from '../../illustrate/picking.ts';
import { PieceIcon } from '../../map/PieceIcon.tsx';
import { useShow } from '../../stage/show.ts';
import { Button } from '../../ui/Button.tsx';
import { act } from './playing.ts';
import type { Turn } from './turn.ts';
import { useAdvice } from './use-advice.tsx';
import { useNaming, usePicking } from './use-picking.tsx';
import { useVenue } from './venue.ts';

/** A move in two parts: the mover names a cell, and if that leaves a choice, the opponent picks. */
export default function PickingTurn(turn: Turn): ReactElement {
  const { match, position, story, stage } = turn;
  const { game, named } = match;
  const [actor = 0] = playersToAct(match);
  const [over, seat] = [isOver(match), seatOf(match, actor)];
  const other = seat > PERSON ? 'the computer' : playerName(game, actor);
  const venue = useVenue();
  const closed = over ? 'the game is over' : (venue?.closed ?? (seat === PERSON ? undefined : `it is ${other}’s turn`));
  const groups = groupsOf(position);
  const choices = named === undefined ? undefined : groups.get(named)!;

  const name = (group: number): void => act(actor, { type: 'name', group });
  const pick = ({ code }: Move): void => act(actor, { type: 'pick', code });
  const [naming, picking] = [useNaming(position, closed, name), usePicking(position, choices, closed, pick)];
  const input = choices ? picking : naming;
  const advice = useAdvice(turn, closed !== undefined, pickingHint);

  useInView(game.board, choices, () => choices && [choices[0]!.to, ...choices.map(({ from }) => from)]);

  const [mover, picker] = [position.setup.turn, 1 - position.setup.turn].map((player) => playerName(game, player));
  const isPromotion = choices && byPiece(choices).length === 1;
  const question = `${picker} picks ${isPromotion ? 'what the pawn becomes' : `which of ${mover}’s pieces goes there`}.`;
  const opening = match.path.join() === '0' ? ' Where there is a ring, the opponent picks the piece.' : '';
  const standing = choices
    ? `${mover} named ${makeGroup(position, named!)}. ${question}`
    : `${story}${closed ? '' : ` Name a cell.${opening}`}`;
  const options = choices ? namedLayer(position, choices) : closed ? undefined : nameableLayer(position);
  useShow({
    ...stage(input.chosen === undefined ? options : undefined, advice.layer, ...input.layers),
    handlers: input.handlers,
    ...promptOf(input, advice.words ?? standing),
    note: input.note,
  });

  const example = [...groups.keys()][groups.size >> 1];
  const wanted = (): string =>
    choices ? `a pick, such as ${makeSan(position, choices[0]!)}` : `a cell, such as ${makeGroup(position, example!)}`;
  return (
    <>
      {choices && !closed && (
        <div className="steps">
          <div className="row wrap" role="group" aria-label="Choices">
            {choices.map((move) => (
              <Button key={move.code} onClick={() => pick(move)}>
                <PieceIcon {...figureOf(game, { ...move.piece, kind: move.promotion ?? move.piece.kind })} />
                {pickName(position, move)}
              </Button>
            ))}
          </div>
        </div>
      )}
      {advice.panel}
      <TypedEntry
        subject={choices ?? position}
        wanted={closed ? 'a cell' : wanted()}
        closed={closed}
        thinking={!over && seat > PERSON}
        onEnter={(text) => (choices ? pick(parsePick(position, choices, text)) : name(parseGroup(position, text)))}
      >
        {advice.hintButton}
        {advice.analysisSwitch}
      </TypedEntry>
      {input.picker}
    </>
  );
}
