export const styles = `
body { margin: 0; background: #fbf6ee; color: #33261a; font: clamp(1.05rem, 1.9vw, 1.5rem)/1.5 system-ui, sans-serif }
header { padding: 0.6em 1em; background: #6b3f1d; color: #fff; font-weight: 600 }
main { max-width: 26em; margin: 0 auto; padding: 0 1em 2em }
h1 { margin: 0.7em 0 0.3em; font-size: 1.6em }
table { width: 100%; border-collapse: collapse }
th, td { padding: 0.35em 0; border-bottom: 1px solid #e3d5bf }
th { text-align: left; font-weight: 400 }
td { text-align: right }
tr:last-child > * { font-weight: 700 }
p { margin: 0.6em 0 }
.note { padding: 0.4em 0.7em; border-radius: 0.4em; background: #f6e3b4 }
input { width: 2.6em; margin-right: 0.5em; padding: 0.2em 0.4em; font: inherit }
button { padding: 0.45em 1em; border: 0; border-radius: 0.4em; background: #6b3f1d; color: #fff; font: inherit }
`;
