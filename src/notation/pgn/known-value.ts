/** A tag's value, unless it is PGN's way of saying that it is not known. */
export const knownValue = (value: string | undefined): string | undefined =>
  /^[?.\s-]*$/.test(value ?? '') ? undefined : value;
