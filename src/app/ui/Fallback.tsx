import { Component, type ReactNode } from 'react';

interface Props {
  /** What to show in place of the children once they have failed. */
  readonly instead?: (error: Error) => ReactNode;
  readonly onError?: (error: Error) => void;
  readonly children: ReactNode;
}

/** Keeps a fault in one part of the page from blanking the rest. */
export class Fallback extends Component<Props, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: unknown): { error: Error } {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  override componentDidCatch(): void {
    this.props.onError?.(this.state.error!);
  }

  override render(): ReactNode {
    return this.state.error ? this.props.instead?.(this.state.error) : this.props.children;
  }
}
