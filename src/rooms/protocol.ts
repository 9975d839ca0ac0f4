import * as v from 'valibot';
import { LEVELS } from '../engine/levels.ts';
import type { Action } from '../match/actions.ts';
import { LONGEST_CONTROL } from '../match/time-control.ts';
import { COUNT, GAME_TICKET, listOf, textOf, wholeFrom } from './fields.ts';
import { LONGEST_NAME } from './limits.ts';
import { SECRET } from './names.ts';
import type { Patch } from './patch.ts';
import { RoomError, type RoomErrorCode } from './room-error.ts';
import { ANSWER, SCENE, type Answer } from './scene.ts';

// What a client and a server say to each other over a WebSocket at `rooms/ID`. Each message is one JSON object.

/** It goes up with any change to a message, or to the rules of a game, that the other side could misread. */
export const PROTOCOL_VERSION = 1;

const MOST_CHAIRS = 3;

const TOKEN = v.pipe(v.string(), v.regex(SECRET));

const CHAIR = wholeFrom(0, MOST_CHAIRS - 1);

/** One line, with nothing in it that could turn the words round it about. */
const NAME = v.pipe(
  textOf(LONGEST_NAME),
  v.transform((name) => name.replaceAll(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, ' ').trim()),
);

/** The compiler refuses this list if a kind of action is missing from it. */
const ACTIONS: { [Type in Action['type']]: v.GenericSchema<Extract<Action, { type: Type }>> } = {
  move: v.object({ type: v.literal('move'), code: COUNT }),
  steps: v.object({ type: v.literal('steps'), options: listOf(textOf(100), 8) }),
  name: v.object({ type: v.literal('name'), group: COUNT }),
  pick: v.object({ type: v.literal('pick'), code: COUNT }),
  try: v.object({ type: v.literal('try'), from: COUNT, to: COUNT, promotion: v.optional(textOf(1)) }),
  any: v.object({ type: v.literal('any') }),
};

const ACTION: v.GenericSchema<Action> = v.union(Object.values(ACTIONS));

const PROPOSAL = v.picklist(['draw', 'take-back', 'rematch']);

export type Proposable = v.InferOutput<typeof PROPOSAL>;

export const DEED = v.variant('type', [
  v.object({ type: v.literal('act'), action: ACTION }),
  v.object({ type: v.literal('resign') }),
  v.object({ type: v.literal('propose'), what: PROPOSAL }),
  v.object({ type: v.literal('accept'), what: PROPOSAL }),
  v.object({ type: v.literal('decline') }),
]);

/** Anything that the holder of a chair can do. */
export type Deed = v.InferOutput<typeof DEED>;

const GAME_PLAN = v.object({
  kind: v.literal('game'),
  game: GAME_TICKET,
  /** With none, the array. */
  position: v.optional(textOf(10_000)),
  /** For each player of the first game, 0 for a person or the computer's level. */
  seats: listOf(wholeFrom(0, LEVELS.length), MOST_CHAIRS),
  control: v.optional(
    v.object({ base: wholeFrom(1, LONGEST_CONTROL.base), increment: wholeFrom(0, LONGEST_CONTROL.increment) }),
  ),
  /** Where the one who opens the room sits, and under what name. */
  chair: CHAIR,
  name: NAME,
});

export type GamePlan = v.InferOutput<typeof GAME_PLAN>;

export const PLAN = v.variant('kind', [GAME_PLAN, v.object({ kind: v.literal('talk') })]);

export type Plan = v.InferOutput<typeof PLAN>;

const REQUEST_ID = textOf(16);

const REQUEST = v.variant('type', [
  // The first message. With a plan it opens the room, unless the same token has done so already.
  v.object({
    type: v.literal('hello'),
    version: v.literal(PROTOCOL_VERSION),
    token: v.optional(TOKEN),
    plan: v.optional(PLAN),
  }),
  v.object({ type: v.literal('sit'), id: REQUEST_ID, invitation: TOKEN, chair: CHAIR, name: NAME }),
  // `count` is that of the state in which the deed was chosen, so that it cannot be done in another.
  v.object({ type: v.literal('do'), id: REQUEST_ID, count: COUNT, deed: DEED }),
  v.object({ type: v.literal('show'), scene: v.optional(SCENE) }),
  v.object({ type: v.literal('vote'), task: COUNT, answer: ANSWER }),
  v.object({ type: v.literal('ping') }),
]);

export type Request = v.InferOutput<typeof REQUEST>;

export type RequestOf<Type extends Request['type']> = Extract<Request, { type: Type }>;

/** Who is connected. */
export interface Company {
  /** The chairs whose holders are. A presenter has the first. */
  readonly here: readonly number[];
  readonly watchers: number;
  /** For a presenter: each answer to the task that is set, and how many have given it. */
  readonly votes?: { readonly task: number; readonly tally: readonly (Answer & { readonly count: number })[] };
}

export type Reply =
  /** The first on a connection holds the whole state. `now` is the server's time. */
  | { readonly type: 'state'; readonly now: number; readonly patch: Patch }
  /** For the one who opened the room: what lets others sit. */
  | { readonly type: 'invitation'; readonly invitation: string }
  | ({ readonly type: 'company' } & Company)
  /** It is on disk, and the state that it led to has been sent. */
  | { readonly type: 'done'; readonly id: string }
  /** With no `id`, the connection is then closed. */
  | {
      readonly type: 'refused';
      readonly id?: string | undefined;
      readonly code: RoomErrorCode;
      readonly reason: string;
    }
  | { readonly type: 'pong'; readonly now: number };

/** What a server has at `rooms.json`. A static copy of the app has no `url` there. */
export const HOST_CARD = v.object({
  version: v.number(),
  /** The address to share. */
  url: v.pipe(v.string(), v.regex(/^https?:\/\//), v.url()),
  /** The page that asks may connect. */
  admits: v.boolean(),
});

export type HostCard = v.InferOutput<typeof HOST_CARD>;

export const otherVersion = (client: number, server: number): string =>
  client < server
    ? 'This page is an older version of Antipode than the room server. Reload it, or accept its update.'
    : 'The room server runs an older version of Antipode than this page. It needs updating.';

const ANY_HELLO = v.object({ type: v.literal('hello'), version: v.number() });

/** Throws a `RoomError` that says what is wrong, and where, without repeating any of it. */
export function readRequest(text: string): Request {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) throw new RoomError('malformed', 'A message must be JSON.');
  const { success, output, issues } = v.safeParse(REQUEST, json.output, { abortEarly: true });
  if (success) return output;
  if (v.is(ANY_HELLO, json.output) && json.output.version !== PROTOCOL_VERSION)
    throw new RoomError('version', otherVersion(json.output.version, PROTOCOL_VERSION));
  const place = v.getDotPath(issues[0])?.slice(0, 80);
  throw new RoomError(
    'malformed',
    place ? `The message’s "${place}" is missing or wrong.` : 'A message must be an object.',
  );
}
