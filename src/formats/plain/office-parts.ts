import { unpackMember, type Zip } from '../containers/zip';

/**
 * The XML of a Word or Excel file, by name. It is unpacked here, within the limits and against its checksums, since the
 * libraries that read it would unpack whatever they were given.
 */
export function officeParts({ members }: Zip): Record<string, Uint8Array> {
  const parts = members.filter(({ name }) => /\.(?:xml|rels)$/i.test(name));
  return Object.fromEntries(parts.map((member) => [member.name, unpackMember(member)]));
}
