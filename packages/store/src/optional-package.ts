import { OrgworldError } from "./errors.ts";

export async function optionalPackage<Module>(
  name: string,
  purpose: string,
  loading: Promise<Module>,
): Promise<Module> {
  try {
    return await loading;
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.endsWith("MODULE_NOT_FOUND")) throw error;
    throw new OrgworldError("missing-package", `${purpose} needs the package ${name}: npm install --save-dev ${name}`);
  }
}
