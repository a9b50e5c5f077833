/** Keeping the app on this device: its service worker, its updates and its place on the home screen. */

import { languageTag, t } from "../lib/messages.js";
import { toast } from "../lib/toast.js";
import { changeStatus, status, watchStatus } from "./app.js";

const NUDGE_MS = 2000;

export function keepApp() {
  document.querySelector('link[rel="manifest"]')?.setAttribute("href", `app-${languageTag()}.json`);
  // An installed app is granted this without a question, and its games then outlast a clean-up.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
  // Plain http and some private windows have no service workers.
  if (!("serviceWorker" in navigator)) return changeStatus({ kept: "unable" });
  navigator.serviceWorker.onmessage = ({ data }) =>
    data === "not-alone" ? toast(t("page-offline-close-others")) : changeStatus(data);
  // On a first visit, the rest waits for what the first deal needs.
  let isAsked = false;
  watchStatus(() => {
    if (isAsked || !(status.started || navigator.serviceWorker.controller)) return;
    isAsked = true;
    register();
    addEventListener("online", register);
  });
}

/** Chromium offers this once, and perhaps before the page has its language. */
export function catchInstallOffer() {
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    changeStatus({ install: /** @type {any} */ (offer) });
  });
}

export function install() {
  status.install?.prompt();
  changeStatus({ install: null });
}

export function update() {
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  status.update?.postMessage("take-over");
}

async function register() {
  const { serviceWorker } = navigator;
  // With no network, registering again can fail where all is well.
  const registration = await serviceWorker
    .register("service-worker.js", { updateViaCache: "none" })
    .catch(() => serviceWorker.getRegistration())
    .catch(() => undefined);
  if (!registration) return changeStatus({ kept: "failed" });
  const look = () => {
    const { installing, waiting, active } = registration;
    for (const each of [installing, waiting, active]) if (each) each.onstatechange = look;
    if (installing) keepAwake(installing);
    if (active) active.postMessage("check");
    else if (!installing && !waiting) changeStatus({ kept: "failed" });
    changeStatus({ update: active && waiting });
  };
  registration.onupdatefound = look;
  look();
}

/**
 * Firefox stops a worker that has had no event for a minute, even in the middle of a slow download.
 * @param {ServiceWorker} worker
 */
function keepAwake(worker) {
  if (worker.state !== "installing") return;
  worker.postMessage("stay-awake");
  setTimeout(keepAwake, NUDGE_MS, worker);
}
