import { fingerprintOf } from '../../core/model/index.js';
import { escapeHtml } from './markup.js';
import type { Version } from './setup.js';

export const PAGE_FILE = 'index.html';

const SCHEMAS = {
  '1.2': {
    name: '1.2',
    namespaces:
      'xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2"',
    type: 'adlcp:scormtype',
    // No `masteryscore`: with one, Moodle fails a pupil who leaves in mid-game, and allows only a review.
    rules: '',
  },
  '2004': {
    name: '2004 3rd Edition',
    namespaces:
      'xmlns="http://www.imsglobal.org/xsd/imscp_v1p1" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_v1p3" xmlns:imsss="http://www.imsglobal.org/xsd/imsss"',
    type: 'adlcp:scormType',
    // Or a platform may take leaving for completion.
    rules: `
        <imsss:sequencing>
          <imsss:deliveryControls completionSetByContent="true" objectiveSetByContent="true"/>
        </imsss:sequencing>`,
  },
};

/** The item's identifier never changes, as Moodle keeps pupils' records by it when a package is replaced. */
export function manifestOf(version: Version, title: string, files: readonly string[]): string {
  const { name, namespaces, type, rules } = SCHEMAS[version];
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="game-tags-${fingerprintOf(title)}" version="1" ${namespaces}>
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>${name}</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escapeHtml(title)}</title>
      <item identifier="game" identifierref="files" isvisible="true">
        <title>${escapeHtml(title)}</title>${rules}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="files" type="webcontent" ${type}="sco" href="${PAGE_FILE}">
${files.map((file) => `      <file href="${escapeHtml(file)}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}
