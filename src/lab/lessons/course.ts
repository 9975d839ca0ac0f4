import { seeded, type Random } from '../../base/random.ts';
import { withArticle } from '../../base/words.ts';
import { isMaterialBurden } from '../../engine/judge.ts';
import type { Game } from '../../games/definition.ts';
import { KING_KIND } from '../../rules/pieces.ts';
import { pieceName, playerName } from '../../rules/rules.ts';
import { officersOf } from '../officers.ts';
import { hasTactics } from '../requirements.ts';
import { gift, guardedKind, guardedPiece, hangingPiece, loosePiece } from './captures.ts';
import { mateInOne, narrowEscape } from './checks.ts';
import { bestOf, type Draft } from './draft.ts';
import { PUPIL, walkingRules, type Aim, type Lesson } from './lesson.ts';
import { PositionBuilder } from './position-builder.ts';
import { pieceLesson, shadowLesson, teachingOrder } from './walks.ts';

const TRIES = 250;

interface Topic extends Pick<Lesson, 'title' | 'ask'> {
  readonly aim: Exclude<Aim, 'walk'>;
  readonly draw: (builder: PositionBuilder) => Draft | undefined;
}

/** The lessons of one move that are true of a game. */
function topicsOf(game: Game): Topic[] {
  const { checks, alternating } = game.traits;
  if (officersOf(game).length === 0) return [];
  const guarded = guardedKind(game);
  const topics: (Topic | false)[] = [
    hasTactics(game) && {
      aim: 'take',
      title: 'The loose piece',
      ask: 'Take the piece that nothing defends.',
      draw: loosePiece,
    },
    hasTactics(game) && {
      aim: 'save',
      title: 'Under attack',
      ask: 'Move the attacked piece to where nothing can take it.',
      draw: hangingPiece,
    },
    guarded !== undefined && {
      aim: 'exchange',
      title: `Taking ${withArticle(pieceName(game, guarded))}`,
      ask: `Take the ${pieceName(game, guarded)} that can be taken.`,
      draw: guardedPiece,
    },
    alternating &&
      isMaterialBurden(game) && {
        aim: 'give',
        title: 'Giving away',
        ask: 'Move your piece to where it must be taken.',
        draw: gift,
      },
    checks && {
      aim: 'escape',
      title: 'Out of check',
      ask: `Move your ${pieceName(game, KING_KIND)} to a safe cell.`,
      draw: narrowEscape,
    },
    checks && { aim: 'mate', title: 'Mate in one', ask: 'Give mate in one move.', draw: mateInOne },
  ];
  return topics.filter((topic) => topic !== false);
}

function lessonOn(game: Game, { draw, ...topic }: Topic, random: Random): Lesson | undefined {
  const draft = bestOf(TRIES, () => draw(new PositionBuilder(game, random)));
  return (
    draft && {
      ...topic,
      name: topic.aim,
      ask: game.players.length > 2 ? `You are ${playerName(game, PUPIL)}. ${topic.ask}` : topic.ask,
      text: draft.text,
      pieces: draft.pieces,
      hero: draft.hero,
      stars: [],
      fewest: 1,
    }
  );
}

/** A few minutes of lessons for any game, the same for the same seed. One that the board has no room for is left out. */
export function courseFor(game: Game, seed: number): Lesson[] {
  const walking = walkingRules(game);
  const makers = [
    ...teachingOrder(walking).map((kind) => (random: Random) => pieceLesson(walking, kind, random)),
    (random: Random) => shadowLesson(walking, random),
    ...topicsOf(game).map((topic) => (random: Random) => lessonOn(game, topic, random)),
  ];
  return makers.flatMap((make, index) => make(seeded(64 * seed + index)) ?? []);
}
