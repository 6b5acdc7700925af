import { Component, type ReactNode } from 'react';
import { wordsOf } from '../../model/refusal';
import type { Words } from '../../model/words/message';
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
export class Guarded extends Component<GuardedProps, { cause?: Words }> {
  override state: { cause?: Words } = {};

  static getDerivedStateFromError(error: unknown): { cause: Words } {
    return { cause: wordsOf(error) };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onFailure?.(
      t('{part} stopped working: {cause}', { part: this.props.name, cause: wordsOf(error) }),
    );
  }

  override render(): ReactNode {
    const { name, onFailure, children } = this.props;
    if (this.state.cause === undefined) return children;
    if (onFailure) return null;
    return (
      <FailedState
        title={t('{part} stopped working', { part: name })}
        cause={t('Your work is not affected, and you can still export it. The cause: {cause}', {
          cause: this.state.cause,
        })}
      >
        <Button onPress={() => this.setState({ cause: undefined })}>{t('Try again')}</Button>
      </FailedState>
    );
  }
}
