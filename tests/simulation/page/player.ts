// A player at a real page, and a model of what they have chosen and confirmed.
// The model follows the rules in Help, and reads nothing from the page's script.

import assert from "node:assert/strict";
import { cellNamed } from "@/engine/cell.ts";
import { cellsCovered } from "@/engine/match/weapons.ts";
import { pick } from "@/engine/random.ts";
import { cell, settled } from "@/tests/support/browser.ts";
import { allCells } from "@/tests/support/player.ts";

const DOUBLE_CLICK_MS = 500;

const nothingChosen = () => ({ weapon: "", sight: "", ticks: [] });

export class PagePlayer {
  chosen = nothingChosen();
  /** Every turn that the player has confirmed, as `turnText` writes them. */
  confirmed = [];
  /** The squares that those turns close, or may, for each side. */
  spent = [new Set(), new Set()];
  /** What the player has done, for the report of a failure. */
  steps = [];
  /** The square by which a weapon was last fired. */
  lastWeaponSquare = "";

  constructor(table) {
    Object.assign(this, table);
  }

  /** The game as the server has it. */
  view() {
    return this.owner.ok(`/games/${this.id}`);
  }

  /** Some squares at which this side has not fired, and is not about to. */
  freeSquares(view, count = 1) {
    const taken = [...this.spent[view.side ?? 0], ...this.chosen.ticks];
    const free = allCells(view.size).filter((it) => !taken.includes(it));
    return Array.from(
      { length: count },
      () => free.splice(this.random() * free.length, 1)[0],
    );
  }

  /** Presses something once or twice, by finger, mouse or keyboard. */
  async press(control, times = 1) {
    const way = pick(["finger", "mouse", "keyboard"], this.random);
    this.steps.push(`  by ${way}`);
    if (way === "mouse") return control.click({ clickCount: times });
    for (let time = 0; time < times; time++) {
      await (way === "finger" ? control.tap() : control.press("Enter"));
    }
  }

  /** Whether the next press on this square fires, or only aims. */
  wouldFireAt(square) {
    const { weapon, sight } = this.chosen;
    if (weapon === "torpedo") return sight[0] === square[0];
    return sight === square || !weapon && !this.tapsTwice;
  }

  async pressSquare(view, square, times = 1) {
    this.steps.push(`press ${square} ×${times}`);
    const fires = times > 1 || this.wouldFireAt(square);
    // Any sooner, it would be the rest of the double click that fired a weapon.
    if (square === this.lastWeaponSquare) {
      await this.page.waitForTimeout(DOUBLE_CLICK_MS);
    }
    await this.press(cell(this.page, square), times);
    if (fires && this.chosen.weapon) this.lastWeaponSquare = square;
    if (fires) this.confirm(view, [square]);
    else this.chosen.sight = square;
  }

  async tick(square) {
    this.steps.push(`tick ${square}`);
    await this.press(cell(this.page, square));
    const { ticks } = this.chosen;
    this.chosen.ticks = ticks.includes(square)
      ? ticks.filter((it) => it !== square)
      : [...ticks, square];
  }

  async chooseWeapon(weapon) {
    this.steps.push(`choose ${weapon || "a single shot"}`);
    const radio = this.page.locator(`[type=radio][value="${weapon}"]`);
    if (this.random() < 0.6) await radio.click();
    else {
      this.steps.push("  by Space and Enter");
      await radio.press("Space");
      await radio.press("Enter");
    }
    if (weapon !== this.chosen.weapon) {
      this.chosen = { ...nothingChosen(), weapon };
    }
  }

  /** Types squares. Any letter opens the field. */
  async type(squares) {
    this.steps.push(`type ${squares}`);
    await this.page.locator("#fire .board [tabindex='0']").focus();
    await this.page.keyboard.type(squares.join(" ").toLowerCase());
  }

  confirm(view, squares) {
    const side = view.side ?? 0;
    const { weapon } = this.chosen;
    const at = cellNamed(squares[0], view.size);
    const closed = weapon
      ? cellsCovered(view, allCells(view.size), weapon, at)
      : squares;
    for (const square of closed) this.spent[side].add(square);
    this.confirmed.push(turnText(side, weapon, squares));
    this.chosen = nothingChosen();
  }

  /** A page that is loaded again starts with nothing chosen. */
  async comeBack(navigate) {
    await this.network.leave(async () => {
      await navigate();
      await settled(this.page);
    }, this.random() < 0.5);
    this.chosen = nothingChosen();
  }

  /** The turns that the server has stored for this player. */
  async storedTurns() {
    const { value } = await this.kv.get(["game", this.id]);
    const isOwn = (side) => side === 0 || this.isOneDevice;
    return value.events.flatMap((event) => {
      if (event.type === "fired") {
        return [[event.side, event.weapon, [event.aimedAt]]];
      }
      return typeof event !== "string"
        ? []
        : event.split(",").map((it) => [+it[0], "", it.slice(1).split(" ")]);
    }).filter(([side]) => isOwn(side)).map((it) => turnText(...it));
  }

  async assertChoiceIsShown() {
    const shown = await this.page.evaluate(() => {
      const values = (selector) =>
        [...document.querySelectorAll(selector)].map((it) => it.value);
      return {
        weapon: values("[name=weapon]:checked").join(),
        sight: values(".board .aimed").join(),
        ticks: values(".board :checked").sort(),
        hasPreview: values(".board .covered").length > 0,
      };
    });
    const { weapon, sight, ticks } = this.chosen;
    assert.deepEqual(shown, {
      weapon,
      sight,
      ticks: ticks.toSorted(),
      hasPreview: !!(weapon && sight),
    });
  }
}

function turnText(side, weapon, squares) {
  const aim = weapon === "torpedo" ? squares[0][0] : squares.toSorted();
  return `${side} ${weapon || "shot"} ${aim}`;
}
