import { InlinePicture } from './board/art';

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={`${count} of 3 stars`}>
      {[1, 2, 3].map((nth) => (
        <InlinePicture key={nth} name="star" class={nth <= count ? 'earned' : ''} />
      ))}
    </span>
  );
}
