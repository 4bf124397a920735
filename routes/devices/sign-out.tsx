import type { JSX } from "preact";
import * as v from "valibot";
import { Confirm } from "@/components/ui/mod.ts";
import { type Device, listDevices } from "@/features/player/devices.ts";
import { signOut } from "@/features/player/linking.ts";
import { hasRecoveryCode } from "@/features/player/recovery.tsx";
import { page, respond } from "@/handlers/respond.ts";
import { methods, type PageProps, seeOther } from "@/server/http/context.ts";
import { readFields, readQuery, text } from "@/server/http/fields.ts";
import { identify } from "@/server/player/identify.ts";

const DeviceField = v.object({ device: text });

/** GET asks for confirmation. POST signs one of the player's devices out. */
export const handler = methods<Device>({
  async GET(ctx) {
    const { device } = readQuery(DeviceField, ctx.url);
    const found = (await listDevices(ctx.state, ctx.state.player)).find((
      { handle },
    ) => handle === device);
    return found
      ? page(ctx, ctx.state.t("devices.signOut"), found)
      : seeOther("/settings#devices");
  },
  async POST(ctx) {
    const { state } = ctx;
    await signOut(state, readFields(DeviceField, state.form).device ?? "");
    // Whoever has the signed-out device may have read the recovery code.
    await identify(state);
    const hasCode = await hasRecoveryCode(state);
    return respond(ctx, {
      json: { signedOut: true },
      redirect: hasCode ? "/recovery?signed-out" : "/settings#devices",
    });
  },
});

/** Asks the player to confirm signing a device out. */
export default function SignOut(
  { data, state: { t, session } }: PageProps<Device>,
): JSX.Element {
  return (
    <Confirm
      heading={data.session === session
        ? t("devices.signOut.this")
        : t("devices.signOut.other", {
          name: data.label || t("devices.unknown"),
        })}
      action="/devices/sign-out"
      fields={{ device: data.handle }}
      confirm={t("devices.signOut")}
      back="/settings#devices"
      cancel={t("challenge.keep")}
    >
      {t("devices.signOut.outcome")}
    </Confirm>
  );
}
