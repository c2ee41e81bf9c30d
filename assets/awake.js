// Keeps the screen on while the app is in a room, where a phone that sleeps drops its connection.
{
  let isWanted = false;
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let lock;

  // The browser lets go of the lock whenever the page is hidden, and may refuse one to save power.
  const renew = () => {
    lock?.then((held) => held?.release());
    lock = isWanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
  };

  addEventListener("stay-awake", () => ((isWanted = true), renew()));
  addEventListener("may-sleep", () => ((isWanted = false), renew()));
  document.addEventListener("visibilitychange", renew);
}
