import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

interface Props extends ComponentProps<'button'> {
  readonly icon?: LucideIcon;
  /** The name of a button that shows no words. */
  readonly label?: string;
  readonly tone?: 'primary' | 'plain' | 'quiet';
}

export function Button({
  icon: Icon,
  label,
  tone = 'plain',
  className = '',
  children,
  ...button
}: Props): ReactElement {
  return (
    <button
      type="button"
      className={`button ${tone} ${children ? '' : 'square'} ${className}`}
      aria-label={label}
      title={label}
      {...button}
    >
      {Icon && <Icon size={17} aria-hidden />}
      {children}
    </button>
  );
}
