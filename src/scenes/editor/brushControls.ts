import type { EditorView } from '../../view/editor/EditorView.ts';
import { NumberField } from '../../view/widgets/NumberField.ts';
import { PictureButton } from '../../view/widgets/PictureButton.ts';
import type { Widget } from '../../view/widgets/Widget.ts';
import type { Painting } from './Painting.ts';

/** The editor's Board tab: the brushes, and the size if a game has several. */
export function brushControls(
  panel: EditorView,
  painting: Painting,
  isHidden: () => boolean,
): Widget[] {
  const { brushes } = painting;
  const { sizes } = painting.blueprint;
  const buttons = brushes.map(
    (brush, index) =>
      new PictureButton(panel.brush(index, brushes.length, sizes.length > 1), {
        isHidden,
        draw: (painter, row) =>
          panel.drawBrush(painter, row, brush, index, painting.sketch, brush === painting.brush),
        onPress: () => (painting.brush = brush),
      }),
  );
  const size = new NumberField(panel.size, {
    isHidden,
    caption: 'Board size',
    min: Math.min(...sizes),
    max: Math.max(...sizes),
    value: {
      get: () => painting.sketch.size,
      set: (side) => painting.change(painting.sketch.resized(side)),
    },
  });
  return sizes.length > 1 ? [...buttons, size] : buttons;
}
