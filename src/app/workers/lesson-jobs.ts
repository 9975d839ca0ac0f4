import { courseFor } from '../../lab/lessons/course.ts';
import type { Lesson } from '../../lab/lessons/lesson.ts';
import { gameFromTicket, type GameTicket } from './ticket.ts';

export const LESSON_JOBS = {
  course: ({ game, seed }: { game: GameTicket; seed: number }): Lesson[] => courseFor(gameFromTicket(game), seed),
};
