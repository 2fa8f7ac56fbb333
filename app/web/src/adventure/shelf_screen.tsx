import './lists.css';

import { core } from '../core/core';
import { pickAndOpenFile } from '../home/open_file';
import { Icon } from '../shell/icons';
import { Screen, ThemeButton } from '../shell/screen';
import { useLoaded } from '../shell/use_loaded';
import { listGames } from '../storage/games';

async function loadShelf() {
  const [worlds, games] = await Promise.all([core.call('adventure.bundled', {}), listGames()]);
  return worlds
    .map((world) => ({
      ...world,
      game: games.find(({ route }) => route === `adventure/${world.name}`),
    }))
    .sort((one, other) => other.rooms - one.rooms);
}

export function ShelfScreen() {
  const [worlds] = useLoaded(loadShelf);
  return (
    <Screen title="Adventures" class="narrow adventures" buttons={<ThemeButton />}>
      <ul class="shelf">
        {worlds?.map(({ name, title, rooms, firstWords, game }) => (
          <li key={name}>
            <a class="card" href={`#adventure/${name}`}>
              <h2>{title}</h2>
              <span class="quiet">
                {rooms} rooms{game && (game.finished ? ' · won' : ' · begun')}
              </span>
              <p>{firstWords}</p>
            </a>
          </li>
        ))}
      </ul>
      {worlds && (
        <>
          <div class="buttons">
            <a class="button primary" href="#desk">
              <Icon name="pen" /> Write your own
            </a>
            <button class="button" onClick={() => void pickAndOpenFile()}>
              <Icon name="upload" /> Open a file
            </button>
          </div>
          <p class="quiet">A world or a saved game can also be dropped anywhere on this page.</p>
        </>
      )}
    </Screen>
  );
}
