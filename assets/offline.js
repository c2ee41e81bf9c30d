// Registers the service worker, and tells the app when a new release is ready.
{
  /** A new release waits until the player takes it, so that no game is interrupted. */
  const workOffline = async () => {
    const registration = await navigator.serviceWorker.register("sw.js");
    const offer = () => registration.active && registration.waiting && dispatchEvent(new Event("release-ready"));
    const watch = () => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
    watch();
    offer();
    addEventListener("apply-release", () => {
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      if (registration.waiting) registration.waiting.postMessage("take-over");
      else location.reload();
    });
    addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  };

  // Only a release has a policy. The rest of it waits for the first board, which needs none of this.
  if (document.querySelector("meta[http-equiv=Content-Security-Policy]") && "serviceWorker" in navigator) {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      workOffline().catch(() => {});
    }).observe(document.documentElement, { attributeFilter: ["data-ready"] });
  }
}
