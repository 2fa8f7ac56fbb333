// Records go to another device inside a link, so nothing is uploaded.
import { useEffect, useState } from 'preact/hooks';

import { Question } from '../shell/dialog';
import { notify, reportAs } from '../shell/notices';
import { routeHolding, textInLink } from '../shell/packed_link';
import { linkTo, renameRoute } from '../shell/router';
import { ShareButtons, wayInto } from '../shell/share';
import { importRecords } from '../storage/records';

export function RecordsLink({ text }: { text: string }) {
  const [packed, setPacked] = useState<{ route: string | undefined }>();
  useEffect(() => {
    routeHolding('records', text).then(
      (route) => setPacked({ route }),
      reportAs('There is no link'),
    );
  }, [text]);
  if (!packed) return null;
  if (!packed.route) return <p>These records are too many for a link, so export them.</p>;
  return (
    <div class="buttons">
      <ShareButtons
        label={linkTo(packed.route) ? 'Copy link' : 'Copy code'}
        text={wayInto(packed.route)}
      />
    </div>
  );
}

/** It asks first, since the link may be somebody else's, and a merge cannot be taken back. */
export function LinkedRecords({ rest, onMerged }: { rest: string; onMerged: () => void }) {
  const [isAsking, setAsking] = useState(true);
  const merge = async () => {
    await importRecords(await textInLink(rest));
    notify({ topic: 'failure', text: 'The link’s records are merged with yours.' });
    onMerged();
  };
  if (!isAsking) return null;
  return (
    <Question
      title="Merge these records?"
      text="This link holds records from another device. The best of both will be kept."
      yes="Merge"
      no="Leave them"
      onYes={() => void merge().catch(reportAs('The link’s records cannot be merged'))}
      onClose={() => {
        setAsking(false);
        renameRoute('records');
      }}
    />
  );
}
