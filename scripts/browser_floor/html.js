// Finds the elements and attributes that a template uses in MDN's data.

import { mdn, rule } from "./floor.js";

const { elements, global_attributes: shared } = mdn.html;

export default rule((need) => ({
  Tag(node) {
    const element = elements[node.name];
    need(node.openStart, `<${node.name}>`, element);
    for (const { key, value } of node.attributes) {
      need(key, `<${node.name} ${key.value}>`, element?.[key.value] ?? shared[key.value]);
      if (key.value === "type")
        need(key, `type=${value?.value}`, element?.[`type_${value?.value}`]);
    }
  },
}));
