// SPDX-License-Identifier: MIT
#include "views/golf/words.h"

#include <algorithm>

namespace parlour::golf {

QString GolfWords::title(RuleSet rules)
{
    const std::array titles = {tr("Wrap-around"), tr("Queens on kings"), tr("Strict")};
    return titles[int(rules)];
}

QString GolfWords::explanation(RuleSet rules)
{
    const std::array texts = {tr("King and ace are neighbours, as in the original."),
                              tr("King and ace are not neighbours."),
                              tr("Nothing goes on a king, and only a two on an ace.")};
    return texts[int(rules)];
}

QString GolfWords::percent(double chance)
{
    if (chance < 0.01)
        return u'<' + tr("%1%").arg(1);
    return tr("%1%").arg(chance >= 1 ? 100 : std::min(99, qRound(100 * chance)));
}

QString GolfWords::score(int points)
{
    return QString::number(points).replace(u'-', u'−');
}

QString GolfWords::total(int points)
{
    return tr("Total %1").arg(score(points));
}

QString GolfWords::light(bool isWinnable)
{
    return isWinnable ? tr("Still winnable") : tr("Cannot be won");
}

QStringList GolfWords::position(const Observation& seen, bool namesPlayable)
{
    QStringList phrases = {tr("Pile: %1").arg(seen.top.name())};
    for (int column = 0; column < ColumnCount; ++column) {
        const std::optional<Card> card = seen.exposed(column);
        const QString form = namesPlayable && seen.canPlay(column) ? tr("Column %1: %2, playable")
                                                                   : tr("Column %1: %2");
        phrases << form.arg(column + 1).arg(card ? card->name() : tr("empty"));
    }
    return phrases << tr("%n card(s) in the stock", nullptr, seen.stockLeft)
                   << tr("%n card(s) to clear", nullptr, seen.cardsLeft());
}

} // namespace parlour::golf
