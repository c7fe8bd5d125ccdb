import type { ScannerId } from "../../domain/gates/scanner";
import { gitleaks } from "./gitleaks/scanner";
import { guarddog } from "./guarddog/scanner";
import { importLinter } from "./import-linter/scanner";
import { lizard } from "./lizard/scanner";
import { osvScanner } from "./osv-scanner/scanner";
import type { Scanner } from "./scanner";
import { semgrep } from "./semgrep/scanner";
import { skillspector } from "./skillspector/scanner";
import { vulture } from "./vulture/scanner";

/** Other people's programs. Each adds to one gate when the user has installed it, and no gate needs one. */
const listed = [gitleaks, semgrep, lizard, vulture, importLinter, skillspector, guarddog, osvScanner];

// The layers below cannot import the list, so they learn the type of its ids this way.
declare module "../../domain/gates/scanner" {
  interface ScannerList {
    id: (typeof listed)[number]["id"];
  }
}

export const scanners: Scanner<ScannerId>[] = listed;
