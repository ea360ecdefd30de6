// What every part of the studio can reach.
import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Project } from './model/project';
import type { Path } from './model/values';
import type { Judge } from './verdict/judge';

export type Screen =
  | { kind: 'definition'; section: string; id: string; focus?: Path }
  | { kind: 'table'; title: string }
  | { kind: 'page'; title: string }
  | { kind: 'settings'; focus?: Path };

export interface Studio {
  project: Project;
  judge: Judge;
  screen: Screen;
  go: (screen: Screen) => void;
  /** Goes to the field at a path, or as near to it as there is one. */
  reveal: (path: Path) => void;
  /** Puts a dialog over the page, or with nothing takes it away. */
  show: (dialog?: JSX.Element) => void;
}

export const StudioContext = createContext<Studio | undefined>(undefined);

export function useStudio(): Studio {
  const studio = useContext(StudioContext);
  if (!studio) throw new Error('This belongs inside the studio');
  return studio;
}
