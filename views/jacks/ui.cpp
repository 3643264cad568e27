// SPDX-License-Identifier: MIT
#include "views/jacks/ui.h"

#include "views/jacks/art.h"
#include "views/jacks/setup_dialog.h"
#include "views/jacks/table_layer.h"
#include "views/jacks/words.h"
#include "views/style/shapes.h"

#include <QLocale>

namespace parlour::jacks {
namespace {

class JacksUi : public GameUi
{
    Q_DECLARE_TR_FUNCTIONS(JacksUi)

    const GameKind& kind() const override { return gameKind(); }
    Material material() const override { return Material::Metal; }
    QString title() const override { return tr("Jacks"); }
    QString blurb() const override { return tr("Beat the falling ball"); }

    QString categoryTitle(const QString& category) const override
    {
        return JacksWords::nameOf(Category::fromId(category));
    }

    QString scoreText(const QString& category, int score) const override
    {
        if (Category::fromId(category).pace)
            return QLocale().toString(score);
        return score > 0 ? JacksWords::levelName(score) : "–";
    }

    QString standingName(const QString& stored) const override { return Setup::shownName(stored); }
    QList<Option> options() const override
    {
        return {{HeightTones, tr("Sound the Ball's Hei&ght")}};
    }

    QString setupTitle() const override { return tr("&Pace and Players…"); }
    SetupDialog* createSetupDialog(const Preferences& preferences, const QString& rules,
                                   QWidget* parent) const override
    {
        return new JacksSetupDialog(Setup::lastChosen(preferences, rules), parent);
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
                        "be won. A diagonal step is as quick as a straight one."),
                     tr("The shortest route is par. A level scores the first time that you clear "
                        "it, and up to three times as much for a route close to par and a streak "
                        "of catches. A miss costs 50 points."),
                     tr("In Playground you clear all seven jacks in groups, with a bounce for "
                        "each, and a miss ends your turn. At the Puzzle pace there is no clock: "
                        "the ball moves only when the hand does.")},
                .mouse = tr("Click to throw, and again to bounce. The hand follows the pointer's "
                            "path, as fast as it does with the keys; in Puzzle, click where it "
                            "should go. The right button pauses.")};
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

    bool showsBestScores() const override { return true; }

    TableLayer* createTable(GameScreen& screen) const override
    {
        return new JacksTableLayer(screen);
    }
};

} // namespace

const GameUi& gameUi()
{
    static const JacksUi kind;
    return kind;
}

} // namespace parlour::jacks
