/** The port that a command line gives. */
export function portInCommand(command = ""): number | null {
  return numberIn(/(?:\bPORT=|(?:--port|\s-p)[ =]|(?:--bind|\s-b)[ =]\S*:)(\d{2,5})\b/, command);
}

/** The port that a server's code listens on, or falls back on. */
export function portInCode(code: string): number | null {
  return (
    numberIn(/\.listen\(\s*(\d{4,5})\b/, code) ??
    numberIn(
      /(?<![\w])(?:PORT|port|server_port)\b["'\]]*\s*(?:[=:,]|\|\||\?\?)[^\n;]{0,60}?\b(?!5432|3306|6379|27017)(\d{4,5})\b/,
      code,
    )
  );
}

function numberIn(pattern: RegExp, text: string): number | null {
  const port = Number(pattern.exec(text)?.[1]);
  return port > 0 && port < 65_536 ? port : null;
}
