import { InputError } from '../base/errors.ts';
import { readChoice, readNumber, type Params } from '../base/params.ts';
import { quoted } from '../base/words.ts';
import { nameOf, restingShapeOf, type Board } from '../geometry/board.ts';
import { NET_ROOT } from '../geometry/nets/whole-net.ts';
import { parseCell } from '../notation/tokens.ts';
import { MOST_PLAYERS } from '../rules/core/codes.ts';
import { aimAt, FROM_ABOVE, type Aim } from './aim.ts';
import { makeCamera, ZOOM, type Camera } from './camera.ts';
import type { Projection } from './projection.ts';
import type { View } from './view.ts';

const PROJECTIONS = ['chart', 'hemispheres', 'centred', 'following'] as const;

/** The one direction from which a pose is meant to be seen, if it has one. */
export function heldAim(board: Board, { shape, pole }: View): Aim | undefined {
  if (shape.nesting > 0) return FROM_ABOVE;
  const cell = shape.unfolding > 0 ? NET_ROOT : pole;
  return cell === undefined ? undefined : aimAt(board, cell);
}

export function writeView(board: Board, view: View): Params {
  const { shape, level, pole, seeThrough, projection, side, camera } = view;
  return {
    ...Object.fromEntries(
      board.adjustable.map((part) => [
        part,
        shape[part] === restingShapeOf(board)[part] ? undefined : `${shape[part]}`,
      ]),
    ),
    level: level?.toString(),
    pole: pole === undefined ? undefined : nameOf(board, pole),
    through: seeThrough ? 'on' : undefined,
    map: projection?.kind,
    centre: projection?.centre === undefined ? undefined : nameOf(board, projection.centre),
    side: side === undefined ? undefined : `${side + 1}`,
    camera: camera && makeCamera(camera),
  };
}

function readCamera(text: string): Camera {
  const numbers = text.split(':').map((part) => (/^-?\d+(\.\d+)?$/.test(part) ? Number(part) : NaN));
  const [longitude = NaN, latitude = NaN, roll = NaN, zoom = NaN] = numbers;
  const isAimed = Math.abs(longitude) <= 180 && Math.abs(latitude) <= 90 && Math.abs(roll) <= 180;
  if (numbers.length === 4 && isAimed && zoom >= ZOOM.least && zoom <= ZOOM.most)
    return { longitude, latitude, roll, zoom };
  throw new InputError(
    'bad-argument',
    `Its "camera" is ${quoted(text)}, and not a longitude, latitude, roll and zoom in range, such as 30:-45:0:1.5.`,
  );
}

function readProjection(board: Board, params: Params): Projection | undefined {
  const kind = readChoice(params, 'map', PROJECTIONS);
  if (kind === 'chart' || board.form !== 'ball') return undefined;
  return kind === 'hemispheres'
    ? { kind }
    : { kind, centre: params['centre'] ? parseCell(board, params['centre']) : 0 };
}

export function readView(board: Board, params: Params): View {
  const parts = board.adjustable.map(
    (part) => [part, readNumber(params, part, 0, 1) ?? restingShapeOf(board)[part]] as const,
  );
  const level = readNumber(params, 'level', 1, board.columns[0]?.length ?? 0);
  const side = readNumber(params, 'side', 1, MOST_PLAYERS);
  return {
    shape: { ...restingShapeOf(board), ...Object.fromEntries(parts) },
    level: level && Math.round(level),
    pole: params['pole'] && board.form === 'ball' ? parseCell(board, params['pole']) : undefined,
    seeThrough: params['through'] === 'on' || undefined,
    projection: readProjection(board, params),
    side: side && Math.round(side) - 1,
    camera: params['camera'] ? readCamera(params['camera']) : undefined,
  };
}
