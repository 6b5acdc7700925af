import { expect } from '@playwright/test';
import { stretched } from '../../src/locales/pseudo';
import { userFiles } from '../../src/analysis/testing/user-folders';
import { card, png, row } from './cards';
import { confirmImport, file, pickFiles, preview } from './files';
import {
  button,
  choice,
  chooseFromMenu,
  editor,
  giveName,
  openEntry,
  openSample,
  outlineRow,
  rewriteContent,
  showLibrary,
  sidebar,
  textBox,
  works,
} from './page';
import { nearList, openTab, tester, verdict } from './tester';
import { chooseUserFolder, putUserFiles } from './user-folder';

/** On a narrow screen, brings one pane into view. */
export async function showPane(page, name) {
  const tab = button(page.getByRole('navigation', { name: 'Panes' }), name);
  if (await tab.isVisible()) await tab.click();
}

async function run(page, command) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').locator('input').fill(stretched(command));
  await page.getByRole('dialog').getByText(command, { exact: true }).first().click();
}

const tab = (name, text) => async (page) => {
  await showPane(page, 'Test');
  await openTab(page, name);
  await expect(tester(page).getByRole('tabpanel').getByText(text).first()).toBeAttached();
};

const view = (name, then?) => async (page) => {
  await showPane(page, 'Sidebar');
  await sidebar(page).getByRole('group', { name: 'This book' }).getByRole('button', { name }).click();
  await expect(page.getByRole('heading', { name, level: 2 })).toBeVisible();
  await then?.(page);
};

const dialog = (open, ready?) => async (page) => {
  await open(page);
  await (ready?.(page) ?? page.getByRole('dialog')).waitFor();
  // On a touch screen, one that starts in a text box is transparent until the keyboard has had time to open.
  await expect
    .poll(() =>
      page.getByRole('dialog').evaluate((shown) => shown.checkVisibility({ opacityProperty: true })),
    )
    .toBe(true);
};

const pressed = (pane, name) =>
  dialog(async (page) => {
    await showPane(page, pane);
    await page.getByRole('button', { name }).click();
  });

const commanded = (command, title) =>
  dialog(
    (page) => run(page, command),
    (page) => page.getByRole('dialog', { name: title }),
  );

/** Every view and dialog, as ways to bring it on screen in the pseudo-locale. The stops of a leg follow one another from the first screen. */
export const TOUR = {
  views: {
    'first screen': (page) => expect(page.getByRole('button', { name: 'Start a book' })).toBeVisible(),
    table: openSample,
    entry: async (page) => {
      await openEntry(page, 'Eel Market');
      await button(verdict(page), 'Show fixes').click();
      await expect(page.getByRole('list', { name: 'Fixes' })).toBeVisible();
      await textBox(page, 'Keys').fill('/(eel/');
      await page.keyboard.press('Enter');
      for (const fold of await editor(page).locator('.fold-head').all()) await fold.click();
    },
    'bulk edit': async (page) => {
      await showPane(page, 'Book');
      await page.getByRole('checkbox', { name: 'Choose all listed entries' }).check();
      await showPane(page, 'Entry');
    },
    problems: view('Problems', (page) => expect(page.locator('.view')).toContainText('Eel Market')),
    'trigger map': view('Trigger map', (page) =>
      expect(page.getByRole('status', { name: 'On the map' })).toContainText(/\d/),
    ),
    'find and replace': view('Find and replace', async (page) => {
      await textBox(page, 'Find').fill('Maren');
      await expect(page.locator('.view')).toContainText('Keeper');
    }),
    'regex scripts': view('Regex scripts', async (page) => {
      await button(page, 'Add a script').click();
      await page.locator('.view').getByText('More settings').click();
    }),
    history: view('History'),
    settings: view('Settings'),
    card: async (page) => {
      await showPane(page, 'Sidebar');
      await sidebar(page).getByRole('group', { name: 'Card' }).getByRole('button').click();
      await expect(page.locator('.card-wakes').first()).toContainText('Reedwater Ferry');
      for (const fold of await page.locator('.card-page .fold-head').all()) await fold.click();
    },
    'versions of the card': dialog((page) =>
      chooseFromMenu(page, 'Actions for the card', 'Earlier versions'),
    ),
    outline: async (page) => {
      await page.keyboard.press('Alt+1');
      await showPane(page, 'Book');
      await expect(outlineRow(page, 'Coast')).toBeVisible();
    },
    write: async (page) => {
      await outlineRow(page, 'The Green Light').click();
      await expect(verdict(page)).toBeVisible();
    },
    sidebar: (page) => showPane(page, 'Sidebar'),
    library: async (page) => {
      await showLibrary(page);
      await works(page).first().getByRole('checkbox').check();
    },
    'export of many': dialog(
      (page) => button(page, 'Export…').click(),
      (page) => page.getByRole('list', { name: 'Files' }),
    ),
    'my apps': dialog((page) => button(page, 'My apps').click()),
  },
  test: {
    result: async (page) => {
      await openSample(page);
      await showPane(page, 'Test');
      await expect(nearList(page)).toBeVisible();
    },
    prompt: tab('Prompt', 'crescent'),
    timeline: tab('Timeline', 'Tide calendar'),
    comparison: tab('Compare apps', 'Eel Market'),
    'test layout': async (page) => {
      await page.keyboard.press('Alt+3');
      await expect(sidebar(page)).toBeHidden();
    },
    'saved tests': tab('Saved tests', 'test'),
    'test settings': pressed('Test', 'Test settings'),
    'books and cast': pressed('Test', 'Books and cast'),
    variables: async (page) => {
      await openTab(page, 'Result');
      await choice(page, 'Speaker').selectOption('user');
      await textBox(page, 'Message').fill('{{setvar::tide::3}}');
      await page.keyboard.press('Enter');
      await tester(page).getByRole('button', { name: 'Variables' }).click();
      await expect(page.getByRole('table', { name: 'Variables' })).toBeVisible();
    },
    'save as test': pressed('Test', 'Save as test'),
  },
  improve: {
    'before and after': async (page) => {
      await openSample(page);
      await page.keyboard.press('Alt+4');
      await page.locator('.chat-choice .fold-head').click();
      await button(page, 'New checkpoint').click();
      await giveName(page, 'Saltmere');
      await expect(page.getByRole('img', { name: 'Lore tokens by turn' })).toBeVisible();
    },
    'gaps and waste': async (page) => {
      await page.getByRole('tab', { name: 'Gaps and waste' }).click();
      await page.locator('.gap-causes .fold-head').first().click();
      await expect(page.locator('.gap-entry').first()).toBeVisible();
    },
    'missed moments': async (page) => {
      await page.locator('.chat-choice .fold-head').click();
      await page.getByRole('tab', { name: 'Missed moments' }).click();
      await page.locator('.moment-message').first().click();
      await page.getByText('This should not have').click();
      await page.getByRole('list', { name: 'Active here' }).getByRole('button').first().click();
      await expect(page.getByRole('list', { name: 'Fixes' })).toBeVisible();
    },
    trial: dialog(
      (page) => button(page, 'Try it on my chats').last().click(),
      (page) => page.getByRole('list', { name: 'By turn' }),
    ),
    request: async (page) => {
      await page.getByRole('tab', { name: 'Revise with my own model' }).click();
      await button(page, 'Choose all listed entries').click();
      await page.locator('.revise .fold-head').click();
      await textBox(page, 'The request').dispatchEvent('copy');
      await expect(page.getByText('Last copied')).toBeVisible();
    },
    answer: dialog(async (page) => {
      await textBox(page, 'Paste the answer').fill('[{"title": "Eel Market", "content": "Wet."}, {"id": "');
      await button(page, 'Review the changes').click();
    }),
  },
  dialogs: {
    'import preview': dialog(
      (page) =>
        pickFiles(
          page,
          file('maren.png', png({ ccv3: card([row('Bell', ['/(bell/'], 'It rings.')]) })),
          file('notes.json', '{"entries": ['),
        ),
      (page) => preview(page).getByText('Maren’s secrets').first(),
    ),
    'notes beside their entries': dialog(
      (page) => pickFiles(page, file('fish.md', '# Sea\nWet.\n## Eel\nLong.')),
      (page) => preview(page).getByText('Eel', { exact: true }).first(),
    ),
    'dropped settings': dialog(
      (page) => pickFiles(page, file('settings.json', userFiles()['settings.json'])),
      (page) => preview(page).getByRole('list').last(),
    ),
    'user folder': dialog(
      async (page) => {
        await putUserFiles(page, { 'settings.json': '{}', 'worlds/Saltmere.json': '' });
        await chooseUserFolder(page);
      },
      (page) => page.getByRole('dialog').getByRole('checkbox', { name: 'Saltmere' }),
    ),
    'column mapping': dialog(
      (page) => pickFiles(page, file('lore.csv', 'title,keys,content\nQuay,quay,Black stone.')),
      (page) => preview(page).getByRole('combobox').first(),
    ),
    export: dialog(
      async (page) => {
        await openSample(page);
        await button(page, 'Export').click();
      },
      (page) => page.getByRole('button', { name: 'Download', disabled: false }),
    ),
    'macro rewrite': dialog(
      async (page) => {
        await openEntry(page, 'Eel Market');
        await rewriteContent(page, 'Low water{{br}}');
        await editor(page).getByRole('button', { name: 'Rewrite for SillyTavern…' }).click();
      },
      (page) => page.getByRole('dialog', { name: 'Rewrite macros' }).getByRole('table'),
    ),
    columns: pressed('Book', 'Columns'),
    filters: pressed('Book', 'More filters'),
    // Axe measures the whole page, and Write has less behind a dialog than Table.
    publish: dialog(
      async (page) => {
        await page.keyboard.press('Alt+1');
        await run(page, 'Publish…');
      },
      (page) => page.getByRole('list', { name: 'Files' }),
    ),
    releases: dialog(
      async (page) => {
        await run(page, 'Publish…');
        await page.getByRole('dialog').locator('[type=submit]').click();
        await run(page, 'Releases…');
      },
      (page) => page.getByRole('button', { name: 'Compare with now' }),
    ),
    recipes: commanded('New from recipe…', 'New from recipe'),
    palette: dialog((page) => page.keyboard.press('ControlOrMeta+k')),
    help: commanded('Commands and shortcuts', 'Commands and shortcuts'),
    manual: commanded('Help', 'Help'),
    storage: commanded('Backup and storage…', 'Backup and storage'),
    language: commanded('Language…', 'Language'),
    bin: commanded('Bin…', 'Bin'),
    'linked file': commanded('Linked file…', 'Linked file'),
    'rename variable': commanded('Rename variable…', 'Rename variable'),
    split: commanded('Split book…', 'Split'),
    world: dialog(async (page) => {
      await showLibrary(page);
      await page.getByRole('button', { name: /^Saltmere \d/ }).hover();
      await chooseFromMenu(page, 'Actions for the world Saltmere', 'Name and books…');
    }),
    name: dialog(
      (page) => chooseFromMenu(page, 'New', 'New world'),
      (page) => page.getByRole('dialog', { name: 'New world' }),
    ),
    // It is last because, for some seconds, React Aria's announcer names the Import button, which has gone.
    'changed file': dialog(
      async (page) => {
        await pickFiles(page, file('quay.csv', 'title,keys,content\nQuay,quay,Black stone.'));
        await confirmImport(page);
        await pickFiles(page, file('quay.csv', 'title,keys,content\nQuay,quay,Black\nPier,pier,Oak.'));
      },
      (page) => preview(page).getByText('Pier').first(),
    ),
  },
};

/** Calls `look(name)` at each stop of a leg. */
export async function walk(page, stops, look) {
  for (const [name, show] of Object.entries(stops)) {
    await show(page);
    await look(name);
    await expect(async () => {
      if ((await page.getByRole('dialog').count()) > 0) await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toHaveCount(0, { timeout: 1000 });
    }).toPass();
  }
}
