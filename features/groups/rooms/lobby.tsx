import type { JSX } from "preact";
import { AnimalFace } from "@/components/faces.tsx";
import { QrCode, ShareControls, useTranslator } from "@/components/ui/mod.ts";
import type { RoomProps } from "@/features/groups/rooms/page.tsx";
import { ownEntry } from "@/features/groups/rooms/view.ts";
import { formatName } from "@/messages/player_names.ts";
import { codeAddress } from "@/server/codes.ts";

// With more players than this, names are listed compactly in columns.
const ROOMY_NAMES = 18;

/**
 * The lobby: the join code for the host, or the player's own name, and a
 * roster.
 */
export function Lobby({ screen: { view, origin } }: RoomProps): JSX.Element {
  const t = useTranslator();
  const own = ownEntry(view);
  const link = `${origin}/c/${view.code}`;
  return (
    <div
      id="lobby"
      class="grid grow grid-cols-1 content-start gap-x-10 gap-y-4 wide:grid-cols-2"
    >
      {view.isHost
        ? (
          <div class="grid grid-cols-1 content-start justify-items-center gap-3 text-center">
            <p class="text-lg/tight wrap-anywhere wide:text-2xl">
              {view.isLocked
                ? t("room.lock.state")
                : t("challenge.typeAt", { address: codeAddress(origin) })}
            </p>
            <p
              id="code"
              class="text-[min(15vw,5.5rem)]/none font-black tracking-[.08em] text-accent wide:text-[min(7.5vw,5.5rem)]/none"
            >
              {view.code}
            </p>
            {!view.isLocked && (
              <>
                <QrCode link={link} />
                <ShareControls
                  text={link}
                  classes="button quiet"
                  label={t("room.share")}
                  isAlone
                />
              </>
            )}
          </div>
        )
        : own && (
          <p class="card grid justify-items-center gap-2 self-start p-5 text-center text-headline/tight font-bold [--face:5rem]">
            <AnimalFace alias={own.displayName.alias} />
            <bdi class="wrap-anywhere">{formatName(t, own.displayName)}</bdi>
          </p>
        )}
      <ul
        aria-label={t("room.players", { count: view.players.length })}
        class={`roster ${view.players.length > ROOMY_NAMES ? "many" : "few"}`}
      >
        {view.players.map(({ displayName }) => (
          <li>
            <AnimalFace alias={displayName.alias} />
            <bdi class="truncate">{formatName(t, displayName)}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
