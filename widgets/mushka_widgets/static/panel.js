// Every panel's own script. The page's runtime is loaded once, and does the work for all of them.
export default {
  async render({ model, el }) {
    const slot = (globalThis.mushkaRuntime ??= {});
    slot.ready ??= new Promise((resolve) => (slot.resolve = resolve));
    return (await slot.ready).mount(model, el);
  },
};
