/** While this matches, one pane shows at a time. */
export const narrowScreen = matchMedia('(width < 960px)');
