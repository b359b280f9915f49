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

// A picture is parsed when it is first styled. Do that for those in this HTML, before a tap has to wait for it.
function warmFaces(html) {
  const probe = element("i");
  const card = document.body.appendChild(element("span", { className: "mk-card mk-unseen" }, probe));
  for (const [, face] of html.matchAll(/data-face="([^"]+)"/g)) {
    probe.dataset.face = face;
    void getComputedStyle(probe).backgroundImage;
  }
  card.remove();
}
