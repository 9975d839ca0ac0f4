import { InputError } from './errors.ts';

export type Attempt<T> =
  { readonly value: T; readonly fault?: undefined } | { readonly value?: undefined; readonly fault: string };

/** The result of something that reads a user's input, or the message that refuses it. */
export function attempt<T>(read: () => T): Attempt<T> {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof InputError) return { fault: error.message };
    throw error;
  }
}
