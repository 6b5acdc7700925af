import type { AppId } from '../../model/chat';
import type { AppDescription } from '../app-description';
import { AGNAI } from './agnai/description';
import { CARD } from './card/description';
import { DICEFRAME } from './diceframe/description';
import { NOVELAI } from './novelai/description';
import { RISUAI } from './risuai/description';
import { SILLYTAVERN } from './sillytavern/description';

export const APPS: Record<AppId, AppDescription> = {
  sillytavern: SILLYTAVERN,
  risuai: RISUAI,
  agnai: AGNAI,
  diceframe: DICEFRAME,
  card: CARD,
  novelai: NOVELAI,
};

export const DEFAULT_APP: AppId = 'sillytavern';
