/** The oldest browsers that the page is built for. */
export const OLDEST = { chrome: 108, firefox: 113, safari: 16.4 };
