// Every panel's own script. The page's runtime is loaded once, and does the work for all of them.
export default {
  async render({ model, el }) {
    const slot = (globalThis.mushkaRuntime ??= {});
    slot.ready ??= new Promise((resolve) => (slot.resolve = resolve));
    const unmount = (await slot.ready).mount(model, el);
    if (model.get("frame").busy) model.send({ more: true }); // Its job began before anybody here listened.
    return unmount;
  },
};
