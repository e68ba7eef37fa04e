// A stand-in for Google's token service and Firestore, on loopback. It holds each commit to the
// discovery document that DISCOVERY names, and each assertion to the service account's public key.

import assert from "node:assert/strict";
import { generateKeyPairSync, verify } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

export const discovery = JSON.parse(readFileSync(process.env.DISCOVERY));
const { commit } = discovery.resources.projects.resources.databases.resources.documents.methods;
const FORMATS = { int64: /^-?\d{1,19}$/, "google-datetime": /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$/ };

export function validate(value, schema, path = "") {
  if (schema.$ref) {
    // The document says this only in prose.
    if (schema.$ref === "Value") assert.equal(Object.keys(value).length, 1, `${path} has one type`);
    if (schema.$ref === "Write") assert.ok(!value.update !== !value.delete, `${path} does one thing`);
    return validate(value, discovery.schemas[schema.$ref], path);
  }
  assert.equal(Array.isArray(value) ? "array" : value === null ? "null" : typeof value, schema.type, path);
  if (schema.enum) assert.ok(schema.enum.includes(value), path);
  if (FORMATS[schema.format]) assert.match(value, FORMATS[schema.format], path);
  if (typeof value !== "object") return;
  for (const [key, inner] of Object.entries(value)) {
    const rule = schema.items ?? schema.properties?.[key] ?? schema.additionalProperties;
    assert.ok(rule, `${path}.${key} is unknown`);
    validate(inner, rule, `${path}.${key}`);
  }
}

/** `faults` holds what to do to the coming commits: a status, "lose" for the answer, or null for nothing. */
export async function serve(t) {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const cloud = { documents: new Map(), commits: [], faults: [], tokens: 0, mistakes: [] };

  const signIn = (body) => {
    const form = new URLSearchParams(body);
    assert.equal(form.get("grant_type"), "urn:ietf:params:oauth:grant-type:jwt-bearer");
    const parts = form.get("assertion").split(".");
    const [{ alg }, { iss, aud, scope, iat, exp }] = parts
      .slice(0, 2)
      .map((part) => JSON.parse(Buffer.from(part, "base64url")));
    assert.deepEqual([alg, iss, aud], ["RS256", cloud.account.client_email, cloud.account.token_uri]);
    assert.ok(
      commit.scopes.includes(scope) &&
        exp > iat &&
        exp - iat <= 3600 &&
        Math.abs(iat - Date.now() / 1000) < 300,
    );
    const isSigned = verify(
      "sha256",
      Buffer.from(`${parts[0]}.${parts[1]}`),
      publicKey,
      Buffer.from(parts[2], "base64url"),
    );
    return isSigned
      ? [200, { access_token: `token-${++cloud.tokens}`, expires_in: 3599 }]
      : [400, { error: "invalid_grant", error_description: "Invalid JWT Signature." }];
  };

  const write = (request, body) => {
    const [before, after] = `/${commit.path}`.split("{+database}");
    const database = request.url.slice(before.length, -after.length);
    assert.deepEqual(
      [request.method, request.url, request.headers.authorization],
      [commit.httpMethod, before + database + after, `Bearer token-${cloud.tokens}`],
    );
    assert.match(database, new RegExp(commit.parameters.database.pattern));
    validate(JSON.parse(body), commit.request);
    const [{ writes }, fault] = [JSON.parse(body), cloud.faults.shift()];
    if (typeof fault === "number") return [fault, { error: { code: fault, message: `Fault ${fault}` } }];
    cloud.commits.push(writes.length);
    for (const { update, delete: gone } of writes) {
      const [root, path] = (update?.name ?? gone).split("/documents/");
      assert.ok(root === database && /^[^/]+\/[^/]+$/.test(path), path);
      if (update) cloud.documents.set(path, update.fields);
      else cloud.documents.delete(path);
    }
    const answer = { commitTime: new Date().toISOString(), writeResults: writes.map(() => ({})) };
    validate(answer, commit.response);
    return fault ? [] : [200, answer];
  };

  const server = createServer(async (request, response) => {
    try {
      const body = await text(request);
      const [status, answer] = request.url === "/token" ? signIn(body) : write(request, body);
      if (status)
        response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(answer));
      else response.destroy();
    } catch (mistake) {
      cloud.mistakes.push(mistake.message);
      response.writeHead(400).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  cloud.url = `http://127.0.0.1:${port}`;
  cloud.account = {
    type: "service_account",
    project_id: "class-5b",
    private_key_id: "1",
    private_key: privateKey.export({ type: "pkcs8", format: "pem" }),
    client_email: "mindcade@class-5b.example",
    token_uri: `${cloud.url}/token`,
  };
  cloud.goOffline = () => once(server.close(), "close");
  cloud.goOnline = () => once(server.listen(port, "127.0.0.1"), "listening");
  t.after(() => {
    server.close();
    assert.deepEqual(cloud.mistakes, []);
  });
  return cloud;
}
