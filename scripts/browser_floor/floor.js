// The oldest browsers that Keezen supports, and what MDN's data says that they lack.

import { createRequire } from "node:module";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

// These are the first versions with `:has()`, which is how css/base.css recognises an older one.
// docs/browsers.md and the text `too-old.remedy` name them too.
const FLOOR = { safari_ios: "15.4", chrome_android: "105", firefox_android: "121" };

// A page works just as well in a browser that passes these over.
const HARMLESS = [
  /^(cursor|resize)\b/, // They are for a mouse.
  /^text-wrap\b/, // Lines break a little less evenly.
  /^font-family: /, // The next family is taken.
  /^(@page|size)$/, // Printed margins are the browser's own.
  / autofocus>$/, // An iPhone opens its keyboard only after a tap.
  / autocorrect>$/, // It switches off something that an iPhone does.
  /^<details name>$/, // Several can be open at once.
];

/**
 * @typedef {{version_added: string | false, version_removed?: string, prefix?: string,
 *   alternative_name?: string, flags?: object[]}} Support
 * @typedef {{__compat?: {support: Record<string, Support | Support[]>}}} Feature
 */

/**
 * @param {string} version
 * @param {string} floor
 */
function isReached(version, floor) {
  return version.replace("≤", "").localeCompare(floor, "en", { numeric: true }) <= 0;
}

/**
 * @param {Feature | undefined} feature
 * @param {string[]} prefixes with which it is written too
 * @returns {string[]} the browsers of the floor that do not have it
 */
export function lacking(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  /** @type {(one: Support, floor: string) => boolean} */
  const works = ({ version_added, version_removed, prefix, alternative_name, flags }, floor) =>
    Boolean(version_added && isReached(version_added, floor)) &&
    !(version_removed && isReached(version_removed, floor)) &&
    !(alternative_name || flags) &&
    (!prefix || prefixes.includes(prefix));
  return Object.entries(FLOOR)
    .filter(([browser, floor]) => ![support[browser]].flat().some((one) => works(one, floor)))
    .map(([browser, floor]) => `${mdn.browsers[browser].name} ${floor}`);
}

/**
 * Makes an ESLint rule. Its visitors call `need` for each feature that they meet.
 * @typedef {(node: any, name: string, feature?: Feature, prefixes?: string[]) => void} Need
 * @param {(need: Need, source: any) => Record<string, (node: any) => void>} visitors
 * @returns {import("eslint").Rule.RuleModule}
 */
export function rule(visitors) {
  return {
    meta: { type: "problem", messages: { lacks: "{{name}} is missing from {{browsers}}." } },
    create: (context) =>
      visitors((node, name, feature, prefixes) => {
        const browsers = lacking(feature, prefixes).join(" and ");
        if (!browsers || HARMLESS.some((harmless) => harmless.test(name))) return;
        context.report({ node, messageId: "lacks", data: { name, browsers } });
      }, context.sourceCode),
  };
}
