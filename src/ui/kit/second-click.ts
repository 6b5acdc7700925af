import type { MouseEvent } from 'react';

/** The second click of a double click would act twice, or hit the next row's button, which has just moved under the pointer. */
export function isSecondClick({ detail }: MouseEvent): boolean {
  return detail > 1;
}
