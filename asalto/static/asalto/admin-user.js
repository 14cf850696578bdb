// Django names its filters through a bare <span>, which may have no name without a role. It makes them on load.
addEventListener("load", () => {
  for (const icon of document.querySelectorAll(".search-label-icon")) icon.role = "img";
});
