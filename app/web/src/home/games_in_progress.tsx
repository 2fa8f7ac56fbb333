import { useState } from 'preact/hooks';

import { Question } from '../shell/dialog';
import { IconButton } from '../shell/icons';
import { timeInWords } from '../shell/today';
import { removeGame, type ListedGame } from '../storage/games';

const shownAtFirst = 2;

export function GamesInProgress(props: { games: ListedGame[]; onChange: () => void }) {
  const { games, onChange } = props;
  const [showsAll, setShowsAll] = useState(false);
  const [doomed, setDoomed] = useState<ListedGame>();
  if (games.length === 0) return null;
  const hasTwin = (game: ListedGame) =>
    games.some((one) => one !== game && one.title === game.title);
  return (
    <section class="stack" aria-labelledby="in-progress">
      <h2 id="in-progress">Carry on</h2>
      <ul class="rows">
        {games.slice(0, showsAll ? undefined : shownAtFirst).map((game) => (
          <li key={game.route}>
            <a href={`#${game.route}`}>
              <b>{game.title}</b>{' '}
              <span class="quiet">
                {game.progress}
                {hasTwin(game) && ` · ${timeInWords(game.playedAt)}`}
              </span>
            </a>
            <IconButton
              icon="remove"
              label={`Remove ${game.title}`}
              onClick={() => setDoomed(game)}
            />
          </li>
        ))}
      </ul>
      {!showsAll && games.length > shownAtFirst && (
        <button class="button" onClick={() => setShowsAll(true)}>
          Show all {games.length}
        </button>
      )}
      {doomed && (
        <Question
          title="Remove this game?"
          text={`${doomed.title} will be gone from this browser. Your records stay.`}
          yes="Remove"
          no="Keep it"
          onYes={() => void removeGame(doomed).then(onChange)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
