import { test as base } from "./fixtures.js";

export const test = base.extend({
  /** Opens a room, and returns its host, an invite, and a way to seat a guest on another device. */
  room: async ({ broker: _, newPlayer }, use) => {
    await use(async (route) => {
      const host = await (await newPlayer()).open(`#/online/${route}`);
      const invite = await host.value("invite");
      const knock = async () => {
        const guest = await (await newPlayer()).visit(invite);
        await guest.tap("join");
        return guest;
      };
      return { host, invite, knock };
    });
  },
  race: async ({ room }, use) => {
    await use(async (rules) => {
      const { host, knock, invite } = await room(`race/${rules}`);
      const guest = await knock();
      await both([host, guest], "playing", "0,0");
      return { host, guest, knock, invite, players: [host, guest] };
    });
  },
});

export const both = (players, state, tries) => Promise.all(players.map((player) => player.expectState(state, tries)));

/** Under `pro` no secret starts with 0, so these never win. */
export const MISSES = ["0123", "0124", "0125", "0126", "0127", "0128"];
