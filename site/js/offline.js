/** The page's side of offline play and updates. */

import { assets } from "./downloads.js";
import { extrasUsed, watchExtras } from "./extras.js";
import { unlessStalled } from "./stalls.js";

const FIRST_RETRY_MS = 5_000;
const SLOWEST_RETRY_MS = 300_000;

const watchers = [];
let status;
let registration;
let retry;
let retryMs = FIRST_RETRY_MS;
let isChecked = false;
let giveConsent;

/** Answer the question whether the game may be stored. */
export function allowOffline() {
  giveConsent();
}

/**
 * Call `callback` with the status, soon if it is known, and on each change: "ready", "update",
 * "failed" (the download broke, and will be tried again), "unavailable" (no service workers) or
 * "asking" (the player is saving data).
 */
export function watchOffline(callback) {
  watchers.push(callback);
  if (status) queueMicrotask(() => callback(status));
}

/** Tell the watchers, if this is news, and follow a failure with another attempt. */
function announce(news) {
  if (news === "failed" && !retry) {
    retry = setTimeout(check, retryMs);
    retryMs = Math.min(2 * retryMs, SLOWEST_RETRY_MS);
  }
  if (news === status) return;
  status = news;
  for (const callback of watchers) callback(status);
}

/** Tell whether this page came from the stored copy, so that Python is near. */
export function isServedOffline() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // There are no service workers here.
  }
}

/** Resolve when the rest of the game may be fetched. A player who is saving data is asked, once. */
export async function consentToKeep() {
  if (!navigator.connection?.saveData) return;
  try {
    if (await navigator.serviceWorker.getRegistration()) return;
  } catch {
    announce("unavailable");
  }
  announce(status ?? "asking");
  await new Promise((resolve) => (giveConsent = resolve));
}

/** Install the service worker, and look for updates whenever the player or the network returns. */
export function keepOffline() {
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  watchExtras(() => {
    isChecked = false;
    if (registration) review();
  });
  check();
}

/** Register the worker, or look for a new version of it. The stored copy is read once a visit. */
async function check() {
  clearTimeout(retry);
  retry = undefined;
  if (registration?.active) {
    await registration.update().catch(() => {}); // With no network, this version will do.
  } else {
    const outcome = await register();
    if (outcome) return announce(outcome);
  }
  followInstall();
  if (!isChecked || registration.waiting) await review();
}

/** Register the worker. If that cannot be done, return the status which says why. */
async function register() {
  try {
    registration = await navigator.serviceWorker?.register("service-worker.js");
  } catch (error) {
    // A failed download is a TypeError. A browser that allows no workers gives other errors.
    return error instanceof TypeError ? "failed" : "unavailable";
  }
  if (!registration) return "unavailable";
  navigator.serviceWorker.oncontrollerchange = review;
  registration.onupdatefound = followInstall;
}

/** Review the status at each step of an install. */
function followInstall() {
  if (registration.installing) registration.installing.onstatechange = review;
}

/** Work out the status from the workers that exist. */
async function review() {
  const { active, waiting, installing } = registration;
  if (active && waiting) announce("update");
  // Another tab may be applying it. A question would wake the old worker, which holds that up.
  if (active && waiting && isChecked) return;
  if (!active) {
    const isComing = [installing, waiting].some((worker) => worker && worker.state !== "redundant");
    return isComing ? undefined : announce("failed");
  }
  const { version, complete } = await ask(active);
  isChecked = complete;
  if (registration.waiting) announce("update");
  else if (version === assets.version) announce(complete ? "ready" : "failed");
  // Another tab has applied an update, and this one has yet to follow.
  else if (navigator.serviceWorker.controller && complete) announce("update");
}

/** Ask a worker which version it serves, and whether it has all the files. */
function ask(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ type: "status", version: assets.version, extras: [...extrasUsed] }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** Reload this tab into the newest version. Other tabs carry on as they are. */
export async function applyUpdate() {
  const waiting = registration?.waiting ?? (await fetchUpdate().catch(() => null));
  if (!waiting) return location.reload();
  waiting.onstatechange = () =>
    ["activated", "redundant"].includes(waiting.state) && location.reload();
  waiting.postMessage({ type: "activate" });
}

/** Look for a new version now. Once it is stored, return its worker. */
async function fetchUpdate() {
  const found = await navigator.serviceWorker.getRegistration();
  await unlessStalled(found.update());
  const worker = found.installing;
  // The worker gives up by itself when its downloads stall.
  if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return found.waiting;
}
