# Which files may not import which. Wheelhouse checks every change against this list.

# Anyone can fetch what is in public/, and it runs in the browser.
- from: "public/**"
  mayNotImport: "{src/**,server.js}"

# server.js starts the app, and support/ is for tests.
- from: "src/**"
  mayNotImport: "{server.js,support/**}"
- from: "server.js"
  mayNotImport: "support/**"

# The routes use everything else, and nothing in src/ uses them.
- from: "src/**"
  mayNotImport: "src/app.js"

# Pages are handed their data.
- from: "src/pages.js"
  mayNotImport: "src/store.js"

# Escaping and saved data know nothing of pages.
- from: "src/{html,store}.js"
  mayNotImport: "src/{pages,http}.js"
