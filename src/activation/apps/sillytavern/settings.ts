import type { Context } from '../../app-rules';

export interface Settings {
  world_info_depth: number;
  world_info_include_names: boolean;
  world_info_case_sensitive: boolean;
  world_info_match_whole_words: boolean;
  world_info_recursive: boolean;
  world_info_max_recursion_steps: number;
  world_info_min_activations: number;
  world_info_min_activations_depth_max: number;
  world_info_budget: number;
  world_info_budget_cap: number;
  max_context: number;
  amount_gen: number;
  world_info_character_strategy: 0 | 1 | 2;
  world_info_use_group_scoring: boolean;
  trigger: string;
  note_prompt: string;
  note_interval: number;
  allowWIScan: boolean;
  scan_persona: boolean;
  scenario?: string;
  mes_example?: string;
  system_prompt?: string;
}

/** The engine has checked the settings against the description, and filled in the defaults. */
export function settingsOf(context: Context): Settings {
  return context.settings as unknown as Settings;
}
