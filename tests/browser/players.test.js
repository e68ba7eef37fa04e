// The Players page, and importing a class list.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choosePin, choose, chooseFile, givePin, isWithinItsWidth, press, sees, unlock } from "./actions.js";
import { lose, PHONE, school, sql, storedPlayers } from "./fixtures.js";
import { open } from "./support.js";

const IMPORT = "Import a class list…";

test("a class is imported, renamed and deleted, and the console's menu follows", async (t) => {
  const { page, run, says, shoot } = await open(t, {
    path: "progress#players",
    players: ["Ben Li"],
    ...PHONE,
  });
  await chooseFile(
    page,
    IMPORT,
    "5b.csv",
    Buffer.from("Class 5B;\r\n;\r\nM\xfcller;Zo\xeb\r\nLi;Ben\r\n<b>King;Ada", "latin1"),
  );
  await sees(page, /New.*: 3/);
  // The second choice is made before the first has been answered.
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await page.route("**/api/class-list/read*", (route) => hold(route), { times: 1 });
  await page.getByLabel("Name from").selectOption("2");
  const firstRead = await held;
  await page.getByLabel("Then", { exact: true }).selectOption("1");
  await firstRead.continue();
  await sees(page, "Already here: 1");
  await shoot("import");
  assert.equal(run("players", "list"), "Ben Li\n");
  await press(page, "Import");
  await press(page, "Edit Ada <b>King");
  await page.getByLabel("Name", { exact: true }).fill("ZOË MÜLLER");
  await press(page, "Save");
  await sees(page, "There is already a player called Zoë Müller");
  await page.getByLabel("Name", { exact: true }).fill("Ada King");
  await press(page, "Save");
  await press(page, "Delete Ben Li");
  await press(page, "Delete");
  await sees(page, "These backups still hold them");
  await shoot("deleted");
  await press(page, "Close");
  await sees(page, "2 players");
  await shoot("players");
  assert.ok(await isWithinItsWidth(page));
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await says("Simon");
  await choose(page, "Players");
  await says(/Ada King[^]*Zoë Müller/);
});

test("the import says which groups and ids it has not read, and joins a year to a section", async (t) => {
  const { page, shoot } = await open(t, { path: "progress#players", ...PHONE });
  const list = "Name,Grade,Lot,Ref\nIda Moss,6,A,5501\nSam Reed,7,A,5502";
  await chooseFile(page, IMPORT, "class.csv", Buffer.from(list));
  await sees(page, "No groups were found. Column 2 (Grade) might hold groups");
  await sees(page, "No school ids were found. Column 4 (Ref) might hold ids");
  await shoot("import-notices");
  assert.ok(await isWithinItsWidth(page));
  await page.getByLabel("Group from").selectOption("2");
  await page.getByLabel("Joined with").selectOption("3");
  await page.getByLabel("School's id from").selectOption("4");
  await page.getByRole("dialog").locator(".notice").first().waitFor({ state: "detached" });
  assert.equal(await page.getByLabel("Group on line 3").inputValue(), "7 A");
  await shoot("import-joined");
});

test("a list is mended in its preview, and several players are deleted at once", async (t) => {
  const { page, run, shoot } = await open(t, { path: "progress#players" });
  const rows = [
    "Our lot;",
    "Kids;Age",
    "\xa3ucja;9",
    "Sam Taylor;9",
    "Sam Taylor;8",
    `${"x".repeat(60)};9`,
    "Mrs Oak;40",
    "Total;4",
  ];
  await chooseFile(page, IMPORT, "5b.csv", Buffer.from(rows.join("\n"), "latin1"));
  await page.getByLabel("Headings").selectOption("2");
  await page.getByLabel("Encoding").selectOption("windows-1250");
  await page.waitForFunction(
    () => document.querySelector("[aria-label='Name on line 3']")?.value === "Łucja",
  );
  await sees(page, "Left out: 4");
  await sees(page, "Line 4 has the same name");
  await shoot("import-desktop");
  await page.getByLabel("Import line 7").uncheck();
  await page.getByLabel("Import line 5").check();
  await press(page, "Import");
  await sees(page, "Mend or untick 1 name first");
  assert.deepEqual(JSON.parse(run("players", "list", "--json")), []);
  await page.getByLabel("Name on line 5").fill("Sam Taylor B");
  await press(page, "Import");
  await sees(page, "The list is imported. New: 3 · Left out: 4");
  await sees(page, "3 players");
  assert.deepEqual(await page.locator(".roster a").allTextContents(), [
    "Łucja",
    "Sam Taylor",
    "Sam Taylor B",
  ]);

  await page.getByLabel("Tick all").check();
  await page.getByLabel("Tick Łucja").uncheck();
  await shoot("players-ticked");
  await press(page, "Delete 2 players");
  await press(page, "Delete");
  await page.getByRole("heading", { name: "1 player", exact: true }).waitFor();
  assert.equal(run("players", "list"), "Łucja\n");
});

test("an open page follows the console, and keeps what is being typed", async (t) => {
  let play;
  const { page } = await open(t, {
    path: "progress#players",
    players: ["Ada"],
    prepare: ({ sim }) => (play = sim),
  });
  await page.getByLabel("Tick Ada").check();
  await page.getByLabel("New player's name").fill("Be");
  play(lose("memory-blink", "Ada"));
  await page.getByRole("cell", { name: "1", exact: true }).waitFor();
  await page.keyboard.type("n");
  assert.equal(await page.getByLabel("New player's name").inputValue(), "Ben");
  play(lose("memory-blink", "Ada"));
  await press(page, "Delete 1 player");
  await sees(page, "Their 2 results");
});

test("the preview shows each row's group, id and fate, and an unticked row changes nothing", async (t) => {
  const prepare = school(["Ada King,Oak,R1", "Ben Li,Oak,R2", "Cy Moss,Oak,R3", "Dee Vale,Oak,R4"]);
  const { page, run, shoot } = await open(t, { path: "progress#players", prepare });
  await unlock(page);
  const list = [
    "Name,Class,Admission Number",
    "Ada Byron,Elm,R1",
    "Ben Li,Elm,R2",
    "Cy Moss,Elm,R3",
    "Dee Vale,Oak,R4",
    "Eli Fox,Elm,R5",
  ];
  await chooseFile(page, IMPORT, "next.csv", list.join("\n"));
  await sees(page, "New: 1 · Moved: 3 · Renamed: 1 · Already here: 1");
  const shown = await page
    .locator(".pupil")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll(":scope > :is(input, b)")]
          .map((cell) => cell.value ?? cell.textContent)
          .join(),
      ),
    );
  assert.deepEqual(shown, [
    "Ada Byron,Elm,R1,Renamed, Moved",
    "Ben Li,Elm,R2,Moved",
    "Cy Moss,Elm,R3,Moved",
    "Dee Vale,Oak,R4,Already here",
    "Eli Fox,Elm,R5,New",
  ]);
  await sees(page, "Until now: Ada King · Oak · R1");
  await page.getByLabel("Import line 4").uncheck();
  await page.getByLabel("School's id on line 6").fill("R6");
  await sees(page, "New: 1 · Moved: 2 · Renamed: 1 · Already here: 1 · Left out: 1");
  await shoot("import-fates");
  await press(page, "Import");
  await sees(page, "The list is imported");
  assert.deepEqual(storedPlayers(run), [
    "Ada Byron|Elm|R1",
    "Ben Li|Elm|R2",
    "Cy Moss|Oak|R3",
    "Dee Vale|Oak|R4",
    "Eli Fox|Elm|R6",
  ]);
});

test("a list with groups is stored only once a PIN has been chosen", async (t) => {
  const { page, run } = await open(t, { path: "progress#players" });
  await chooseFile(page, IMPORT, "oak.txt", "Ada King\nBen Li");
  await page.getByLabel("Their group").fill("Oak");
  await press(page, "Import");
  await press(page.getByRole("dialog", { name: "Choose a PIN" }), "Cancel");
  await sees(page, "nothing was changed");
  assert.deepEqual(storedPlayers(run), []);
  await press(page, "Import");
  await choosePin(page);
  await sees(page, "The list is imported");
  assert.deepEqual(storedPlayers(run), ["Ada King|Oak|", "Ben Li|Oak|"]);
});

test("an id is seen and mended, and players who share one are merged", async (t) => {
  const prepare = (places) => {
    school(
      ["Ada King,Oak,R1", "Ada Byron,Elm,R2", "Ben Li,Oak,R3"],
      [...lose("memory-blink", "Ada King"), ...lose("memory-blink", "Ada Byron")],
    )(places);
    sql(
      places.folder,
      "UPDATE players SET school_id = 'r1' WHERE name = 'Ada King'; UPDATE players SET school_id = 'R1' WHERE name = 'Ada Byron'",
    );
  };
  const { page, run, shoot } = await open(t, { path: "progress#players", prepare, ...PHONE });
  await press(page, "Enter the PIN");
  await givePin(page);
  await sees(page, "Oak · R3");
  await shoot("players-duplicates", true);
  await press(page, "Edit Ben Li");
  await page.getByLabel("School's id").fill("R30");
  await shoot("players-edit");
  await press(page, "Save");
  await sees(page, "Oak · R30");
  await sees(page, "R1: Ada Byron (Elm) and Ada King (Oak)");
  await press(page, "Merge: R1");
  await page.getByLabel("Ada Byron (Elm): 1 result").check();
  await shoot("players-merge");
  await press(page, "Merge");
  await page.getByText("Players with the same id").waitFor({ state: "detached" });
  assert.deepEqual(storedPlayers(run), ["Ada Byron|Elm|R1", "Ben Li|Oak|R30"]);
  assert.deepEqual(
    JSON.parse(run("scores", "--json")).map(({ player }) => player),
    ["Ada Byron", "Ada Byron"],
  );
});

test("moving and deleting say who is meant, and leave alone those whom the search hides", async (t) => {
  const given = ["Ida", "Tom", "Vera", "Gleb", "Mei", "Omar"];
  const prepare = school(
    given.flatMap((name, place) => [`${name} Moss,Oak,A${place}`, `${name} Vale,Elm,B${place}`]),
  );
  const { page, run, shoot } = await open(t, { path: "progress#players", prepare });
  await unlock(page);
  for (const group of ["Oak", "Elm"]) {
    await page.getByLabel("Find a player").fill(group);
    await page.getByLabel("Tick all").check();
  }
  const dialog = page.getByRole("dialog");
  for (const button of ["Delete 6 players", "Move to a group"]) {
    await page.keyboard.press("Escape");
    await page.getByLabel("Find a player").fill("Elm");
    await press(page, button);
    await dialog.getByText("6 more are ticked but hidden by the search").waitFor();
    assert.deepEqual(
      await dialog.locator("li").allTextContents(),
      given.toSorted().map((name) => `${name} Vale (Elm)`),
    );
  }
  await dialog.getByLabel("Group").fill("Ash");
  await shoot("players-move");
  await press(page, "Move 6 players");
  await sees(page, "Moved 6 players");
  assert.deepEqual(
    storedPlayers(run),
    given.flatMap((name, place) => [`${name} Moss|Oak|A${place}`, `${name} Vale|Ash|B${place}`]).sort(),
  );
});

test("names are in the order of the page's language", async (t) => {
  const { page } = await open(t, {
    path: "progress#players",
    locale: "es",
    players: ["Zoe", "Ñuria", "Nuria 10", "Nuria 9", "Nyx", "émile"],
  });
  await page.locator(".roster").waitFor();
  assert.deepEqual(await page.locator(".roster a").allTextContents(), [
    "émile",
    "Nuria 9",
    "Nuria 10",
    "Nyx",
    "Ñuria",
    "Zoe",
  ]);
});
