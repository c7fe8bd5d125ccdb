import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { rootCertificates } from "node:tls";
import { isLoopback } from "../../domain/private-hosts";
import { inPackage } from "../../store/paths";
import { withPreload } from "../environment/with-preload";

const loopback = ["localhost", ".localhost", "127.0.0.1", "0.0.0.0", "::1"];
const certificateVariables = ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"];
const systemBundles = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"];

/** What curl, Python and Node need, besides the proxy's address, to reach allowed hosts. Files go in `folder`. */
export async function hostEnvironment(
  folder: string,
  { registries, hosts }: { registries: string[]; hosts: string[] },
  given: Record<string, string>,
): Promise<{ env: Record<string, string>; readable: string[] }> {
  const preload = inPackage("lib/sandbox/scripts/proxy-fetch.cjs");
  const undici = path.dirname(createRequire(preload).resolve("undici"));
  // The sandbox's loopback is its own, so a registry on the computer's is reached only through the proxy.
  const registryIsLocal = registries.some(isLoopback);
  const env = {
    // With no host allowed there is no certificate to check, and every Node process would read the whole bundle.
    ...(hosts.length > 0 ? await certificates(folder) : {}),
    ...withPreload(given, "proxy-fetch"),
    NO_PROXY: registryIsLocal ? "" : loopback.join(","),
    NODE_USE_ENV_PROXY: "1",
    WHEELHOUSE_UNDICI: undici,
  };
  return { env, readable: [undici] };
}

/** Each tool reads its own variable, and most take it in place of the usual authorities, so all get one full bundle. */
async function certificates(folder: string): Promise<Record<string, string>> {
  const trusted = await trustedCertificates();
  if (!trusted) return {};
  const bundle = path.join(folder, "certificates.pem");
  await writeFile(bundle, `${trusted.join("\n")}\n`);
  return Object.fromEntries(certificateVariables.map((name) => [name, bundle]));
}

/** The user's own authorities with the usual ones, or null where they have named none. */
export async function trustedCertificates(): Promise<string[] | null> {
  const named = certificateVariables.flatMap((name) => process.env[name] || []);
  if (named.length === 0) return null;
  const texts = await Promise.all([...named, ...systemBundles].map((file) => readFile(file, "utf8").catch(() => "")));
  // Certificates only: such a file can hold a private key too.
  const found = texts.flatMap((text) => text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? []);
  return [...new Set([...found, ...rootCertificates])];
}
