/** The hashes of a module, and of those that it imports by a literal relative path. */
export interface FormerFingerprint {
  readonly sha256: string;
  /** What 1.0.0 recorded as `sha256`, if that differs: it took a comment for an import, say. */
  readonly formerSha256?: string;
}

/** What tells one version of a plug-in's code from another. */
export interface Fingerprint extends FormerFingerprint {
  /** The hash of every module that was loaded for it. Folders of 1.0.0 and 1.1.0 have none. */
  readonly modulesSha256?: string;
}

/** What a batch records of a plug-in's module: enough to notice a change, and no path. */
export interface PluginStamp extends Fingerprint {
  /** What it defines: `strategy scout`. */
  readonly defines: readonly string[];
}
