/** As SillyTavern ships. They give lore 949 tokens, where those of its other APIs give 1,961. */
export const CHAT_COMPLETION_SIZES = { max_context: 4095, amount_gen: 300 };
