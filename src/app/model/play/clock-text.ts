/** With less than this left, a clock shows tenths of a second. */
export const SHORT_MS = 10_000;

const twoFigures = (count: number): string => `${count % 60}`.padStart(2, '0');

/** `1:30:00`, `4:59`, `9.8`. Only a flag that has fallen shows `0.0`. */
export function clockText(milliseconds: number): string {
  if (milliseconds < SHORT_MS) return (Math.ceil(milliseconds / 100) / 10).toFixed(1);
  const seconds = Math.ceil(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60)];
  return `${hours > 0 ? `${hours}:${twoFigures(minutes)}` : minutes}:${twoFigures(seconds)}`;
}

/** How long a clock that is going keeps its figures. */
export function untilNextText(milliseconds: number): number {
  const unit = milliseconds <= SHORT_MS ? 100 : 1000;
  return milliseconds % unit || unit;
}
