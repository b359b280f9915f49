// What moves on the table between one frame and the next.

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

// Call it before a frame is drawn, and call what it gives afterwards.
function watchTable(root) {
  const seen = new Set(root.querySelectorAll(".mk-played"));
  return () => {
    const cards = [...root.querySelectorAll(".mk-played")].filter((card) => !seen.has(card) && !card.closest(".mk-paper"));
    const from = { opacity: 0, transform: "translateY(-14px) scale(1.12)", offset: 0 };
    if (!isStill()) cards.forEach((card, place) => card.animate([from], { duration: 200, delay: place * 200, fill: "backwards" }));
  };
}
