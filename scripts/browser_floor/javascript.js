// Finds the features that a script uses in MDN's data. Newer syntax than ES2022 does not parse.

import { lacking, mdn, rule } from "./floor.js";

const { builtins, classes, regular_expressions: patterns, operators } = mdn.javascript;
const GLOBALS = { ...mdn.api, ...mdn.api.Window, ...builtins };

// ESLint knows no types, so a member counts as missing only if all members by that name are. Those
// of rarely used interfaces are left out, or many a field of ours would be taken for one of them.
const COMMON = /^(HTML|SVG|CSS)|Event$|^(Document|Element|Navigator|Node|Window|Response|URL\w*)$/;
/** @type {Map<string, import("./floor.js").Feature[]>} */
const members = new Map();
for (const [owner, features] of Object.entries({ ...mdn.api, ...builtins })) {
  if (lacking(features).length > 0) continue;
  for (const [name, feature] of Object.entries(features)) {
    const counts = owner in builtins || COMMON.test(owner) || lacking(feature).length === 0;
    if (counts) members.set(name, [...(members.get(name) ?? []), feature]);
  }
}

// Fields of our own that share their name with something new.
for (const name of ["command", "side"]) members.delete(name);

export default rule((need, source) => {
  /**
   * @param {any} node
   * @param {string} name
   */
  function needMember(node, name) {
    const features = members.get(name) ?? [];
    if (features.every((one) => lacking(one).length > 0)) need(node, name, features[0]);
  }

  return {
    Program() {
      for (const { identifier } of source.scopeManager.globalScope.through) {
        need(identifier, identifier.name, GLOBALS[identifier.name]);
      }
    },
    "MemberExpression[computed=false][property.type=Identifier]"(node) {
      const { object, property, parent } = node;
      // With `?.` the script allows for a browser that does not have it.
      if (parent.optional && (parent.object ?? parent.callee) === node) return;
      const owner = GLOBALS[object.name];
      const own = owner?.[`${property.name}_static`] ?? owner?.[property.name];
      if (own) need(node, `${object.name}.${property.name}`, own);
      else needMember(node, property.name);
    },
    "ObjectPattern > Property[computed=false]": (node) => {
      if (node.parent.parent.init?.property?.name !== "dataset") needMember(node, node.key.name);
    },
    StaticBlock: (node) => need(node, "A static block", classes.static.initialization_blocks),
    "Literal[regex], NewExpression[callee.name=RegExp]"(node) {
      if (/\(\?<[=!]/.test(source.getText(node))) {
        need(node, "Lookbehind", patterns.lookbehind_assertion);
      }
    },
    "AwaitExpression:not(:function *)": (node) =>
      need(node, "A top-level await", operators.await.top_level),
  };
});
