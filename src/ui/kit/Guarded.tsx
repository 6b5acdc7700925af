import { Component, type ReactNode } from 'react';
import { causeOf } from '../../model/wording';
import { Button } from './Button';
import { FailedState } from './notices';
import { t } from './words';

interface GuardedProps {
  /** What the part is called: "The test". */
  name: string;
  /** Replaces the message in place, for a part that has no place of its own. */
  onFailure?: (message: string) => void;
  children: ReactNode;
}

/** Keeps a part's failure from taking the rest of the page with it. */
export class Guarded extends Component<GuardedProps, { cause?: string }> {
  override state: { cause?: string } = {};

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: causeOf(error) };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onFailure?.(`${this.props.name} stopped working: ${causeOf(error)}`);
  }

  override render(): ReactNode {
    const { name, onFailure, children } = this.props;
    if (this.state.cause === undefined) return children;
    if (onFailure) return null;
    return (
      <FailedState
        title={`${name} stopped working`}
        cause={`Your work is not affected, and you can still export it. The cause: ${this.state.cause}`}
      >
        <Button onPress={() => this.setState({ cause: undefined })}>{t('Try again')}</Button>
      </FailedState>
    );
  }
}
