import { packMember, unpackMember, type Zip } from '../containers/zip';
import { writeZip } from '../containers/zip-file';

/**
 * A Word or Excel file with only its XML, uncompressed. That is unpacked here, within the limits and against its checksums,
 * since the libraries that read it would unpack whatever they were given.
 */
export function officeParts({ members }: Zip): Promise<Uint8Array<ArrayBuffer>> {
  const parts = members.filter(({ name }) => /\.(?:xml|rels)$/i.test(name));
  return writeZip({ members: parts.map((member) => packMember(member.name, unpackMember(member))) });
}
