/** The page's side of offline play and updates. */

import { assets } from "./downloads.js";

const watchers = [];
let status;
let registration;

/** Call `callback` with "ready", "update" or "unavailable": soon if known, and on each change. */
export function watchOffline(callback) {
  watchers.push(callback);
  if (status) queueMicrotask(() => callback(status));
}

/** Tell the watchers, if this is news. */
function announce(news) {
  if (news === status) return;
  status = news;
  for (const callback of watchers) callback(status);
}

/** Install the service worker, and look for updates whenever the player or the network returns. */
export async function keepOffline() {
  addEventListener("online", register);
  document.addEventListener("visibilitychange", () => document.hidden || register());
  await register();
}

/** Register the worker, or check it for a new version. */
async function register() {
  try {
    const known = registration?.active;
    if (known) await registration.update();
    else registration = await navigator.serviceWorker.register("service-worker.js");
    navigator.serviceWorker.oncontrollerchange = review;
    registration.onupdatefound = followInstall;
    followInstall();
    await review();
  } catch {
    // There are no service workers here, or there is no network just now.
    if (!status) announce("unavailable");
  }
}

/** Review the status at each step of an install. */
function followInstall() {
  if (registration.installing) registration.installing.onstatechange = review;
}

/** Work out the status from the workers that exist. */
async function review() {
  const { active, waiting, installing } = registration;
  if (active && waiting) return announce("update");
  if (!active) return installing || waiting ? undefined : announce("unavailable");
  const { version, complete } = await ask(active);
  if (registration.waiting) announce("update");
  else if (version === assets.version) announce(complete ? "ready" : "unavailable");
  // Another tab has applied an update, and this one has yet to follow.
  else if (navigator.serviceWorker.controller && complete) announce("update");
}

/** Ask a worker which version it serves, and whether it has all the files. */
function ask(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ type: "status", version: assets.version }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** Reload this tab into the newest version. Other tabs carry on as they are. */
export function applyUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.onstatechange = () => waiting.state === "activating" || location.reload();
  waiting.postMessage({ type: "activate" });
}
