// The pictures, each drawn round the origin to fill about 60 units.
import type { JSX } from 'preact';

import { memo } from '../../shell/memo';

const wisp = (x: number) => `M${x} 24c-12-9 10-14 0-24s10-14 2-24`;

const pictures = {
  explorer: (
    <g stroke="#241d18" stroke-width="3.5" stroke-linejoin="round">
      <path d="M-19 29c0-15 7-21 19-21s19 6 19 21z" fill="#e0532f" />
      <circle cy="-4" r="16" fill="#ffd9b0" />
      <path d="M-20-8c0-14 8-21 20-21s20 7 20 21z" fill="#ffc233" />
      <circle cy="-19" r="6" fill="#fff" stroke-width="3" />
      <path d="M-6 0v2M6 0v2" stroke-width="4.5" stroke-linecap="round" />
    </g>
  ),
  otyugh: (
    <g stroke="#17200b" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
      <path
        d="M-17 12C-34 8-33-8-27-19c7 3 7 8 4 11-1 6 2 8 8 8zM17 12C34 8 33-8 27-19c-7 3-7 8-4 11 1 6-2 8-8 8z"
        fill="#6f9a2c"
      />
      <path d="M-4-8c2-6 1-9-2-13h12c-3 4-4 7-2 13z" fill="#6f9a2c" />
      <path d="M-21 28c-8-16-3-38 21-38s29 22 21 38l-10-3-11 3-11-3z" fill="#8fbd3c" />
      <path d="M-15 4c9-4 21-4 30 0 0 10-6 16-15 16S-15 14-15 4z" fill="#4a1218" />
      <path d="m-12 3 4 8 4-9 4 9 4-9 4 9 4-8z" fill="#fff" stroke="none" />
      <circle cy="-22" r="9" fill="#fff" />
      <circle cy="-21" r="2.5" fill="#17200b" />
    </g>
  ),
  pit: (
    <g stroke-linejoin="round">
      <path
        d="m-30-3 8-15 14-7 17 1 14 8 7 15-5 15-14 10-19 1-16-10z"
        fill="#a8552f"
        stroke="#2a120a"
        stroke-width="3"
      />
      <path d="m-22-1 6-11 10-6 14 1 10 6 5 11-4 11-10 7-15 1-12-8z" fill="#4f2314" />
      <path d="m-19 5 6-9 9-4 11 1 9 5 4 6-2 7-9 7-15 1-11-8z" fill="#000" />
    </g>
  ),
  safe: (
    <path
      d="m-17 1 12 13 22-27"
      fill="none"
      stroke="var(--safe)"
      stroke-width="10"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  ),
  gem: (
    <g stroke="#3d0a1c" stroke-linejoin="round">
      <path d="M-16-22h32L29-6 0 27-29-6z" fill="#f0386b" stroke-width="5" />
      <path d="M-14-19h28l10 13h-48z" fill="#ff9db8" stroke="none" />
      <path d="M-10-6h20L0 22z" fill="#ff6690" stroke="none" />
    </g>
  ),
  arrows: (
    <g stroke="#2b1a0c" stroke-width="4" stroke-linejoin="round" stroke-linecap="round">
      <path d="m-22 22 36-36" stroke-width="11" />
      <path d="m-22 22 36-36" stroke="#d99a4e" />
      <path d="M27-27 20 0 0-20z" fill="#dfe6f0" />
      <path d="M-8 8h-13l-8 8 11 2 2 11 8-8z" fill="#4d9bf0" />
    </g>
  ),
  daylight: (
    <g stroke="#ffd560" stroke-width="6" stroke-linecap="round">
      <circle r="16" fill="#fff3bd" />
      <path d="M0-27v-6M0 27v6M-27 0h-6M27 0h6M-19-19l-4-4M19 19l4 4M-19 19l-4 4M19-19l4-4" />
    </g>
  ),
  shield: (
    <g stroke="#14151f" stroke-width="5" stroke-linejoin="round">
      <path
        d="M0-29c8 6 16 8 24 8C25 5 17 21 0 30-17 21-25 5-24-21c8 0 16-2 24-8z"
        fill="#dfe6f0"
      />
      <path d="M0-22c6 4 12 6 18 7C18 4 12 16 0 23z" fill="#4d9bf0" stroke="none" />
    </g>
  ),
  bones: (
    <g stroke="#3a3226" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
      <path d="M-13 24V12C-30 4-25-24 0-24S30 4 13 12v12z" fill="#fffaf0" />
      <path d="m-14-9 9 9m0-9-9 9M5-9l9 9m0-9-9 9M-4 16v8M4 16v8" />
    </g>
  ),
  faint: <path class="wisps" d={wisp(0)} />,
  strong: <path class="wisps" d={wisp(-21) + wisp(0) + wisp(21)} />,
  star: (
    <path
      d="m0-28 8.5 18 19.5 2.5-14 13.5 3.5 19.5L0 16l-17.5 9.5L-14 6l-14-13.5 19.5-2.5z"
      stroke-linejoin="round"
    />
  ),
} satisfies Record<string, JSX.Element>;

export type PictureName = keyof typeof pictures;

interface PictureProps {
  name: PictureName;
  x?: number;
  y?: number;
  scale?: number;
  class?: string;
}

/** For use inside an SVG. */
export function Picture({ name, x = 0, y = 0, scale = 1, ...rest }: PictureProps) {
  return (
    <use
      class={rest.class}
      href={`#art-${name}`}
      transform={`translate(${x} ${y}) scale(${scale})`}
    />
  );
}

/** For use among words, which must say what it shows. */
export const InlinePicture = memo(({ name, ...rest }: Pick<PictureProps, 'name' | 'class'>) => (
  <svg class={`picture ${rest.class ?? ''}`} viewBox="-36 -36 72 72" aria-hidden="true">
    <Picture name={name} />
  </svg>
));

/** What the others refer to. The page has it once. */
export function ArtDefinitions() {
  return (
    <svg class="unseen" aria-hidden="true">
      <defs>
        {Object.entries(pictures).map(([name, picture]) => (
          <g id={`art-${name}`} key={name}>
            {picture}
          </g>
        ))}
        <pattern
          id="hatching"
          width="50"
          height="50"
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(24)"
        >
          <path
            d="M4 3v19M12.5 2v21M21 3v19M28 4h19M27 12.5h21M28 21h19M3 29h19M2 37.5h21M3 46h19M29 28v19M37.5 27v21M46 28v19"
            stroke="var(--hatching)"
            stroke-width="2.4"
            stroke-linecap="round"
          />
        </pattern>
        <radialGradient id="lamplight">
          <stop offset="0.2" stop-color="#ffc548" stop-opacity="0.4" />
          <stop offset="0.6" stop-color="#ffb13d" stop-opacity="0.12" />
          <stop offset="1" stop-color="#ffb13d" stop-opacity="0" />
        </radialGradient>
      </defs>
    </svg>
  );
}
