// Change an element's children to match new HTML in place, so that focus and live regions survive.

const FIELDS = "input, select, textarea"; // What they hold is in no attribute.
const keyOf = (node) =>
  node.nodeType === 1 ? `${node.nodeName} ${node.getAttribute("data-key") ?? node.getAttribute("class")?.split(" ")[0] ?? ""}` : "";

// `keepInput` leaves alone what the reader has typed, ticked or marked since the last tap.
function morph(parent, wanted, keepInput) {
  const spare = [...parent.childNodes].filter((node) => !node.hasAttribute?.("data-ghost")); // See motion.js.
  const keys = spare.map(keyOf);
  const nodes = [...wanted.childNodes].map((fresh) => {
    const place = keys.indexOf(keyOf(fresh));
    if (place < 0) return fresh;
    keys.splice(place, 1);
    return update(spare.splice(place, 1)[0], fresh, keepInput);
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

function update(old, fresh, keepInput) {
  if (old.nodeType !== 1) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  if (old.isEqualNode(fresh) && !old.matches(FIELDS) && !old.querySelector(FIELDS)) return old;
  const readers = (name) => name === "open" || (keepInput && name === "aria-pressed" && "pick" in old.dataset);
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !readers(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !readers(name)) old.setAttribute(name, value);
  }
  const source = keepInput && !old.readOnly ? old : fresh;
  const { value, checked } = source;
  morph(old, fresh, keepInput);
  if (old.matches("[type=checkbox], [type=radio]")) old.checked = checked;
  else if (old.matches("input:not([type=file]), textarea, select") && old.value !== value) old.value = value;
  return old;
}
