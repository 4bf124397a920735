import { isIP } from "node:net";

/** The settings that the site's admin gives in the environment. */
export interface Settings {
  port: number;
  bind: string;
  /** A path or URL; undefined means the database attached on Deno Deploy. */
  database: string | undefined;
  /** New games a minute per address; 0 turns every rate limit off. */
  rateLimit: number;
  /** Undefined trusts only a proxy on this machine. */
  trustProxy: boolean | undefined;
  /** How to reach the admin: an e-mail address, a web address or any text. */
  contact: string | undefined;
  onDeploy: boolean;
}

/** The environment variables that `readSettings` reads. */
export const SETTING_NAMES = [
  "PORT",
  "BATTLESHIP_BIND",
  "BATTLESHIP_CONTACT",
  "BATTLESHIP_DB",
  "BATTLESHIP_RATE_LIMIT",
  "BATTLESHIP_TRUST_PROXY",
  "DENO_DEPLOY",
] as const;

type SettingName = typeof SETTING_NAMES[number];

/** Reads the settings. A bad one throws an error that names it. */
export function readSettings(env: Pick<Deno.Env, "get"> = Deno.env): Settings {
  const read = (name: SettingName): string | undefined =>
    env.get(name)?.trim() || undefined;
  const badSetting = (name: SettingName, expected: string): Error =>
    new Error(
      `${name} must be ${expected}, not ${JSON.stringify(read(name))}.`,
    );
  const wholeNumber = (
    name: SettingName,
    usual: number,
    most: number,
  ): number => {
    const text = read(name) ?? String(usual);
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw badSetting(name, `a whole number from 0 to ${most}`);
  };
  const onDeploy = read("DENO_DEPLOY") !== undefined;
  const bind = read("BATTLESHIP_BIND") ?? "127.0.0.1";
  if (!isIP(bind) && !/^[a-z][a-z\d.-]*$/i.test(bind)) {
    throw badSetting("BATTLESHIP_BIND", "an IP address or a host name");
  }
  const trustProxy = read("BATTLESHIP_TRUST_PROXY");
  if (trustProxy && !/^([01]|true|false)$/.test(trustProxy)) {
    throw badSetting("BATTLESHIP_TRUST_PROXY", "0 or 1");
  }
  return {
    port: wholeNumber("PORT", 8000, 65535),
    bind,
    database: read("BATTLESHIP_DB") ??
      (onDeploy ? undefined : "data/battleship.db"),
    rateLimit: wholeNumber("BATTLESHIP_RATE_LIMIT", 600, 1_000_000),
    // How requests reach the app on Deno Deploy is not documented, so nothing is assumed there.
    trustProxy: trustProxy
      ? ["1", "true"].includes(trustProxy)
      : onDeploy
      ? false
      : undefined,
    contact: read("BATTLESHIP_CONTACT"),
    onDeploy,
  };
}

/** Whether a `database` setting names a file, and not a server or memory. */
export function isFile(database: string): boolean {
  return !/^(https?:\/\/|:memory:$)/.test(database);
}
