/** Compile a catalogue for gettext: `node compile-po.mjs FROM.po FOLDER` writes FOLDER/mo. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { mo, po } from "gettext-parser";

const [source, folder] = process.argv.slice(2);
mkdirSync(folder);
writeFileSync(`${folder}/mo`, mo.compile(po.parse(readFileSync(source))));
