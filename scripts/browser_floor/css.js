// Finds the features that a stylesheet uses in MDN's data.

import { mdn, rule } from "./floor.js";

const { properties, selectors, types, "at-rules": atRules } = mdn.css;
const FUNCTIONS = { ...types.color, ...types.gradient, ...types.image, ...types["basic-shape"] };
const UNITS = {
  container_query_length_units: /^cq(?:[whib]|min|max)$/,
  viewport_percentage_units_dynamic: /^dv(?:[whib]|min|max)$/,
  viewport_percentage_units_large: /^lv(?:[whib]|min|max)$/,
  viewport_percentage_units_small: /^sv(?:[whib]|min|max)$/,
};
// WebKit's bug 286403 is not in MDN's data. Use `[data-said]`, which `say` in js/dom.js sets.
const NOT_IN_SAFARI = {
  __compat: {
    support: { ...selectors.has.__compat.support, safari_ios: { version_added: false } },
  },
};

export default rule((need, source) => ({
  Atrule: (node) => need(node, `@${node.name}`, atRules[node.name]),
  "Atrule[name=media] Feature": (node) => need(node, node.name, atRules.media[node.name]),
  FeatureRange: (node) => need(node, "A range in a query", atRules.media.range_syntax),
  "Rule Rule, Rule Atrule": (node) => need(node, "Nesting", selectors.nesting),
  "PseudoClassSelector, PseudoElementSelector"(node) {
    // A browser's own pseudo-element is meant for that browser alone.
    if (!node.name.startsWith("-")) need(node, `:${node.name}`, selectors[node.name]);
  },
  "PseudoClassSelector[name=has] PseudoClassSelector[name=empty]": (node) =>
    need(node, "An :empty that stays up to date inside :has()", NOT_IN_SAFARI),
  "Nth[selector]": (node) => need(node, ":nth-child(… of …)", selectors["nth-child"].of_syntax),

  "Block > Declaration"(node) {
    const { property } = node;
    // The value is read as text, because the parser leaves that of a custom property raw.
    const value = source.getText(node.value).replace(/"[^"]*"/g, '""');
    const beside = source.getParent(node).children.map((other) => other.property);
    if (!property.startsWith("-")) {
      const prefixes = beside.includes(`-webkit-${property}`) ? ["-webkit-"] : [];
      need(node, property, properties[property], prefixes);
      for (const [word] of value.matchAll(/(?<![\w-])[a-z][\w-]*/g)) {
        need(node, `${property}: ${word}`, properties[property]?.[word], prefixes);
      }
    }
    for (const [, name] of value.matchAll(/([\w-]+)\(/g)) {
      need(node, `${name}()`, FUNCTIONS[name] ?? types[name]);
    }
    for (const [, unit] of value.matchAll(/(?<![\w#-])-?[\d.]+([a-z]+)/g)) {
      const family = Object.entries(UNITS).find(([, units]) => units.test(unit))?.[0];
      need(node, `The unit ${unit}`, types.length[family ?? unit]);
    }
    if (property === "content" && value.includes("/")) {
      need(node, "Alternative text in content", properties.content.alt_text);
    }
  },
}));
