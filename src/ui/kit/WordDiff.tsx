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

function withoutMiddle(text: string): string {
  if (text.length <= 3 * CONTEXT) return text;
  const [start, end] = [text.slice(0, CONTEXT), text.slice(-CONTEXT)];
  return `${start.replace(/\s\S{0,20}$/, '')} […] ${end.replace(/^\S{0,20}\s/, '')}`;
}

/** A text with its removed words struck out and its added words underlined. */
export function WordDiff({ before, after, brief = false }: WordDiffProps): ReactElement {
  const parts = useMemo(() => wordDiff(before, after), [before, after]);
  return (
    <span className="word-diff">
      {parts.map(({ kind, text }, index) => {
        if (kind === 'same') return brief ? withoutMiddle(text) : text;
        return kind === 'added' ? <ins key={index}>{text}</ins> : <del key={index}>{text}</del>;
      })}
    </span>
  );
}
