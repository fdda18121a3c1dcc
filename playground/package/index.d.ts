/**
 * Checks YAML or JSON manifests, and returns what `daymark scan --format json` prints. Files that
 * are scanned together answer each other's lookups.
 *
 * `verdict` is the answer. What cannot be read is listed in `errors` and what was not seen in `gaps`,
 * and the rest is still checked.
 * @throws An Error that names the cause, if the settings are bad. So does every function that takes settings.
 */
export function scan(manifests: string | Uint8Array | readonly ManifestFile[], settings?: Settings): Report;

/** The patch to choose for each step of the upgrade, and what to check by other means. */
export function plan(settings?: Settings): Plan;

export function policies(): Policy[];

/** The hazards that no object shows. */
export function advisories(): Advisory[];

/** The hazards on every patch of the path's minors. */
export function timeline(settings?: Settings): Timeline;

/** The known Kubernetes versions and add-ons. */
export function choices(): Choices;

/** Values for the Helm chart, as YAML. The settings need `from` or `to`. */
export function chartValues(settings: Settings): string;

export type Severity = "breaking" | "risk" | "notice";

/**
 * `no-go`: a finding is breaking. Else `unknown`: there is an error. Else `review`: there is a risk among
 * the findings or advisories, a gap, or an undecided check that is not routine. Else `go`.
 */
export type Verdict = "go" | "review" | "no-go" | "unknown";

export interface Settings {
  /** The Kubernetes version that runs today, such as `1.34` or `v1.34.9-eks-0a1b2c3`. */
  from?: string;
  /** The patches chosen for the minors between `from` and `to`. */
  via?: readonly string[];
  /** The target; by default the newest known minor. */
  to?: string;
  /** Each add-on's release after the upgrade, or both as `1.0.6..1.13.0`, or `any`, or `none`. */
  components?: Record<string, string | { from?: string; to?: string }>;
  /** Opt-in policies, by id. */
  enable?: readonly string[];
  disable?: readonly string[];
  exemptNamespaces?: readonly string[];
  /** By policy id. */
  options?: Record<string, Record<string, unknown>>;
  /** For admission; a scan ignores it. */
  denyOn?: Severity | "never";
  /** For admission; a scan ignores it. */
  exemptUsers?: readonly string[];
  /** For admission; a scan ignores it. */
  lookups?: readonly string[];
  /** For the command, which chooses its own files; the package ignores it. */
  exclude?: readonly string[];
  /** For the command, which renders charts; the package ignores it. */
  render?: readonly { chart: string; values?: readonly string[]; namespace?: string }[];
}

export interface ManifestFile {
  name: string;
  /** Bytes are UTF-8, or UTF-16 with a byte order mark. */
  text: string | Uint8Array;
}

export interface Report {
  schema: number;
  verdict: Verdict;
  upgrade: Upgrade;
  objects: number;
  /** Files with manifests. */
  files: number;
  /** Files without. Each is an error too. */
  skipped: number;
  /** Findings that an object's annotation sets aside. */
  waived: number;
  findings: Finding[];
  /** What may matter and was not seen, such as a chart, a template or a placeholder. */
  gaps: Gap[];
  /** Checks that need an object which is not among the manifests. */
  undecided: Undecided[];
  /** Unless this is empty, the answer is incomplete. Having no objects at all is an error too. */
  errors: Problem[];
  /** Slips that lose nothing, such as a waiver that names no policy. */
  warnings: Problem[];
  /** What `skipped`, `excluded` and `waived` count. */
  setAside: { skipped: LeftOut[]; excluded: LeftOut[]; waived: Waived[] };
  /** Add-ons that were recognised, are stated, or come with the distribution. */
  addOns: AddOn[];
  /** What the add-ons' moves bring, and no object shows. Risks come first. */
  advisories: MoveAdvisory[];
  /** Only the command fills this. */
  baselined: number;
  /** Only the command fills this. */
  excluded: number;
  /** Only the command fills this. */
  clusters: never[];
}

export interface AddOn {
  component: string;
  /** As upstream spells it. */
  name: string;
  /** The releases that were seen, oldest first. */
  versions: string[];
  /** The settings name it. */
  stated: boolean;
  current: string | null;
  /** The highest Kubernetes minor that upstream names for the current release. */
  supportedUpTo: string | null;
  /** The lowest release that suits the last step. */
  needed: string | null;
  /** No release is known to support the last step, so `needed` only comes closest. */
  fallsShort: boolean;
  /** The release that its hazards were checked for. */
  target: string | null;
  targetFrom: "stated" | "derived" | "k3s" | "RKE2" | null;
  /** The releases to install on the way to the target. */
  stops: string[];
  /** Each step of the path that needs a newer release than the step before. */
  steps: { kubernetes: string; release: string }[];
  /** Of the current release: a date, or `ended`. */
  endOfLife: string | null;
  /** The date of Daymark's data on it. */
  readUpTo: string;
}

export interface MoveAdvisory {
  id: string;
  severity: Severity;
  component: string;
  message: string;
  /** How to find out whether it applies, or what to do. */
  check: string;
  sources: string[];
}

export interface Upgrade {
  from: string | null;
  /** Each is a patch, or a minor where none is chosen. */
  steps: string[];
  /** The settings gave no version, so the steps are every recent minor. */
  assumed: boolean;
}

export interface HelmRelease {
  namespace: string;
  name: string;
  revision: number;
  /** The object is a hook that runs on these events. */
  hook?: string[];
}

export interface Place {
  file: string;
  /** Counted from 1. */
  line?: number;
  /** The object is packed in this release's Secret. */
  release?: HelmRelease;
  object: { apiVersion: string; kind: string; namespace: string; name: string };
  /** The workload that owns the object. */
  workload?: { kind: string; name: string };
  /** Where the object's source is to be edited, such as a Helm release. */
  managedBy?: { kind: string; name: string };
  /** The overlays, releases or Terraform resources that gave the object. Only the command fills this. */
  renderedIn?: string[];
}

export interface Finding extends Place {
  policy: string;
  severity: Severity;
  /** The field, such as `spec.externalIPs`. */
  path: string;
  message: string;
  remedy: string;
  /** The versions, in words. */
  affects: string;
  /** With these the object can stay as it is; empty if no patch helps. */
  safePatches: { component: string; version: string }[];
  /** Stays the same while the object keeps its name and the offending value. */
  fingerprint: string;
}

/** `count` checks that stay open for one reason, at the first of their objects. */
export interface Undecided extends Place {
  policy: string;
  reason: string;
  count: number;
  /** Nothing in the object points to the hazard, so the check does not stand in the way of a go. */
  routine: boolean;
}

/** `count` gaps of one kind in one file, told by the first of them. */
export interface Gap {
  /** Such as `chart`, `template` or `wrong-type`. Only the command gives `remote` and `plugin`. */
  kind: string;
  reason: string;
  /** What would close it. */
  remedy: string;
  count: number;
  /** A gap about an add-on that is only stated has none. */
  file?: string;
  line?: number;
  release?: HelmRelease;
}

export interface Waived extends Place {
  policy: string;
  severity: Severity;
  path: string;
}

export interface LeftOut {
  file: string;
  reason: string;
}

export interface Problem {
  file?: string;
  line?: number;
  release?: HelmRelease;
  message: string;
}

export interface Hazard {
  id: string;
  summary: string;
  /** A policy's highest; null for an advisory. */
  severity: Severity | null;
  affects: string;
}

export interface Plan {
  schema: number;
  upgrade: Upgrade;
  steps: PlanStep[];
  /** Policies for the add-ons that the settings state. */
  addOns: Hazard[];
  advisories: Advisory[];
}

export interface PlanStep {
  minor: string;
  /** The patch that the settings name. */
  chosen: string | null;
  /** Null if a known regression has no fix in this minor. */
  lowestSafePatch: string | null;
  /** The lowest patch with every fix that this minor has. */
  recommendedPatch: string;
  /** The data has only what was announced for this minor. */
  provisional: boolean;
  regressions: (Hazard & { since: string; fixedIn: string | null; inChosen: boolean })[];
  /** What changes for good with this minor, so that no patch helps. */
  changes: Hazard[];
}

export interface Advisory {
  id: string;
  summary: string;
  affects: string;
  /** The tool or vendor without which it does not apply. */
  onlyWith: string | null;
  /** What to look at or do, as Markdown. */
  check: string;
  sources: string[];
}

export interface Policy extends Hazard {
  severity: Severity;
  /** It runs only if `enable` names it, or one of `enabledBy` is in `components`. */
  optIn: boolean;
  enabledBy: string[];
  kinds: string[];
  /** Markdown. */
  readme: string;
  /** Manifests that it reports with these settings. */
  example: { settings: Settings; manifests: string };
}

export interface Timeline {
  /** The same steps as the plan's. */
  steps: { minor: string; patches: TimelinePatch[] }[];
  hazards: TimelineHazard[];
}

export interface TimelinePatch {
  version: string;
  chosen: boolean;
  /** The settings that choose this patch, or release it if it is chosen; null if none can. */
  choice: { via: string[]; to: string } | null;
}

export interface TimelineHazard extends Hazard {
  /** The patches that have it. */
  patches: string[];
  /** In some minor of the path, only some patches have it. */
  dependsOnPatch: boolean;
  /** The chosen patches do not avoid it. */
  onPath: boolean;
}

export interface Choices {
  /** Newest first, each minor before its patches. */
  kubernetes: string[];
  addOns: string[];
}
