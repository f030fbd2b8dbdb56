"""Every file of the deployable site."""

import fnmatch
import json
import re
from concurrent.futures import ThreadPoolExecutor

from hangman.engine.shipped import BY_LANGUAGE, DICTIONARIES
from hangman.links.table import naming_keys
from hangman.publish import preview
from hangman.publish.errors import PublishError
from hangman.publish.folder import Files, digest, read_folder
from hangman.publish.headers import read_rules
from tools.build import content, drawings, lab, opening, page
from tools.build.assets import Assets, integrity, one_by_one
from tools.build.bundles import bundle
from tools.build.catalogues import in_each_language
from tools.build.licences import licences
from tools.build.project import Project
from tools.build.pyodide import runtime
from tools.build.pyodide.patches import check_patches
from tools.build.scripts import bundled

SERVICE_WORKER = "service-worker.js"
MANIFEST = "manifest.json"
IIS_SETTINGS = "web.config"
NOT_FOUND = "404.html"
INLINE_SCRIPTS = {"index.html": "problems.js", NOT_FOUND: "not-found.js"}

# PyScript loads its error plugin even to turn it off. It needs no other chunk.
PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")

_SOURCE_MAP_LINK = re.compile(rb"//# sourceMappingURL=\S+")
_IMPORTED_SCRIPT = re.compile(rb'from "\./(.+?)"')


def assemble(project: Project, python: Files | None = None) -> Files:
    """Build the site of a checkout. The same sources always give the same bytes.

    The profiler passes its own `python`, in place of the runtime that its profile would give.
    """
    try:
        project.install_packages()
        check_patches(project)
        with ThreadPoolExecutor() as pool:
            # Each of these mostly waits for Node.
            archives = pool.submit(bundle, project)
            editor = pool.submit(lab.bundle_editor, project)
            recordings = pool.submit(opening.recordings, project)
            assets = _assets(project, python or runtime(project), archives.result())
        assets.add_openings(recordings.result())
        lab_assets = lab.assets(project, assets, editor.result())
        files = lab_assets.files | licences(project) | {MANIFEST: _manifest(project, assets)}
        # The cached page keeps its headers, so a change to those alone is a new version too.
        version = digest(
            files
            | {"index.html": page.render(project.site, _head(project, assets, version=""))}
            | read_folder(project.site, lab.PAGE)
            | read_folder(project.root, "netlify.toml")
        )
        files["index.html"] = page.render(project.site, _head(project, assets, version))
        files[lab.PAGE] = page.render(project.site, _head(project, lab_assets, version), lab.PAGE)
        for name in fnmatch.filter(files, "licenses/*.html"):
            files[name] += f"<!-- {version} -->\n".encode()
        files[SERVICE_WORKER] = _service_worker(project, files, lab_assets, version)
        # Not every host serves these by name, so the service worker must not ask for them.
        files |= read_folder(project.site, IIS_SETTINGS) | {NOT_FOUND: _not_found(project)}
    except OSError as error:
        raise PublishError(f"Cannot build the site: {error.filename}: {error.strerror}.") from error
    return files


def _assets(project: Project, python: Files, archives: Files) -> Assets:
    """Gather the runtime, our code and the data. Every script is .js, which all servers know."""
    site = project.site
    qr_codes = {"uqr.js": (project.packages / "uqr/dist/index.mjs").read_bytes()}
    alone = _without_source_maps(python) | qr_codes | archives
    assets = Assets()
    for group in [*one_by_one(alone), _pyscript(project), *content.data(project)]:
        assets.add_downloads(group)
    scripts = read_folder(site / "js", "*.js")
    for name in INLINE_SCRIPTS.values():
        del scripts[name]
    # One request for the first board. The lab and the workers import the scripts one by one.
    scripts |= bundled(project, "loader.js", scripts)
    styles = {"style.css": content.stylesheets(project)["first.css"]}
    icons = read_folder(site, "icon.svg") | read_folder(site, "icons/*.png")
    for group in [scripts, styles, *one_by_one(icons), *drawings.sheets(project)]:
        assets.add(group)
    return assets


def _pyscript(project: Project) -> Files:
    """Return the chunks of PyScript that the page loads."""
    folder = project.packages / "@pyscript/core/dist"
    chunks = (read_folder(folder, pattern) for pattern in PYSCRIPT_FILES)
    return _without_source_maps({name: chunk[name] for chunk in chunks for name in chunk})


def _without_source_maps(files: Files) -> Files:
    """Return files without their links to source maps, which the site does not carry."""
    return {name: _SOURCE_MAP_LINK.sub(b"", file) for name, file in files.items()}


def _manifest(project: Project, assets: Assets) -> bytes:
    """Return the web app manifest, with the icons' hashed addresses."""
    manifest = json.loads((project.site / MANIFEST).read_bytes())
    for icon in manifest["icons"]:
        icon["src"] = assets.urls[icon["src"]]
    return json.dumps(manifest, indent=2).encode()


def _head(project: Project, assets: Assets, version: str) -> list[str]:
    """Return the tags that style the page and start it."""
    lock = json.loads((project.packages / "pyodide/pyodide-lock.json").read_bytes())
    listing = {
        "version": version,
        "lock": {"info": lock["info"], "packages": {}},
        "pyscriptChunks": list(_pyscript(project)),
        "files": assets.downloads,
        "openings": {
            "folder": assets.openings,
            "counts": opening.counts(project),
            "wordsInAFile": opening.WORDS_IN_A_FILE,
        },
        "linkInQuery": rf"\b({'|'.join(sorted(naming_keys()))})(?![a-z])",
        "languages": {code: each.id for code, each in BY_LANGUAGE.items()},
        "dictionaries": {
            each.id: {"topics": [each.topics_file], "words": [each.words_file, each.everyday_file]}
            for each in DICTIONARIES.values()
        },
    }
    return [
        # Not every host sends it as a header, so the inline script puts it in force.
        f'<meta name="policy" content="{_policy(project)}" />',
        preview.picture_tag(assets.urls["icons/512.png"]),
        _inline_script(project, "index.html"),
        f'<link rel="stylesheet" {assets.attributes("href", "style.css")} />',
        # No script holds up the parser, so that the body is there to explain one that stalls.
        f'<script defer blocking="render" {assets.attributes("src", "appearance.js")}></script>',
        # A half-parsed board would be painted, and then shift. #problem is its last part.
        '<link rel="expect" href="#problem" blocking="render" />',
        f'<link rel="icon" href="{assets.urls["icon.svg"]}" type="image/svg+xml" />',
        f'<link rel="apple-touch-icon" href="{assets.urls["icons/apple-touch.png"]}" />',
        f'<link rel="manifest" href="{MANIFEST}" />',
        page.data_tag("assets", listing),
        *(
            f'<link rel="modulepreload" {assets.attributes("href", name)} />'
            for name in sorted(_imported_by("loader.js", assets))
        ),
        f'<script type="module" {assets.attributes("src", "loader.js")}></script>',
    ]


def _imported_by(script: str, assets: Assets) -> set[str]:
    """Return every script that one imports. The browser would find them a level at a time."""
    names = {name.decode() for name in _IMPORTED_SCRIPT.findall(assets.files[assets.urls[script]])}
    return names.union(*(_imported_by(name, assets) for name in names))


def _policy(project: Project) -> str:
    """Return the Content Security Policy."""
    return read_rules(project.root / "netlify.toml")["/*"]["Content-Security-Policy"]


def _not_found(project: Project) -> bytes:
    """Return the page for a wrong address. It needs no other file, so it has every language."""
    text = page.render(project.site, [_inline_script(project, NOT_FOUND)], NOT_FOUND).decode()
    (english,) = re.findall("<p>.*</p>", text)
    translated = in_each_language(project, english).items()
    others = "".join(each.replace("<p>", f'<p lang="{code}">') for code, each in translated)
    return text.replace(english, english + others).encode()


def _inline_script(project: Project, page_name: str) -> str:
    """Return the script that is part of a page, which the policy has to allow by its hash."""
    name = INLINE_SCRIPTS[page_name]
    script = (project.site / "js" / name).read_text("utf-8")
    source = f"'{integrity(script.encode())}'"
    if source not in _policy(project):
        raise PublishError(f"{name} has changed: its hash in netlify.toml is now {source}.")
    return f"<script>{script}</script>"


def _service_worker(project: Project, files: Files, assets: Assets, version: str) -> bytes:
    """Return the service worker, with the list of files to keep and the hash of each.

    An index goes by its folder's name. Hosts rewrite pages, so those have `version` for a hash.
    """
    hashes = {
        name.removesuffix("index.html"): "" if name.endswith(".html") else integrity(file)
        for name, file in sorted(files.items())
        if not name.startswith(f"assets/{assets.openings}/")  # A stored Python starts soon enough.
    }
    build = json.dumps({"version": version, "files": hashes, "extras": assets.extras}, indent=2)
    return f"const BUILD = {build};\n\n".encode() + (project.site / SERVICE_WORKER).read_bytes()
