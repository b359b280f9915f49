// Card faces as style rules, each with an SVG picture cut from the sprite.
// A picture is drawn once and reused. With `<use>`, every card would be a tree of hundreds of elements,
// and a lesson's page would take three frames to answer a tap.

const FACES = 'symbol[viewBox="0 0 100 140"]';

function faceRules(sprite) {
  const parts = new Map([...sprite.querySelectorAll("defs > [id]")].map((part) => [part.id, part]));
  const rules = [...sprite.querySelectorAll(FACES)].map((face) => {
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

// Put the cards of these languages in the page, unless they are there.
function addSprites(sprites) {
  for (const [lang, sprite] of Object.entries(sprites)) {
    if (document.getElementById(`mk-sprite-${lang}`)) continue;
    const holder = element("div", { id: `mk-sprite-${lang}`, innerHTML: sprite });
    holder.append(faceRules(holder));
    document.body.append(holder);
  }
}

const FACE_MS = 40; // Between two pictures that are prepared, so that a tap never waits for more than one.
const warmed = new Set();
let warming;

// A picture is parsed when it is first styled, which for a table of open hands takes longer than all the rest of a tap.
function warmFace(face) {
  if (warmed.has(face)) return;
  warmed.add(face);
  const probe = element("i");
  probe.dataset.face = face;
  const card = document.body.appendChild(element("span", { className: "mk-card mk-unseen" }, probe));
  void getComputedStyle(probe).backgroundImage;
  card.remove();
}

// Prepare the faces in this HTML now, and then the rest of the pack one by one, since any verdict may show them.
function warmFaces(html) {
  for (const [, face] of html.matchAll(/data-face="([^"]+)"/g)) warmFace(face);
  if (warming) return;
  const cold = all(document, FACES).map(({ id }) => id);
  warming = setInterval(() => (cold.length ? warmFace(cold.pop()) : clearInterval(warming)), FACE_MS);
}
