/** While this matches, one pane shows at a time. */
export function narrowScreen(): MediaQueryList {
  return matchMedia('(width < 960px)');
}
