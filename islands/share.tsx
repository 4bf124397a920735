import { useEffect } from "preact/hooks";

/** Works the Copy and Share buttons of a `Copyable`. */
export default function Share(): null {
  useEffect(() => {
    const { classList } = document.documentElement;
    classList.add("copies");
    classList.toggle("shares", "share" in navigator);
    addEventListener("click", async (event) => {
      const button = event.target as HTMLElement;
      const field = document.querySelector("textarea")!;
      if (button.id === "share") {
        // It rejects when the player closes the share sheet, which is no fault.
        navigator.share({ text: field.value }).catch(() => {});
      } else if (button.id === "copy") {
        // The clipboard API is missing on plain HTTP; a selection still copies.
        try {
          await navigator.clipboard.writeText(field.value);
        } catch {
          field.select();
          if (!document.execCommand("copy")) return;
        }
        button.textContent = "Copied";
      }
    });
  }, []);
  return null;
}
