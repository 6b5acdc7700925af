import { useEffect, useState } from 'react';
import type { SearchHit } from '../../library/search';
import { causeOf } from '../../model/wording';
import { library } from '../store/workspace';

/** Far more than are shown, so that a title is seldom crowded out by mentions of it. */
const HITS_ASKED = 500;
/** A search reads the whole library in the worker that saves it, so it waits for a pause in the typing. */
const PAUSE_MS = 150;

interface Answer {
  query: string;
  hits: readonly SearchHit[];
  failure?: string;
}

async function search(query: string): Promise<Answer> {
  try {
    return { query, hits: (await library().search(query, HITS_ASKED)).hits };
  } catch (error) {
    return { query, hits: [], failure: causeOf(error) };
  }
}

/** The entries of every book that hold the text. Undefined until they are known. */
export function useLibrarySearch(query: string): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    if (query === '') return undefined;
    let wanted = true;
    const timer = setTimeout(() => void search(query).then((found) => wanted && setAnswer(found)), PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [query]);
  return answer?.query === query ? answer : undefined;
}
