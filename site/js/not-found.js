// Some apps turn a link's # into %23, which makes the game part of the path. The build writes this
// into 404.html, which a host shows in any folder. netlify.toml allows it by its hash.
if (location.pathname.includes("%23")) {
  location.replace(location.href.split("#")[0].replace("%23", "#"));
}
