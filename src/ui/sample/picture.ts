import { latin1Bytes } from '../../formats/containers/bytes';
import dataUrl from './gull-point.png?inline';

/** The sample card's picture: the lighthouse, burning green. */
export const SAMPLE_PICTURE = latin1Bytes(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)));
