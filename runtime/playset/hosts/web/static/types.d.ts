/** What `publishing/site.py` writes into the page. Each file has its address and its size. */
interface Site {
  /** The page adds its own address, which a worker does not know. */
  base: string;
  /** Progress is kept under this. */
  id: string;
  /** Where the designer says that it is published, or nothing. */
  address: string;
  /** Where its rooms are kept, perhaps relative to the page, or nothing. */
  server: string;
  games: string[];
  pyodide: string;
  lockInfo: object;
  /** What unpacks its large files, or nothing if the browser itself can. */
  xzDecoder: string;
  python: Record<keyof Python, [string, number]>;
  /** What its own games add. */
  bundles: Record<string, [string, number]>;
  /** The bundle of the level maker, or nothing. */
  maker: string;
  /** Each game's board, to show while it loads. */
  covers: Record<string, string>;
  fonts: Record<string, string>;
  pictures: Record<string, string>;
  sounds: Record<string, string>;
  searches: Record<string, string>;
  version: string;
  purpose: "export" | "serve" | "watch";
}

/** What every site has, unpacked. `publishing/bundles.py` makes it. */
interface Python {
  interpreter: Blob;
  library: Blob;
  own: Blob;
  packages: Blob;
}

/** All that starts a Python, on the page or in its worker. */
interface PythonParts {
  interpreter: WebAssembly.Module;
  library: Blob;
  bundles: Blob[];
  /** The memory of a Python that was started from the same parts. */
  snapshot?: Blob;
}

/** What `start-guard.js` offers. */
declare var startGuard: {
  /** The browsers that can run the page, in words. */
  browsers: string;
  /** Whether it has found that the page cannot start. */
  hasRefused: boolean;
  /** Shows a message in place of the game. */
  say(words: string): void;
  /** Called once the page's modules are running. */
  standDown(): void;
};

interface Navigator {
  audioSession?: { type: string };
}

/** `hosts/web/page.py`, as Pyodide shows it. */
interface PageWindow {
  app: { put_away(): void; use_fingers(byFinger: boolean): void };
  loop: {
    key(name: string): void;
    key_up(name: string): void;
    scroll(x: number, y: number, clicks: number): void;
    set_focused(isFocused: boolean): void;
  };
  frame(seconds: number): void;
  go_back(): void;
  open(fragment: string): void;
  pointer(what: string, id: number, x: number, y: number, isFinger: boolean): void;
  press_spot(spot: string | number): void;
  resize(width: number, height: number, scale: number): void;
  restore_graphics(): void;
  tell(words: string): void;
  translate(words: string): string;
  wants_full_screen(): boolean;
  controller(buttons: string, axes: string, seconds: number): void;
}
