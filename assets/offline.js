// Registers the service worker, and tells the app when offline play is ready, and when a new release is.
{
  const RETRY_MS = 30_000;
  const workers = navigator.serviceWorker;
  const signal = (/** @type {string} */ name) => dispatchEvent(new Event(name));

  /** Registering again is how a download that the network cut short is resumed. */
  const keepRelease = async () => {
    const registration = await workers.register("sw.js");
    // A new release waits until the player takes it, so that no game is interrupted.
    const offer = () => registration.active && registration.waiting && signal("release-ready");
    registration.onupdatefound = () => registration.installing?.addEventListener("statechange", offer);
    registration.installing?.addEventListener("statechange", offer);
    offer();
    if (!registration.active) return;
    registration.active.postMessage("tidy");
    await registration.update();
  };

  const workOffline = () => {
    const attempt = () => document.hidden || keepRelease().catch(() => {});
    const retry = setInterval(attempt, RETRY_MS);
    workers.ready.then(() => (clearInterval(retry), signal("offline-ready")));
    for (const name of ["online", "visibilitychange"]) addEventListener(name, attempt);
    keepRelease().catch(() => {});

    addEventListener("apply-release", async () => {
      workers.addEventListener("controllerchange", () => location.reload());
      const { waiting } = await workers.ready;
      if (waiting) waiting.postMessage("take-over");
      else location.reload();
    });
  };

  // Only a release has a policy. The copy for offline play waits until the app has all its parts.
  if (document.querySelector("meta[http-equiv=Content-Security-Policy]") && workers) {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      workOffline();
    }).observe(document.documentElement, { attributeFilter: ["data-complete"] });
  }
}
