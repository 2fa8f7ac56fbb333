import './home.css';

import { useState } from 'preact/hooks';

import { heldRoute, holdsWorld } from '../adventure/exported_page';
import { levels, type Level, type RecordsSummary } from '../core/records_calls';
import { HelpDialog } from '../dungeon/help';
import { Stars } from '../dungeon/stars';
import { tutorial } from '../dungeon/tutorial';
import { Icon, IconButton, IconLink } from '../shell/icons';
import { Screen, ThemeButton } from '../shell/screen';
import { dayInWords, useToday } from '../shell/today';
import { useLoaded } from '../shell/use_loaded';
import { listGames, type ListedGame } from '../storage/games';
import { readRecords } from '../storage/records';
import { Banner } from './banner';
import { CodeForm } from './code_form';
import { GamesInProgress } from './games_in_progress';
import { pickAndOpenFile } from './open_file';

interface Progress {
  summary: RecordsSummary;
  games: ListedGame[];
}

async function loadProgress(): Promise<Progress> {
  const [{ summary }, games] = await Promise.all([readRecords(), listGames()]);
  return { summary, games };
}

function Daily({ progress }: { progress?: Progress }) {
  const date = useToday();
  const { daily, streak = 0 } = progress?.summary ?? {};
  const route = `daily-${date}`;
  const game = progress?.games.find((stored) => stored.route === route);
  return (
    <section class="daily" aria-labelledby="daily">
      <Banner />
      <div class="daily-words">
        <div>
          <h2 id="daily">Today’s puzzle</h2>
          <p class="day">
            {dayInWords(date)}
            {daily && (
              <b>
                <span class="unseen"> · </span>
                {daily.level}
              </b>
            )}
          </p>
          {(streak > 0 || !!daily?.stars) && (
            <p class="streak">
              {!!daily?.stars && <Stars count={daily.stars} />}
              <Icon name="flame" /> {streak}-day streak
            </p>
          )}
        </div>
        <a class="button primary" href={`#${route}`} aria-describedby="daily">
          {game ? (game.finished ? 'Result' : 'Carry on') : 'Play'}
        </a>
      </div>
    </section>
  );
}

function LevelTile({ level, solved }: { level: Level; solved?: number }) {
  const rank = levels.indexOf(level);
  return (
    <a class="button level" href={`#${level}-random`}>
      <span class="pips" aria-hidden="true">
        {levels.map((_, i) => (
          <i key={i} class={i <= rank ? 'filled' : ''} />
        ))}
      </span>
      {level}
      {!!solved && <small> {solved} solved</small>}
    </a>
  );
}

export function RowLink(props: { route: string; title: string; detail: string }) {
  return (
    <li>
      <a href={`#${props.route}`}>
        <b>{props.title}</b> <span class="quiet">{props.detail}</span>
      </a>
      <Icon name="forward" />
    </li>
  );
}

export function HomeScreen() {
  const [progress, reload] = useLoaded(loadProgress);
  const [showsHelp, setShowsHelp] = useState(false);
  const hasSolved = progress?.summary.levels.some(({ solved }) => solved > 0);
  const hasLearnt = progress?.games.some(({ route }) => route === tutorial.route);
  const isNewcomer = progress && !hasSolved && !hasLearnt;
  const guide = (title: string) => (
    <RowLink route={tutorial.route} title={title} detail="A guided dungeon of two minutes" />
  );
  return (
    <Screen
      title="Dungeon"
      isHome
      class="home"
      buttons={
        <>
          <IconButton icon="help" label="How to play" onClick={() => setShowsHelp(true)} />
          <IconLink icon="records" label="Records" route="records" />
          <ThemeButton />
        </>
      }
    >
      <div class="column">
        <p class="motto">A cave puzzle that never needs a guess.</p>
        {holdsWorld && (
          <ul class="rows invitation">
            <RowLink
              route={heldRoute}
              title="Back to the adventure"
              detail="The one in this file"
            />
          </ul>
        )}
        <Daily progress={progress} />
        {isNewcomer && <ul class="rows invitation">{guide('New here? Learn by playing')}</ul>}
        {progress && (
          <GamesInProgress
            games={progress.games.filter((game) => !game.finished)}
            onChange={reload}
          />
        )}
      </div>
      {progress && (
        <div class="column">
          <section class="stack" aria-labelledby="levels">
            <h2 id="levels">A new puzzle</h2>
            <div class="levels">
              {progress.summary.levels.map(({ level, solved }) => (
                <LevelTile key={level} level={level} solved={solved} />
              ))}
            </div>
          </section>
          <ul class="rows">
            <RowLink route="classic" title="Classic dungeon" detail="Your own settings and seed" />
            <RowLink
              route="adventure"
              title="Text adventures"
              detail="Rooms, keys and people to talk to"
            />
            <RowLink
              route="desk"
              title="Write an adventure"
              detail="Prove that it can be won, and share it"
            />
            {!isNewcomer && guide('Learn by playing')}
          </ul>
          <CodeForm />
          <button class="button" onClick={() => void pickAndOpenFile()}>
            <Icon name="upload" /> Open a saved game
          </button>
        </div>
      )}
      {showsHelp && <HelpDialog onClose={() => setShowsHelp(false)} />}
    </Screen>
  );
}
