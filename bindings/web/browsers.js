/** The oldest browsers that the page is built for. */
export const OLDEST = { chrome: 105, firefox: 113, safari: 16.4 };
