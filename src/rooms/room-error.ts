/** Why a server says no. A client may try again after those that `TRANSIENT` lists. */
export type RoomErrorCode =
  | 'version'
  | 'malformed'
  | 'too-large'
  | 'too-fast'
  | 'no-room'
  | 'damaged'
  | 'bad-game'
  | 'not-allowed'
  | 'busy'
  | 'unsaved'
  | 'failed';

export const TRANSIENT: readonly RoomErrorCode[] = ['too-fast', 'busy', 'unsaved', 'failed'];

/** Its message is for the user. */
export class RoomError extends Error {
  override readonly name = 'RoomError';
  readonly code: RoomErrorCode;

  constructor(code: RoomErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function forbid(reason: string): never {
  throw new RoomError('not-allowed', reason);
}

/** For a fault of the server's own. The room is as its record has it. */
export const RESTARTED = new RoomError('failed', 'The server has had to start this room again.');

export const UNSAVED = new RoomError('unsaved', 'The server cannot write to its disk.');
