import { m } from '../../model/words/message';

/** The label of the change that adds the sample. */
export const OPEN_SAMPLE = m('Open the sample');
