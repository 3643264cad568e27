// SPDX-License-Identifier: MIT
#include "views/dominoes/kind.h"

#include "views/common/shapes.h"
#include "views/dominoes/screen.h"
#include "views/dominoes/setup_dialog.h"
#include "views/dominoes/tile_art.h"

namespace parlour::dominoes {
namespace {

class DominoesKind : public TableKind
{
    Q_DECLARE_TR_FUNCTIONS(DominoesKind)

    const GameKind& game() const override { return gameKind(); }
    QString title() const override { return tr("Dominoes"); }
    QString blurb() const override { return tr("1 or 2 players"); }

    QString rulesTitle(const QString& rules) const override
    {
        return rules == u"block" ? DominoesScreen::tr("Block") : tr("Classic");
    }
    QString scoreText(int score) const override
    {
        return score > 0 ? tr("%n point(s)", nullptr, score) : "–";
    }

    QString credit() const override
    {
        return tr("Dominoes comes from Mike Rains's program for the ZX Spectrum, September 1984.");
    }

    Help help() const override
    {
        return {.rules =
                    {tr("Be the first to lay all seven of your tiles. One of the doubles that were "
                        "dealt opens the line for its holder, and nobody draws."),
                     tr("In turn, add a tile whose number matches end A or end B, or pass. You may "
                        "pass even when a tile fits, unless everyone else has just passed."),
                     tr("When no one can play, the hand is blocked, and the player or pair with "
                        "the fewest pips wins. The winner scores the opponents' pips; a lone "
                        "winner of a blocked hand first takes off their own."),
                     tr("Two players share the screen with two computer hands, and each hand "
                        "stays covered until its owner is ready. The computer never sees your "
                        "tiles: it picks at random from its own.")},
                .keys = {{tr("1–7, Left, Right"), tr("Choose a tile")},
                         {"A, B", tr("Choose the end; again, to lay the tile")},
                         {chrome::arrowsCap(), tr("Steer, once tile and end are chosen")},
                         {chrome::capOf(Qt::Key_Return), tr("Lay the tile")},
                         {"P", tr("Pass")},
                         {"U, Y", tr("Undo and redo your turn, when you play alone")},
                         {"N", tr("New hand")},
                         {"T", tr("Choose the players and their names")}},
                .mouse =
                    tr("Click a tile to lay it; if it fits both ends, click the place too. To "
                       "steer, drag it to one of the outlines, or click the end before the tile.")};
    }

    void composePoster(Stage& stage, const QRect& area) const override
    {
        chrome::felt(stage, area);
        const int half = area.width() >= 150 ? 28 : area.width() >= 130 ? 24 : 20;
        const auto tile = [&](int first, int second, Qt::Orientation orientation, QPoint quarters) {
            const QRect place =
                centredIn(area, tileSize(half, orientation)).translated(quarters * half / 2);
            stage.panel(place.translated(1, 2), Ink::Shadow);
            stage.picture(place.topLeft(),
                          tileFace(stage.theme(), first, second, half, orientation));
        };
        tile(5, 3, Qt::Vertical, {-4, -2});
        tile(3, 6, Qt::Horizontal, {-3, 1});
        tile(6, 6, Qt::Vertical, {0, 1});
        tile(6, 1, Qt::Horizontal, {3, 1});
    }

    GameScreen* createScreen(const Sitting& sitting) const override
    {
        return new DominoesScreen(sitting);
    }

    QString setupTitle() const override { return tr("&Players…"); }
    SetupDialog* createSetupDialog(const Record& last, QWidget* parent) const override
    {
        return new DominoesSetupDialog(last, parent);
    }
};

} // namespace

const TableKind& tableKind()
{
    static const DominoesKind kind;
    return kind;
}

} // namespace parlour::dominoes
