import { ArrowRight, Check, Eye, RotateCcw, X } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { withArticle } from '../../../../base/words.ts';
import { makeSans } from '../../../../lab/review/words.ts';
import { makePlies, plyOf, type Ply } from '../../../../notation/plies.ts';
import { placeInTurn } from '../../../../notation/turns.ts';
import type { Move } from '../../../../rules/position.ts';
import { playerName } from '../../../../rules/rules.ts';
import { useMoveInput } from '../../../features/use-move-input.tsx';
import { compose } from '../../../../drawing/pieces.ts';
import { checkLayer, lastMoveLayer } from '../../../../drawing/play.ts';
import { homeOf } from '../../../../drawing/home.ts';
import type { Match } from '../../../../match/match.ts';
import { sideOfPerson } from '../../../../match/person.ts';
import { nameOfTurn, positionBefore, type Slip } from '../../../model/review/findings.ts';
import { endsTurn, judgementOf, knownAssessment, triedPlies } from '../../../model/review/retrying.ts';
import type { Retry as RetryState } from '../../../../match/reviewing.ts';
import { promptOf } from '../../../features/move-input.ts';
import { useShow } from '../../../stage/show.ts';
import { useJob } from '../../../state/use-job.ts';
import { Button } from '../../../ui/Button.tsx';
import { JobStatus } from '../../../ui/JobStatus.tsx';
import { positionTicket } from '../../../workers/ticket.ts';
import { MoveEntry } from '../../../features/MoveEntry.tsx';
import { useMoveMotion } from '../../../features/use-move-motion.ts';
import { dispatch } from '../playing.ts';
import { GradeSign } from './GradeSign.tsx';
import { betterLayer, replyLayer, slipLayer, useMovesInView } from './layers.ts';
import { WhatWasBetter, unitOf } from './SlipWords.tsx';
import { useArrivalFocus } from './use-arrival-focus.ts';

/** Where the user goes when done with one slip. */
export interface Onward {
  readonly label: string;
  readonly go: () => void;
}

interface Props {
  readonly match: Match;
  readonly retry: RetryState;
  readonly slip: Slip;
  readonly onward: Onward;
}

/** The position before a slip, for the user to find something better. */
export function Exercise({ match, retry, slip, onward }: Props): ReactElement {
  const { game, record } = match;
  const showsAnswer = match.review?.showsAnswer ?? false;
  const before = positionBefore(record, slip);
  const plies = useMemo(() => triedPlies(before, retry.tried), [before, retry.tried]);
  const last = plies.at(-1);
  const [position, isWhole] = [last?.after ?? before, last !== undefined && endsTurn(last)];

  const codes = plies.map(({ move }) => move.code);
  const known = knownAssessment(slip, codes);
  const job = useJob('assess', isWhole && !known ? { position: positionTicket(game, before), codes } : undefined);
  const assessment = isWhole ? (known ?? job.result) : undefined;
  const judgement = useMemo(() => assessment && judgementOf(before, slip, assessment), [before, slip, assessment]);

  const show = (tried: readonly Ply[], answer: boolean = false): void =>
    dispatch({ type: 'review', review: { showsAnswer: answer, retry: { ...retry, tried: makePlies(tried) } } });
  const [motion, startMotion] = useMoveMotion(retry.tried);
  const play = (move: Move, dragged: boolean = false): void => {
    const tried = [...plies, plyOf(position, move)];
    startMotion(makePlies(tried), position, move, dragged);
    show(tried, showsAnswer);
  };
  const closed = isWhole ? 'choose Try again to make another move' : undefined;
  const input = useMoveInput(position, play, { closed });

  const featured = (showsAnswer ? slip.better : slip.played).codes;
  useMovesInView(before, last ? codes : featured);

  const isSettled = showsAnswer || judgement?.isGood === true;
  const heading = useArrivalFocus<HTMLDivElement>(`${retry.tried} ${isSettled}`);
  const task = `Find a better ${unitOf(game)} for ${playerName(game, slip.player)}`;
  const step = isWhole ? undefined : placeInTurn(position);
  const advice = last
    ? assessment && !judgement?.isGood
      ? replyLayer(position, assessment.reply)
      : undefined
    : (showsAnswer ? betterLayer : slipLayer)(before, featured);

  const story = (): string => {
    if (isWhole) return `You tried ${makeSans(plies)}. ${judgement?.headline ?? ''}`;
    return showsAnswer && !last ? 'What was better is drawn on the board.' : `${task}${step ? `: ${step}` : ''}.`;
  };

  useShow({
    picture: {
      ...compose(
        game,
        position.setup.pieces,
        ...plies.map(({ move }) => lastMoveLayer(move)),
        checkLayer(position),
        advice,
        ...input.layers,
      ),
      motion,
    },
    handlers: input.handlers,
    opening: homeOf(game, sideOfPerson(match.seats)),
    ...promptOf(input, story()),
    note: input.note,
  });

  return (
    <>
      <div ref={heading} className="stack retry-words" tabIndex={-1} aria-live="polite">
        {judgement ? (
          <p className={judgement.isGood ? 'judgement good' : 'judgement'}>
            {judgement.isGood ? <Check aria-hidden /> : <X aria-hidden />} <b>{judgement.headline}</b>{' '}
            {judgement.reason}
          </p>
        ) : (
          <p>
            <GradeSign grade={slip.grade} />{' '}
            <b>
              {nameOfTurn(record, slip)} was {withArticle(slip.grade)}.
            </b>{' '}
            {!showsAnswer && `${task}.`}
          </p>
        )}
        {isSettled && assessment !== slip.better && (
          <WhatWasBetter record={record} slip={slip} lead={judgement?.isGood ? 'The computer chose' : 'Better was'} />
        )}
      </div>
      <JobStatus job={job} label="Looking at your move" />
      <div className="row wrap">
        {last && (
          <Button tone={isWhole && !isSettled ? 'primary' : 'plain'} icon={RotateCcw} onClick={() => show([])}>
            Try again
          </Button>
        )}
        {!isSettled && (
          <Button icon={Eye} onClick={() => show([], true)}>
            Show the answer
          </Button>
        )}
        <Button tone={isSettled ? 'primary' : 'plain'} icon={ArrowRight} onClick={onward.go}>
          {onward.label}
        </Button>
      </div>
      <MoveEntry position={position} closed={closed} thinking={false} onMove={play} isPuzzle />
      {input.picker}
    </>
  );
}
