// SPDX-License-Identifier: MIT
#include "views/jacks/kind.h"

#include "views/common/shapes.h"
#include "views/jacks/narration.h"
#include "views/jacks/room.h"
#include "views/jacks/screen.h"

namespace parlour::jacks {
namespace {

class JacksKind : public TableKind
{
    Q_DECLARE_TR_FUNCTIONS(JacksKind)

    const GameKind& game() const override { return gameKind(); }
    QString title() const override { return tr("Jacks"); }
    QString blurb() const override { return tr("Beat the falling ball"); }

    QString rulesTitle(const QString& /*rules*/) const override { return tr("Ladder"); }
    QString scoreText(int score) const override
    {
        return score > 0 ? Narration::levelName(score) : "–";
    }

    QString credit() const override
    {
        return tr("Jacks comes from Coy Ison's program for Atari computers, Antic, October 1984.");
    }

    Help help() const override
    {
        return {.rules =
                    {tr("Throw the seven jacks and study them for as long as you like. Then bounce "
                        "the ball, touch jacks to pick them up, and be back on the ring when the "
                        "ball lands."),
                     tr("On ones you need exactly one jack, on twos two, and so on. Finish sevens "
                        "to win."),
                     tr("Too few jacks, too many, or a missed ball sends you down one level. The "
                        "ball stays up longer when the jacks lie further off, so every throw can "
                        "be won. A diagonal step is as quick as a straight one.")},
                .keys = {{tr("Space, Enter"), tr("Throw, then bounce")},
                         {tr("Arrows, WASD"),
                          tr("Tap for one cell, hold to run; two at once for a diagonal")},
                         {tr("Keypad"), tr("Move in eight directions")},
                         {"P", tr("Pause")},
                         {"N", tr("New game")}},
                .mouse =
                    tr("Click to throw, and again to bounce. The hand runs towards the pointer, as "
                       "fast as it does with the keys. The right button pauses.")};
    }

    void composePoster(Stage& stage, const QRect& area) const override
    {
        constexpr int Cell = 20;
        composeFloor(stage, area, Cell);
        const auto put = [&](int x, int y, const QPixmap& look) {
            const QPoint at = area.topLeft() + QPoint(area.width() * x, area.height() * y) / 100;
            stage.picture(centredOn(at, look.size()).topLeft(), look);
        };
        put(50, 20, spriteFor(stage.theme(), "ball", Ink::Text, Cell));
        put(50, 76, spriteFor(stage.theme(), "hand-open", Ink::Accent, Cell));
        int jack = 0;
        for (const QPoint at : {QPoint(22, 32), QPoint(82, 42), QPoint(16, 74), QPoint(80, 82)})
            put(at.x(), at.y(), jackSprite(stage.theme(), jack++, Cell));
    }

    GameScreen* createScreen(const Sitting& sitting) const override
    {
        return new JacksScreen(sitting);
    }
};

} // namespace

const TableKind& tableKind()
{
    static const JacksKind kind;
    return kind;
}

} // namespace parlour::jacks
