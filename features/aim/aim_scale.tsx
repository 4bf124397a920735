import type { ComponentChildren, JSX } from "preact";
import { CrewPortrait } from "@/components/faces.tsx";
import { useTranslator } from "@/components/ui/mod.ts";
import {
  aimFigure,
  type CharacterAims,
  SCALE_LEVELS,
} from "@/features/aim/scale.ts";

// The scale starts here, because even firing at random scores about this.
const LOWEST = 0.4;

interface AimScaleProps {
  /** Absent under rules for which they have not been measured. */
  characters?: CharacterAims;
  /** Absent while it is being worked out. */
  aim?: number;
  /** The opponent's aim, which is drawn as a thinner bar. */
  theirs?: number;
}

/** A bar for the player's aim, under the faces of the characters at theirs. */
export function AimScale(
  { characters, aim, theirs }: AimScaleProps,
): JSX.Element {
  return (
    <svg
      class={`h-[38px] w-full overflow-visible${characters ? "" : " -mt-5"}`}
      aria-hidden="true"
    >
      <clipPath id="round-face">
        <circle cx="24" cy="24" r="24" />
      </clipPath>
      {characters &&
        SCALE_LEVELS.map((level) => (
          <svg x={positionOf(characters[level])} class="overflow-visible">
            <g
              transform="translate(-12) scale(.5)"
              clip-path="url(#round-face)"
            >
              <CrewPortrait level={level} />
            </g>
          </svg>
        ))}
      <rect y="26" width="100%" height="9" rx="4.5" class="fill-line" />
      {aim !== undefined && (
        <rect
          y="26"
          width={positionOf(aim)}
          height="9"
          rx="4.5"
          class="aim-bar fill-gold"
        />
      )}
      {theirs !== undefined && (
        <rect
          y="37"
          width={positionOf(theirs)}
          height="3"
          rx="1.5"
          class="aim-bar fill-faint"
        />
      )}
    </svg>
  );
}

/** The bar is never quite empty. */
function positionOf(aim: number): string {
  return `${Math.max(3, Math.round(100 * (aim - LOWEST) / (1 - LOWEST)))}%`;
}

/** An aim as a large figure, with two lines of text beside it. */
export function AimHeading(
  { aim, title, about, children }: {
    aim?: number;
    title: string;
    about: string;
    children?: ComponentChildren;
  },
): JSX.Element {
  const t = useTranslator();
  return (
    <span class="flex h-10 items-center gap-2">
      <b class="w-[2.6em] flex-none text-[min(1.5rem,6.2vw)]/none font-extrabold whitespace-nowrap text-accent">
        {aim === undefined ? "?" : aimFigure(t, aim)}{" "}
        <small class="block text-tiny/3 font-normal text-faint">
          {t("review.aim")}
        </small>
      </b>{" "}
      <span class="min-w-0 grow">
        <b class="block truncate text-detail/tight min-[380px]:text-sm/tight">
          {title}
        </b>{" "}
        <small class="block truncate text-xs text-faint">{about}</small>
      </span>
      {children}
    </span>
  );
}
