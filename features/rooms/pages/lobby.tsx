import type { JSX } from "preact";
import { AnimalFace } from "../../../components/faces.tsx";
import { PassOn } from "../../../components/ui/copyable.tsx";
import { QrCode } from "../../../components/ui/qr_code.tsx";
import { useWords } from "../../../components/ui/words.ts";
import { personaName } from "../../../messages/aliases.ts";
import { codeAddress } from "../../../server/codes.ts";
import { ownEntry } from "../view.ts";
import type { RoomProps } from "./room_page.tsx";

// More than this are set plainly, in columns.
const ROOMY_NAMES = 18;

/** On the big screen the way in, on a phone its own player; and everybody who has joined. */
export function Lobby({ screen: { view, origin } }: RoomProps): JSX.Element {
  const t = useWords();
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
                <PassOn
                  text={link}
                  look="button quiet"
                  label={t("room.share")}
                  isAlone
                />
              </>
            )}
          </div>
        )
        : own && (
          <p class="card grid justify-items-center gap-2 self-start p-5 text-center text-headline/tight font-bold [--face:5rem]">
            <AnimalFace alias={own.persona.alias} />
            <bdi class="wrap-anywhere">{personaName(t, own.persona)}</bdi>
          </p>
        )}
      <ul
        aria-label={t("room.players", { count: view.players.length })}
        class={`roster ${view.players.length > ROOMY_NAMES ? "many" : "few"}`}
      >
        {view.players.map(({ persona }) => (
          <li>
            <AnimalFace alias={persona.alias} />
            <bdi class="truncate">{personaName(t, persona)}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
