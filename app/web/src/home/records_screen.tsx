import { useState } from 'preact/hooks';

import { bytesOf, download, pickFile } from '../shell/files';
import { Icon } from '../shell/icons';
import { reportAs, withdraw } from '../shell/notices';
import { Screen } from '../shell/screen';
import { useLoaded } from '../shell/use_loaded';
import { exportRecords, importRecords, readRecords } from '../storage/records';

export function RecordsScreen() {
  const [records, reload] = useLoaded(readRecords);
  const [news, setNews] = useState('');
  const save = async () => download('dungeon-records.json', await exportRecords());
  const load = async () => {
    const file = await pickFile();
    if (!file) return;
    setNews('');
    await importRecords(await bytesOf(file));
    withdraw('failure');
    setNews(`The records in ${file.name} are merged with yours.`);
    reload();
  };

  return (
    <Screen title="Records" class="narrow">
      {records && (
        <>
          <dl class="tallies">
            <div>
              <dt>Daily streak</dt>
              <dd>{records.summary.streak}</dd>
            </div>
            <div>
              <dt>Longest streak</dt>
              <dd>{records.summary.longestStreak}</dd>
            </div>
          </dl>
          <table class="records">
            <thead>
              <tr>
                <th scope="col">Level</th>
                <th scope="col">Solved</th>
                <th scope="col">3 stars</th>
                <th scope="col">Best time</th>
              </tr>
            </thead>
            <tbody>
              {records.summary.levels.map(({ level, solved, withThreeStars, bestTime }) => (
                <tr key={level}>
                  <th scope="row">{level}</th>
                  <td>{solved}</td>
                  <td>{withThreeStars}</td>
                  <td>{bestTime ?? 'none'}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
      <p class="quiet">
        They are kept in this browser alone. Export them to keep a copy, or to take them to another
        device. Importing keeps the best of both.
      </p>
      <div class="buttons">
        <button
          class="button"
          onClick={() => void save().catch(reportAs('They cannot be exported'))}
        >
          <Icon name="download" /> Export
        </button>
        <button
          class="button"
          onClick={() => void load().catch(reportAs('That file cannot be imported'))}
        >
          <Icon name="upload" /> Import
        </button>
      </div>
      <p role="status">{news}</p>
    </Screen>
  );
}
