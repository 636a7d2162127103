declare const VERSION: string;
declare const FILES: string[];
declare const MAKER_FILES: string[];
