import { useEffect } from "preact/hooks";
import { withStorage } from "@/browser/storage.ts";

/** Deletes all that the site's script has kept in this browser. */
export default function ForgetEverything(): null {
  useEffect(() => withStorage((it) => it.clear()), []);
  return null;
}
