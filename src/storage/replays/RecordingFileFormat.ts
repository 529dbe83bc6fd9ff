import { Failure } from '../../model/Failure.ts';
import { JsonFormat } from '../files/JsonFormat.ts';
import { JsonOutline } from '../files/JsonOutline.ts';

/** A kind of JSON file that holds recordings. One that is over a limit is refused before it fills the memory. */
export class RecordingFileFormat<Content extends object> extends JsonFormat<Content> {
  override parse(bytes: Uint8Array): Content | 'newer' {
    const outline = new JsonOutline(bytes, 'commands');
    if (outline.isSmall) return this.whole(() => outline.parse((json) => this.contentOf(json)));

    // A newer version may have other limits, and every version writes its envelope first.
    const head = new TextDecoder().decode(bytes.subarray(0, 200)).replace(/\s/g, '');
    const envelope = new RegExp(`^{"format":"arcade-${this.kind}","version":(\\d+)`).exec(head);
    if (Number(envelope?.[1]) > this.version) return 'newer';
    throw Failure.badInput(
      `this holds more than any ${this.kind} can: over ${JsonOutline.MAX_VALUES} values ` +
        `besides its commands, or over ${JsonOutline.MAX_DEPTH} levels of them`,
    );
  }
}
