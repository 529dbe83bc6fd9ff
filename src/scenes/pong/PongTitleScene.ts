import { PongGame } from '../../model/pong/PongGame.ts';
import { PongRules } from '../../model/pong/PongRules.ts';
import type { Painter } from '../../view/Painter.ts';
import { PongView } from '../../view/pong/PongView.ts';
import { TitleCard } from '../../view/pong/TitleCard.ts';
import type { Widget } from '../../view/widgets/Widget.ts';
import { SettingsScene } from '../menus/SettingsScene.ts';
import { OptionsScene } from '../OptionsScene.ts';

/** Pong's title screen: every option, in front of a match between two computers. */
export class PongTitleScene extends OptionsScene {
  protected override readonly layout = new TitleCard();
  private readonly view = new PongView({
    isMotionReduced: this.context.isMotionReduced,
    play: () => undefined,
  });
  private demo = new PongGame({ ...new PongRules().options.defaults, seed: 0 }, []);

  override get isMoving(): boolean {
    return this.context.hasFocus && !this.context.isMotionReduced;
  }

  override tick(): void {
    if (!this.isMoving) return;
    const { setup } = this.demo;
    const events = this.demo.apply(PongGame.IDLE);
    this.view.tick();
    if (typeof events === 'string')
      this.demo = new PongGame({ ...setup, seed: setup.seed + 1 }, []);
    else this.view.react(events, this.demo);
  }

  override drawMoving(painter: Painter, blend: number): void {
    this.view.drawMoving(painter, this.demo, this.isMoving ? blend : 1, this.layout);
  }

  protected override drawContent(painter: Painter): void {
    this.view.drawStill(painter, this.demo);
    this.layout.draw(painter, this.form.tip ?? this.info.blurb);
  }

  protected override createFields(): Widget[] {
    const fields = super.createFields();
    return [
      ...fields,
      SettingsScene.soundToggle(this.context, this.layout.field(fields.length)),
      SettingsScene.resizableToggle(this.context, this.layout.field(fields.length + 1)),
    ];
  }
}
