import type { Start } from "../../domain/projects/app-spec";
import type { PackageJson } from "./node/manifest";
import type { StartScript } from "./node/start-scripts";
import type { ProjectFiles } from "./project-files";

/** A folder with a package.json. `starts` are its own ways to start something, the likeliest first. */
export type NodePlace = {
  folder: string;
  files: ProjectFiles;
  manifest: PackageJson;
  runner: string;
  starts: StartScript[];
};

/** A folder of Python. `modules` are the files that could be the app, the likeliest first. */
export type PythonPlace = {
  files: ProjectFiles;
  modules: { file: string; code: string }[];
  /** What `.replit` or a script in package.json runs here. */
  makersCommands: string[];
};

/** What a stack makes of a folder that it knows. */
export type StackMatch = {
  description: string;
  hasPages: boolean;
  rendersOnServer?: boolean;
  /** Its port is the one that it takes whatever `PORT` says, if there is one. */
  start: Start | null;
  /** The port that it has on its maker's computer. */
  usualPort?: number;
  /** The command that takes it to `$PORT`, for when another part has its own port. */
  whenMoved?: string;
  /** We put the command together: the maker wrote none. */
  isInvented?: boolean;
  /** Python packages that the command runs, whether or not the project lists them. */
  needs?: string[];
};

/** How a running app of a stack differs from most. */
export type StackTraits = {
  /** It asks a registry whether it is up to date. That is no need of the app's, so the owner is not asked to allow it. */
  asksForUpdates?: true;
  /** It refuses a picture from a host that it was not told of, so its scripts must keep a CDN's real address. */
  checksPictureHosts?: true;
};

/** One kind of app. `recognise` reads files, runs nothing, and gives null for a folder of another kind. */
export type Stack<Place> = {
  id: string;
  traits?: StackTraits;
  recognise: (place: Place) => Promise<StackMatch | null>;
};

export type Recognised = StackMatch & { stack: string };

export async function firstToRecognise<Place>(stacks: Stack<Place>[], place: Place): Promise<Recognised | null> {
  for (const { id, recognise } of stacks) {
    const sighting = await recognise(place);
    if (sighting) return { ...sighting, stack: id };
  }
  return null;
}
