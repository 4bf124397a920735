// What rooms and challenges do alike for their members: the event stream, the
// owner's downloads, taking a group down, and merging and erasing a player. Each
// kind describes itself as a `GroupKind`. Their codes, names and standings are
// shared too, in the files beside this one.

import type { DisplayName } from "@/engine/match/project.ts";
import {
  addToList,
  type Group,
  type Joinable,
  listedCodes,
  lookUpCode,
  ownedGroup,
  removedTable,
} from "@/features/groups/codes.ts";
import { takenTable } from "@/features/groups/names.ts";
import {
  csvFile,
  type Spreadsheet,
  workbookFile,
} from "@/features/groups/spreadsheet.ts";
import { english } from "@/messages/languages.ts";
import { formatName } from "@/messages/player_names.ts";
import { readCode } from "@/server/codes.ts";
import type { Removable } from "@/server/feature.ts";
import {
  type Handlers,
  methods,
  type RequestState,
} from "@/server/http/context.ts";
import { deleteKeys, moveKeys } from "@/server/player/player_keys.ts";
import {
  backgroundContext,
  type RequestContext,
  type Services,
} from "@/server/services.ts";
import { decodeAt, type Table } from "@/server/store/table.ts";
import { Transaction } from "@/server/store/transaction.ts";

/** What differs between rooms and challenges: their tables, and how their results are read. */
export interface GroupKind<Value extends Group = Group>
  extends Joinable<Value> {
  /** By code: the group itself. */
  table: Table;
  /** By code and one more part: all that goes when the group does. */
  resultTables: Table[];
  /** By player and code, besides the list. */
  playerTables: Table[];
  /** A text that changes whenever the group's open pages should refresh. */
  versionOf(group: Value): string;
  /** Every name that its pages show. */
  names(context: RequestContext, group: Value): Promise<DisplayName[]>;
  /** What the site's admin is told that it is. */
  about(group: Value): string;
  /** Its results. A CSV file is for programs, and a workbook for people. */
  sheet(
    state: RequestState,
    group: Value,
    format: "csv" | "xlsx",
  ): Promise<Spreadsheet>;
  /** Its entry in a player's download. */
  export(context: RequestContext, group: Value): Promise<object>;
  giveTo(transaction: Transaction, group: Value, owner: string): void;
  /** For a kind that keeps its members by player id, and not through their games. */
  members?: {
    /** By code and player. */
    table: Table;
    merge(
      transaction: Transaction,
      group: Value,
      from: string,
      into: string,
    ): Promise<void>;
    erase(
      transaction: Transaction,
      group: Value,
      player: string,
    ): Promise<void>;
  };
}

/** The route of a group's server-sent events. */
export function eventsRoute<Value extends Group>(
  kind: GroupKind<Value>,
): Handlers {
  return methods({
    async GET({ req, state, params }) {
      const key = kind.table((await lookUpCode(state, kind, params.code)).code);
      const versionOf = (value: unknown): string | undefined =>
        value ? kind.versionOf(decodeAt(key, value) as Value) : undefined;
      return state.services.live.open([{ key, versionOf }], state, req);
    },
  });
}

/** The route of a file with every result, for the group's owner. */
export function downloadRoute<Value extends Group>(
  kind: GroupKind<Value>,
  format: "csv" | "xlsx",
): Handlers {
  return methods({
    async GET({ state, params }) {
      const group = await ownedGroup(state, kind, params.code);
      // Reading thousands of results counts as computing time.
      const sheet = await state.services.cpuQuota.chargeFor(
        state,
        () => kind.sheet(state, group, format),
      );
      return format === "csv"
        ? csvFile(group.code, sheet)
        : workbookFile(state, group.code, sheet);
    },
  });
}

/** The group at a link, for the site's admin to take down. Any group's link may begin with /c. */
export async function findRemovableGroup(
  kind: GroupKind,
  services: Services,
  section: string,
  typed: string,
): Promise<Removable | undefined> {
  const code = ["c", kind.section].includes(section) && readCode(typed);
  const group = code && await kind.find(services.store, code);
  if (!group) return undefined;
  const owner = backgroundContext(services, kind.ownerOf(group));
  return {
    about: kind.about(group),
    names: (await kind.names(owner, group)).map((it) =>
      formatName(english, it)
    ),
    async remove(): Promise<void> {
      // The code stays out of use, or repeating the request that made it would bring it back.
      await services.store.transact(
        removedTable(code),
        (it) => it.set(removedTable(code), {}),
      );
      await deleteGroup(kind, owner, code);
    },
  };
}

export async function exportGroups(
  kind: GroupKind,
  context: RequestContext,
): Promise<object[]> {
  const exported = [];
  for (const code of await listedCodes(context, kind)) {
    const group = await kind.find(context.services.store, code);
    if (group) exported.push(await kind.export(context, group));
  }
  return exported;
}

/** Gives a player's groups, and their places in those of others, to the merge target. */
export async function mergeGroups(
  kind: GroupKind,
  context: RequestContext,
  target: RequestContext,
): Promise<void> {
  const { player, services: { store } } = context;
  await deleteKeys(
    context,
    kind.listTable(player),
    ({ id: code }) =>
      store.transact(kind.table(code), async (transaction) => {
        const group = await kind.find(transaction, code);
        if (!group) return;
        if (kind.ownerOf(group) === player) {
          kind.giveTo(transaction, group, target.player);
        }
        await kind.members?.merge(transaction, group, player, target.player);
        addToList(transaction, kind, target.player, group);
      }),
  );
  for (const table of kind.playerTables) await moveKeys(context, target, table);
}

/** Deletes a player's groups, and takes their name out of those of others. */
export function eraseGroups(
  kind: GroupKind,
  context: RequestContext,
): Promise<void> {
  const { player, services: { store } } = context;
  const { members } = kind;
  return deleteKeys(context, kind.listTable(player), async ({ id: code }) => {
    const group = await kind.find(store, code);
    // If the group is gone, an interrupted erasure may have left its other keys.
    if (!group || kind.ownerOf(group) === player) {
      return deleteGroup(kind, context, code);
    }
    if (!members) return;
    await store.transact(members.table(code, player), async (transaction) => {
      const current = await kind.find(transaction, code);
      if (current) await members.erase(transaction, current, player);
    });
  });
}

/** Deletes a group with all its results. Players keep the games that they played in it. */
async function deleteGroup(
  kind: GroupKind,
  owner: RequestContext,
  code: string,
): Promise<void> {
  const { player, services: { store } } = owner;
  // The group goes first, so that nobody can join it meanwhile.
  await store.delete(kind.table(code));
  if (kind.members) {
    await deleteKeys(
      owner,
      kind.members.table(code),
      async ({ id }) =>
        id !== player && await store.delete(kind.listTable(id, code)),
    );
  }
  for (const table of [...kind.resultTables, takenTable]) {
    await deleteKeys(owner, table(code));
  }
  // The owner's list goes last, because an interrupted erasure finds the group by it.
  for (const table of [...kind.playerTables, kind.listTable]) {
    await store.delete(table(player, code));
  }
}
