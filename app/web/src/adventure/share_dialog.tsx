import { useEffect, useState } from 'preact/hooks';

import { Dialog } from '../shell/dialog';
import { download, fileNameFor } from '../shell/files';
import { Icon } from '../shell/icons';
import { reportAs } from '../shell/notices';
import { routeHolding } from '../shell/packed_link';
import { linkTo } from '../shell/router';
import { ShareButtons, wayInto } from '../shell/share';
import { pageHolding } from './exported_page';

function LinkToShare({ route }: { route: string | undefined }) {
  if (route === undefined) return <p>This world is too large for a link, so send the file.</p>;
  const isLink = linkTo(route) !== undefined;
  const text = wayInto(route);
  return (
    <>
      <p>
        {isLink
          ? 'The link holds the whole world, so nothing is uploaded.'
          : 'This page has no public address, so it gives a code that holds the whole world. Anyone with the page can paste it on the first screen.'}{' '}
        <span class="quiet">It is {text.length.toLocaleString('en')} characters long.</span>
      </p>
      <div class="buttons">
        <ShareButtons label={isLink ? 'Copy link' : 'Copy code'} text={text} />
      </div>
    </>
  );
}

interface ShareDialogProps {
  world: string;
  title: string;
  /** What the author should know first. */
  warning?: string;
  onClose: () => void;
}

export function ShareDialog({ world, title, warning, onClose }: ShareDialogProps) {
  const [packed, setPacked] = useState<{ route: string | undefined }>();
  useEffect(() => {
    routeHolding('world', world).then(
      (route) => setPacked({ route }),
      reportAs('There is no link'),
    );
  }, [world]);
  const downloadPage = () => {
    pageHolding(world, title).then(
      (page) => download(fileNameFor(title, 'html'), page, 'text/html'),
      reportAs('The file cannot be made'),
    );
  };
  return (
    <Dialog title={`Share ${title}`} onClose={onClose}>
      {warning && <p class="problem">{warning}</p>}
      <h3>As one file</h3>
      <p>
        It opens straight into the game in any browser, with no network. Send it, or put it on any
        site.
      </p>
      <div class="buttons">
        <button class="button primary" onClick={downloadPage}>
          <Icon name="download" /> Download the game
        </button>
      </div>
      <h3>As a link</h3>
      {packed && <LinkToShare route={packed.route} />}
    </Dialog>
  );
}
