/** How a project's pages are put on show. */
export type Launch =
  | {
      kind: "static";
      command: null;
      /** The folder to serve, relative to the project's. */
      root: string;
      /** The file that `/` shows, relative to `root`. */
      frontPage: string;
    }
  | {
      /** "custom" is the owner's own command. "bundler" is a development server other than Vite's and Next's. */
      kind: "custom" | "vite" | "next" | "bundler" | "node" | "flask" | "fastapi" | "django";
      /** One line for `sh`. */
      command: string;
    };
