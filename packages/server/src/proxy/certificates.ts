import { createHash, generateKeyPairSync, type KeyObject, randomBytes, sign, X509Certificate } from "node:crypto";
import { createSecureContext, type SecureContext } from "node:tls";
import { DAY, memoize } from "@orgworld/store";
import { AsnConvert, OctetString } from "@peculiar/asn1-schema";
import * as x509 from "@peculiar/asn1-x509";

export interface Authority {
  /** The CA's certificate, as PEM text. */
  readonly certificate: string;
  contextFor(host: string): SecureContext;
}

const COMMON_NAME = "2.5.4.3";
const ECDSA_WITH_SHA256 = new x509.AlgorithmIdentifier({ algorithm: "1.2.840.10045.4.3.2" });

function extension(extnID: string, critical: boolean, value: object): x509.Extension {
  return new x509.Extension({ extnID, critical, extnValue: new OctetString(AsnConvert.serialize(value)) });
}

function named(utf8String: string): x509.Name {
  const value = new x509.AttributeValue({ utf8String });
  return new x509.Name([
    new x509.RelativeDistinguishedName([new x509.AttributeTypeAndValue({ type: COMMON_NAME, value })]),
  ]);
}

function subtrees(names: readonly Partial<x509.GeneralName>[]): x509.GeneralSubtrees {
  return new x509.GeneralSubtrees(names.map((name) => new x509.GeneralSubtree({ base: new x509.GeneralName(name) })));
}

function encodeKey(key: KeyObject): Buffer {
  return key.export({ type: "spki", format: "der" });
}

function identify(key: KeyObject): Buffer {
  return createHash("sha256").update(encodeKey(key)).digest().subarray(0, 20);
}

/** A CA that can vouch only for these domains. Its key never leaves memory. */
export function createAuthority(domains: readonly string[]): Authority {
  const authority = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const server = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const issuer = named(`orgworld proxy ${randomBytes(4).toString("hex")}`);

  function issue(subject: x509.Name, key: KeyObject, extensions: readonly x509.Extension[]): string {
    const keyIdentifier = new x509.KeyIdentifier(identify(authority.publicKey));
    const tbsCertificate = new x509.TBSCertificate({
      version: x509.Version.v3,
      // The first byte keeps the number positive.
      serialNumber: Uint8Array.of(1, ...randomBytes(15)).buffer,
      signature: ECDSA_WITH_SHA256,
      issuer,
      subject,
      // Clients check these against the real clock.
      validity: new x509.Validity({
        notBefore: new Date(Date.now() - DAY),
        notAfter: new Date(Date.now() + 365 * DAY),
      }),
      subjectPublicKeyInfo: AsnConvert.parse(encodeKey(key), x509.SubjectPublicKeyInfo),
      // Python refuses a chain without key identifiers.
      extensions: new x509.Extensions([
        extension(x509.id_ce_subjectKeyIdentifier, false, new x509.SubjectKeyIdentifier(identify(key))),
        extension(x509.id_ce_authorityKeyIdentifier, false, new x509.AuthorityKeyIdentifier({ keyIdentifier })),
        ...extensions,
      ]),
    });
    const signature = sign("sha256", Buffer.from(AsnConvert.serialize(tbsCertificate)), authority.privateKey);
    const signed = new x509.Certificate({
      tbsCertificate,
      signatureAlgorithm: ECDSA_WITH_SHA256,
      signatureValue: Uint8Array.from(signature).buffer,
    });
    return new X509Certificate(Buffer.from(AsnConvert.serialize(signed))).toString();
  }

  const limits = new x509.NameConstraints({
    permittedSubtrees: subtrees(domains.map((dNSName) => ({ dNSName }))),
    excludedSubtrees: subtrees([{ iPAddress: "0.0.0.0/0" }, { iPAddress: "::/0" }]),
  });
  const key = server.privateKey.export({ type: "pkcs8", format: "pem" });
  return {
    certificate: issue(issuer, authority.publicKey, [
      extension(x509.id_ce_basicConstraints, true, new x509.BasicConstraints({ cA: true, pathLenConstraint: 0 })),
      extension(x509.id_ce_keyUsage, true, new x509.KeyUsage(x509.KeyUsageFlags.keyCertSign)),
      extension(x509.id_ce_nameConstraints, true, limits),
    ]),
    contextFor: memoize(100, (dNSName: string) => {
      const names = new x509.SubjectAlternativeName([new x509.GeneralName({ dNSName })]);
      const cert = issue(named("orgworld"), server.publicKey, [
        extension(x509.id_ce_subjectAltName, false, names),
        extension(x509.id_ce_keyUsage, true, new x509.KeyUsage(x509.KeyUsageFlags.digitalSignature)),
        extension(x509.id_ce_extKeyUsage, false, new x509.ExtendedKeyUsage([x509.id_kp_serverAuth])),
      ]);
      return createSecureContext({ key, cert });
    }),
  };
}
