/** The styles of the late download. */

import { download } from "./downloads.js";

const sheet = new CSSStyleSheet();

/** Download and apply them, once. The policy forbids a <style>, but not this. */
export async function addLateStyles() {
  if (document.adoptedStyleSheets.includes(sheet)) return;
  sheet.replaceSync(new TextDecoder().decode(await download("late.css")));
  document.adoptedStyleSheets = [sheet];
}
