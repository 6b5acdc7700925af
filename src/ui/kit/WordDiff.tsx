import { useMemo, type ReactElement } from 'react';
import { wordDiff } from '../../analysis/word-diff';
import './word-diff.css';

interface WordDiffProps {
  before: string;
  after: string;
  /** Shortens long unchanged passages to their ends. */
  brief?: boolean;
}

const CONTEXT = 120;

function shortened(text: string): string {
  return text.length > 3 * CONTEXT ? `${text.slice(0, CONTEXT)} […] ${text.slice(-CONTEXT)}` : text;
}

/** A text with its removed words struck out and its added words underlined. */
export function WordDiff({ before, after, brief = false }: WordDiffProps): ReactElement {
  const parts = useMemo(() => wordDiff(before, after), [before, after]);
  return (
    <span className="word-diff">
      {parts.map(({ kind, text }, index) => {
        if (kind === 'same') return brief ? shortened(text) : text;
        return kind === 'added' ? <ins key={index}>{text}</ins> : <del key={index}>{text}</del>;
      })}
    </span>
  );
}
