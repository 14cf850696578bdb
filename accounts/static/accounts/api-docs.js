const root = document.getElementById("api-docs");

// What a screen reader misses in Swagger UI's own markup.
function accessible({ React: { createElement: make, Fragment } }) {
  const inside = (tag, attributes) => (Part) => (props) => make(tag, attributes, make(Part, props));
  return {
    // Its link stands inside a button, which already does the same.
    components: { DeepLink: ({ text }) => make("span", null, text) },
    wrapComponents: {
      InfoContainer: inside("section", { "aria-label": "About" }),
      AuthorizeBtnContainer: inside("section", { "aria-label": "Authorization" }),
      FilterContainer: inside("div", { role: "search" }),
      operations: (Part) => (props) =>
        make(Fragment, null, make("h2", { className: "routes" }, "Routes"), make(Part, props)),
    },
  };
}

// Its examples and tables scroll, so a keyboard must reach them.
new MutationObserver(() => {
  const scrolling = ":is(pre.microlight, .table-container, .responses-inner):not([tabindex])";
  for (const one of root.querySelectorAll(scrolling)) one.tabIndex = 0;
}).observe(root, { childList: true, subtree: true });

SwaggerUIBundle({
  domNode: root,
  url: root.dataset.schema,
  validatorUrl: null, // or it would send the schema's address to a validator elsewhere
  plugins: [accessible],
  deepLinking: true,
  docExpansion: "none",
  defaultModelsExpandDepth: 0,
  filter: true,
  tagsSorter: "alpha",
});
