import type { LevelRecord } from '../core/records_calls';
import { download } from '../shell/files';
import { Icon } from '../shell/icons';
import { reportAs } from '../shell/notices';
import { Screen } from '../shell/screen';
import { useLoaded } from '../shell/use_loaded';
import { exportRecords, readRecords } from '../storage/records';
import { LinkedRecords, RecordsLink } from './moving_records';
import { pickAndOpenFile } from './open_file';

function LevelTable({ title, levels }: { title: string; levels: LevelRecord[] }) {
  return (
    <table class="records">
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <th scope="col">Solved</th>
          <th scope="col">3 stars</th>
          <th scope="col">Best time</th>
        </tr>
      </thead>
      <tbody>
        {levels.map(({ level, solved, withThreeStars, bestTime }) => (
          <tr key={level}>
            <th scope="row">{level}</th>
            <td>{solved}</td>
            <td>{withThreeStars}</td>
            <td>{bestTime ?? 'none'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** `linked` is what follows `records/` in a link that holds some. */
export function RecordsScreen({ linked }: { linked: string }) {
  const [records, reload] = useLoaded(readRecords);
  const save = async () => download('dungeon-records.json', await exportRecords());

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
          <LevelTable title="Hunts" levels={records.summary.huntLevels} />
          <LevelTable title="Puzzles" levels={records.summary.levels} />
        </>
      )}
      <p class="quiet">
        They are kept in this browser alone. To take them to another device, open their link there,
        or paste their code on its first screen. The best of both is kept. Export gives a file to
        keep.
      </p>
      {records?.text && <RecordsLink text={records.text} />}
      <div class="buttons">
        <button
          class="button"
          onClick={() => void save().catch(reportAs('They cannot be exported'))}
        >
          <Icon name="download" /> Export
        </button>
        <button class="button" onClick={() => void pickAndOpenFile()}>
          <Icon name="upload" /> Import
        </button>
      </div>
      {linked && <LinkedRecords rest={linked} onMerged={reload} />}
    </Screen>
  );
}
