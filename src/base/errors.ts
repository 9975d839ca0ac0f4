/** What was wrong with the input. Programs may rely on these; the wording of messages may change. */
export type ErrorCode =
  | 'unknown-game'
  | 'bad-option'
  | 'bad-argument'
  | 'unknown-cell'
  | 'unreadable-position'
  | 'invalid-position'
  | 'unreadable-move'
  | 'illegal-move'
  | 'ambiguous-move'
  | 'unreadable-game'
  | 'bad-mesh'
  | 'bad-material'
  | 'too-large'
  | 'unsupported';

/** Input that Antipode refuses. The message is one line that a person can act on. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
