import type { JsonObject } from '../../model/json';

/** In the order of the prompt. */
export const TIERS = ['core', 'background', 'archived'];

/** The values of `group_scoring` under which a group's members are scored by their keys. */
export const SCORING_WORDS = ['score', 'matched_keys', 'matched', 'use_group_scoring'];

/** The defaults of the columns that have the same name in the database and in an exported entry. */
export const COLUMN_DEFAULTS: JsonObject = {
  name: '',
  content: '',
  secondary_keys: [],
  enabled: true,
  priority: 0,
  selective: true,
  use_regex: false,
  case_sensitive: false,
  match_whole_words: false,
  scan_depth: 0,
  probability: 100,
  groups: [],
  group_weight: 1,
  prioritize_inclusion: false,
  group_scoring: '',
  sticky: 0,
  cooldown: 0,
  delay: 0,
  prompt_slot: '',
  non_recursable: false,
  prevent_further_recursion: false,
  delay_until_recursion: false,
  recursion_level: 0,
};
