// `mindcade export --firestore` against the stand-in. Run by scripts/check-firestore.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { discovery, serve, validate } from "./firestore.js";

const program = join(process.env.CARGO_TARGET_DIR ?? "target", "debug/mindcade");

/** A console on which Ada and Zoë have each played MindZone, and Ada also Simon. */
async function set(t) {
  const [cloud, folder] = [await serve(t), mkdtempSync(join(tmpdir(), "mindcade-"))];
  t.after(() => rmSync(folder, { recursive: true }));
  const key = (account) => writeFileSync(join(folder, "key.json"), JSON.stringify(account));
  key(cloud.account);
  writeFileSync(
    join(folder, "config.toml"),
    `[firestore]\ncredentials = "key.json"\nendpoint = "${cloud.url}"`,
  );
  const places = ["--data-dir", folder, "--config", join(folder, "config.toml")];
  const run = (...command) => execFileSync(program, [...places, ...command], { encoding: "utf8" });
  const games = ["mindzone player=Ada", "mindzone player=Zoë", "simon player=Ada"];
  execFileSync(program, [...places, "sim"], {
    input: games.map((game) => `start ${game}\nmind attention\ntap a\nwait 200000\n`).join(""),
    stdio: ["pipe", "ignore", "inherit"],
  });
  const upload = () =>
    new Promise((done) =>
      execFile(program, [...places, "export", "--firestore"], (error, out, err) =>
        done(error ? `FAILED ${err}` : out),
      ),
    );
  const named = (collection) => [...cloud.documents].filter(([path]) => path.startsWith(collection));
  return { cloud, key, run, upload, named };
}

test("the stand-in refuses what the discovery document does not allow, and the default address is the document's", () => {
  for (const value of [
    { integerValue: 3 },
    { textValue: "a" },
    { timestampValue: "today" },
    {},
    { arrayValue: [] },
  ]) {
    assert.throws(() => validate({ writes: [{ update: { fields: { value } } }] }, { $ref: "CommitRequest" }));
  }
  assert.ok(readFileSync("config.toml", "utf8").includes(`#endpoint = "${discovery.rootUrl.slice(0, -1)}"`));
});

test("players and MindZone results are mirrored, once, through renames and deletions", async (t) => {
  const { cloud, run, upload, named } = await set(t);
  assert.match(await upload(), /^Uploaded 4 documents/);
  const [{ score, finished_at, measures }] = JSON.parse(run("scores", "--json"));
  const [, fields] = named("mindzone")[0];
  assert.deepEqual(
    [fields.score, fields.finished_at],
    [{ integerValue: `${score}` }, { timestampValue: finished_at }],
  );
  assert.equal(
    fields.measures.mapValue.fields.attention_timeline.arrayValue.values.length,
    measures.attention_timeline.length,
  );
  assert.equal(cloud.documents.get(`players/${fields.player.stringValue}`).name.stringValue, "Ada");

  assert.match(await upload(), /^Uploaded 0 documents, deleted 0; 4/);
  assert.deepEqual([cloud.commits, cloud.tokens], [[4], 1]);
  run("players", "rename", "Ada", "Ada King");
  run("players", "remove", "Zoë", "--yes");
  assert.match(await upload(), /^Uploaded 1 document, deleted 2/);
  assert.deepEqual(
    [named("players").map(([, { name }]) => name.stringValue), named("mindzone").length],
    [["Ada King"], 1],
  );
});

test("an upload goes in batches, and carries on after being offline or losing an answer", async (t) => {
  const { cloud, run, upload } = await set(t);
  run("players", "add", ...Array.from({ length: 450 }, (_, number) => `Pupil ${number}`));
  await cloud.goOffline();
  assert.match(await upload(), /^FAILED .*cannot reach Firestore/);
  await cloud.goOnline();
  cloud.faults.push(null, "lose");
  assert.match(await upload(), /^FAILED .*carries on from here/);
  assert.equal(cloud.documents.size, 400);
  run("players", "remove", "Pupil 350", "--yes");
  assert.ok(JSON.stringify([...cloud.documents]).includes("Pupil 350"));
  cloud.faults.push(401, 503);
  assert.match(await upload(), /^Uploaded 253 documents, deleted 1; 200/);
  assert.deepEqual([cloud.commits, cloud.documents.size], [[200, 200, 200, 54], 453]);
});

test("each refusal names its remedy, and none quotes the key", async (t) => {
  const { cloud, key, upload } = await set(t);
  cloud.faults.push(403, 404);
  assert.match(await upload(), /Fault 403.*Datastore User/);
  assert.match(await upload(), /create the database/);
  const private_key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({
    type: "pkcs8",
    format: "pem",
  });
  key({ ...cloud.account, private_key });
  assert.match(await upload(), /Invalid JWT Signature.*clock/);
  key({ ...cloud.account, private_key: "hunter2" });
  assert.match(await upload(), /^(?!.*hunter2).*not a service account's key/);
  assert.equal(cloud.documents.size, 0);
});
