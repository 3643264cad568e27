// SPDX-License-Identifier: MIT
#include "views/golf/words.h"

#include "views/style/percent.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace parlour::golf {

QString GolfWords::title(RuleSet rules)
{
    const std::array titles = {tr("Wrap-around"), tr("Queens on kings"), tr("Strict")};
    return titles[int(rules)];
}

QString GolfWords::explanation(RuleSet rules)
{
    const std::array texts = {tr("An ace fits on a king, and a king on an ace."),
                              tr("A queen fits on a king, but an ace does not."),
                              tr("Nothing fits on a king, and only a two on an ace.")};
    return texts[int(rules)];
}

QString GolfWords::chanceToWin(double chance)
{
    QString figure = asPercent(chance >= 1 ? 100.0 : std::clamp(100 * chance, 1.0, 99.0));
    if (chance < 0.01)
        figure.prepend(u'<');
    return tr("Chance to win: %1").arg(figure);
}

QString GolfWords::ordinal(int number)
{
    if (number == 1)
        return tr("1st");
    const int last = number / 10 == 1 ? 0 : number % 10;
    const std::array forms = {tr("%1th"), tr("%1st", "21 or 31"), tr("%1nd"), tr("%1rd")};
    return forms[last < std::ssize(forms) ? last : 0].arg(number);
}

QString GolfWords::cardsLeft(int count)
{
    return tr("Cards left: %1").arg(count);
}

QString GolfWords::result(int score)
{
    return score > 0 ? tr("%n card(s) left", nullptr, score)
                     : tr("%n card(s) to spare", nullptr, -score);
}

QString GolfWords::hole(int index)
{
    return tr("Hole %1 of %2").arg(index + 1).arg(Round::Holes);
}

QString GolfWords::holeResult(int index, int score)
{
    return tr("Hole %1: %2").arg(index + 1).arg(result(score));
}

QString GolfWords::againstPar(int over)
{
    if (over == 0)
        return tr("Level with par");
    return (over > 0 ? tr("%1 over par") : tr("%1 under par")).arg(std::abs(over));
}

QString GolfWords::points(int score)
{
    return QString::number(score).replace(u'-', u'−');
}

QString GolfWords::prompt(const Observation& seen)
{
    return seen.playableColumns().empty()
               ? tr("No card fits. Turn the stock.")
               : tr("Play a card that is one higher or lower than the pile.");
}

QString GolfWords::light(bool isWinnable)
{
    return isWinnable ? tr("Can still be won") : tr("Cannot be won");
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
                   << cardsLeft(seen.cardsLeft());
}

} // namespace parlour::golf
