import { attempt } from '../../base/attempt.ts';
import { makeSetup, parseSetup } from '../../notation/position.ts';
import { setupOfStep, stepsOf } from '../../notation/study/steps.ts';
import type { Chapter, Step } from '../../notation/study/study.ts';
import { poseOfStep } from '../diagram/steps.ts';
import type { Layer } from '../pieces.ts';
import { layersOf } from './layers.ts';
import { readTools } from './state.ts';

/** The `tool` of a step in which the reader plays against a table. Any other is one of Explore's. */
export const TABLE_TOOL = 'table';

export const showsTool = ({ show }: Step): boolean => show?.['tool'] !== undefined && show['tool'] !== TABLE_TOOL;

/** What one of Explore's tools draws on a step. Choices that do not fit the board give way to the usual ones. */
export function toolLayers(chapter: Chapter, step: Step): Layer[] {
  if (!showsTool(step)) return [];
  const { game } = chapter;
  // Written and read again, the pieces are in the order that decides which is active in the app.
  const pieces = attempt(() => parseSetup(game, makeSetup(game, setupOfStep(chapter, step)))).value?.pieces;
  if (!pieces?.size) return [];
  const choices = attempt(() => readTools(game, pieces, { ...step.show })).value ?? readTools(game, pieces, {});
  return layersOf({ ...choices, game, pieces, view: poseOfStep(chapter, stepsOf(chapter).indexOf(step)) });
}
