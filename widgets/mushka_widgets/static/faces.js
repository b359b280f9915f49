// Card faces as style rules, each with an SVG picture cut from the sprite.
// A picture is drawn once and reused. With `<use>`, every card would be a tree of hundreds of elements,
// and a lesson's page would take three frames to answer a tap.

function faceRules(sprite) {
  const parts = new Map([...sprite.querySelectorAll("defs > [id]")].map((part) => [part.id, part]));
  const rules = [...sprite.querySelectorAll('symbol[viewBox="0 0 100 140"]')].map((face) => {
    const needed = new Set([face]); // It grows, for parts use other parts.
    for (const part of needed) {
      for (const [, id] of part.outerHTML.matchAll(/href="#([^"]+)"/g)) if (parts.has(id)) needed.add(parts.get(id));
    }
    const defs = [...needed].map((part) => part.outerHTML).join("");
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140"><defs>${defs}</defs><use href="#${face.id}"/></svg>`;
    return `.mk-card > [data-face="${face.id}"] { background-image: url("data:image/svg+xml,${encodeURIComponent(svg)}"); }`;
  });
  return Object.assign(document.createElement("style"), { textContent: rules.join("\n") });
}

// A picture is parsed when it is first shown. Do that for all of them, one at a time, before a tap has to wait for it.
function warmFaces(holder) {
  const faces = [...holder.querySelectorAll('symbol[viewBox="0 0 100 140"]')];
  if ("warm" in holder.dataset) return;
  holder.dataset.warm = "";
  const probe = element("i");
  const card = element("span", { className: "mk-card mk-unseen" }, probe);
  holder.append(card);
  setTimeout(function next() {
    if (!faces.length) return card.remove();
    probe.dataset.face = faces.pop().id;
    void getComputedStyle(probe).backgroundImage;
    requestAnimationFrame(() => setTimeout(next));
  });
}
