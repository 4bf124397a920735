/** The version of the site. Raise it with each release. */
export const VERSION = "3.0.0";
