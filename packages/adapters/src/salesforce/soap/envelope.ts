import { type Incoming, Reply } from "@orgworld/runtime";
import { isRecord, loadXml } from "@orgworld/store";

export const SOAP_ROOT = "/services/Soap/";
/** It is read before the caller is known, so it is limited far below other bodies. */
const LONGEST_ENVELOPE = 256 * 1024;

/** One SOAP call, with its namespaces dropped. */
export interface SoapCall {
  readonly operation: string;
  readonly input: Readonly<Record<string, unknown>>;
  /** The password of a login, and otherwise the session's id. */
  readonly token: string | undefined;
}

const calls = new WeakMap<Uint8Array, SoapCall | undefined>();

export function isSoap({ path }: Incoming): boolean {
  return path.startsWith(SOAP_ROOT);
}

function at(value: unknown, ...names: readonly string[]): unknown {
  return names.reduce((inner, name) => (isRecord(inner) ? inner[name] : undefined), value);
}

function parsed(text: string): unknown {
  // SOAP forbids a document type, and with it entities of one's own.
  if (text.length > LONGEST_ENVELOPE || text.includes("<!DOCTYPE")) return undefined;
  try {
    const { XMLParser } = loadXml();
    return new XMLParser({ removeNSPrefix: true, parseTagValue: false, ignoreDeclaration: true }).parse(text, true);
  } catch {
    return undefined;
  }
}

function read(text: string): SoapCall | undefined {
  const envelope = at(parsed(text), "Envelope");
  const body = at(envelope, "Body");
  const [operation, input] = Object.entries(isRecord(body) ? body : {})[0] ?? [];
  if (operation === undefined) return undefined;
  const token = operation === "login" ? at(input, "password") : at(envelope, "Header", "SessionHeader", "sessionId");
  return { operation, input: isRecord(input) ? input : {}, token: typeof token === "string" ? token : undefined };
}

/** Undefined if the body is no SOAP envelope. Each step of a request asks, so it is parsed once. */
export function soapCallIn({ bytes, text }: Incoming): SoapCall | undefined {
  if (!calls.has(bytes)) calls.set(bytes, read(text));
  return calls.get(bytes);
}

export function soapReply(status: number, request: Incoming, body: object): Reply {
  const api = request.path.startsWith(`${SOAP_ROOT}c/`) ? "enterprise" : "partner";
  const envelope = {
    "@_xmlns:soapenv": "http://schemas.xmlsoap.org/soap/envelope/",
    "@_xmlns:sf": `urn:fault.${api}.soap.sforce.com`,
    "@_xmlns": `urn:${api}.soap.sforce.com`,
    "soapenv:Body": body,
  };
  const builder = new (loadXml().XMLBuilder)({ ignoreAttributes: false });
  const xml = `<?xml version="1.0" encoding="UTF-8"?>${builder.build({ "soapenv:Envelope": envelope })}`;
  return new Reply(status, xml, { "content-type": "text/xml;charset=UTF-8" });
}

/** Salesforce sends a fault with status 500. Here that status would read as orgworld's own failure, so it is 400. */
export function soapFault(request: Incoming, code: string, message: string): Reply {
  const fault = {
    faultcode: `sf:${code}`,
    faultstring: `${code}: ${message}`,
    detail: {
      [code === "INVALID_LOGIN" ? "sf:LoginFault" : "sf:UnexpectedErrorFault"]: {
        "sf:exceptionCode": code,
        "sf:exceptionMessage": message,
      },
    },
  };
  return soapReply(400, request, { "soapenv:Fault": fault });
}
