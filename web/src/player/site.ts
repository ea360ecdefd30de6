// The game as `sandtable play` or `export` gives it, and the server's news of edits.
import { useEffect, useState } from 'preact/hooks';
import type { AssetAddress } from '../kit/looks';

export interface FileProblem {
  severity: string;
  message: string;
  file?: string;
  line?: number;
  column?: number;
  path?: string;
}

export interface Site {
  title: string;
  pack: string;
  /** Addresses, by the paths that views give. */
  assets: Record<string, string>;
  level?: string;
  bot?: string;
  seed?: string;
  /** These three come only from a server. With an error among the problems, the pack is the last good one. */
  version?: string;
  key?: string;
  problems?: FileProblem[];
}

const POLL = 250;
const POLL_WHEN_GONE = 3000;

export function addressesOf({ assets }: Site): AssetAddress {
  return (path) => (Object.hasOwn(assets, path) ? assets[path] : undefined);
}

/** The latest site, and whether its server has stopped answering. */
export function useLiveSite(first: Site): [Site, boolean] {
  const [site, setSite] = useState(first);
  const [gone, setGone] = useState(false);
  useEffect(() => {
    let { version } = first;
    if (version === undefined) return;
    let timer = 0;
    const poll = async (): Promise<void> => {
      let wait = POLL;
      try {
        const response = await fetch(`game?have=${version ?? ''}`);
        if (response.status === 200) {
          const latest = (await response.json()) as Site;
          if (latest.key !== first.key) {
            location.reload(); // another game has the port now
            return;
          }
          ({ version } = latest);
          setSite(latest);
        }
      } catch {
        wait = POLL_WHEN_GONE;
      }
      setGone(wait !== POLL);
      timer = window.setTimeout(() => void poll(), wait);
    };
    void poll();
    return () => clearTimeout(timer);
  }, [first]);
  return [site, gone];
}
