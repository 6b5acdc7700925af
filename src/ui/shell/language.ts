import { Language } from '../../model/words/language';
import { speak } from '../kit/words';

/** Browsers and phones reserve this tag for a pseudo-locale. */
const PSEUDO_LOCALE = 'en-XA';

export async function chooseLanguage(): Promise<void> {
  if (navigator.language === PSEUDO_LOCALE)
    speak(new Language('en-GB', (await import('../../locales/pseudo')).pseudo));
}
