/** The version of the site. Raise it with each release. */
export const VERSION = "2.2.0";
