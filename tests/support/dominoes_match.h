// SPDX-License-Identifier: MIT
#pragma once

#include "tests/support/dominoes_variants.h"
#include "tests/support/parlour.h"

#include <QJsonArray>

namespace parlour::dominoes::test {

/// A game of Dominoes in the smallest window.
class Match : public parlour::test::Parlour
{
public:
    explicit Match(const Record& record)
    {
        window.resize(1, 1);
        QCoreApplication::processEvents();
        window.launcher().start(record);
        wait();
    }

    void wait() { clock.run(std::chrono::seconds(30)); }
    const State& state() const { return game<DominoesGame>().state(); }
    TileSet hand() const { return state().hands[state().turn]; }

    /// The tiles off the line that can be seen, or read by a screen reader, or have been spoken.
    TileSet exposed() const
    {
        const QString words = readable() + spoken.join(u' ');
        TileSet found;
        for (const Tile tile : TileSet::whole() - state().line.tiles()) {
            if (stage().pieces().contains(tile.toText()) || words.contains(tile.toText()))
                found.insert(tile);
        }
        return found;
    }

    void playByKeyboard(const Move& move) const
    {
        if (!move.laysTile())
            return type(move == Move::draw() ? "d" : "p");
        const std::vector<Tile> tiles = hand().tiles();
        type(QString::number(std::ranges::find(tiles, move.tile) - tiles.begin() + 1));
        if (move.kind == Move::Kind::Play)
            type(letterOf(move.end));
        press(Qt::Key_Return);
    }

    void playByMouse(const Move& move) const
    {
        if (!move.laysTile())
            return click(move == Move::draw() ? "boneyard" : "pass");
        click(move.tile.toText());
        if (!state().line.tiles().contains(move.tile))
            click("end-" + letterOf(move.end));
    }
};

/// The human must draw the whole boneyard, since the last tile is the only six left.
inline Record twentyOneTiles(const QString& rules)
{
    Record record =
        recordFor({2, false, *rulesWithId(rules)}, 1, {Player::Human, Player::Heaviest});
    const QStringList theirs = {"6-6", "0-6", "1-6", "2-6", "3-6", "4-6", "0-0"};
    const QStringList ours = {"0-1", "0-2", "0-3", "0-4", "0-5", "1-1", "1-2"};
    record.details["hands"] =
        QJsonArray{QJsonArray::fromStringList(ours), QJsonArray::fromStringList(theirs)};
    return record;
}

} // namespace parlour::dominoes::test
