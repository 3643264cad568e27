// SPDX-License-Identifier: MIT
#include "model/golf/card.h"

#include <QCoreApplication>

#include <array>

namespace parlour::golf {
namespace {

constexpr std::array RankNames = {
    QT_TRANSLATE_NOOP("Card", "ace"),   QT_TRANSLATE_NOOP("Card", "two"),
    QT_TRANSLATE_NOOP("Card", "three"), QT_TRANSLATE_NOOP("Card", "four"),
    QT_TRANSLATE_NOOP("Card", "five"),  QT_TRANSLATE_NOOP("Card", "six"),
    QT_TRANSLATE_NOOP("Card", "seven"), QT_TRANSLATE_NOOP("Card", "eight"),
    QT_TRANSLATE_NOOP("Card", "nine"),  QT_TRANSLATE_NOOP("Card", "ten"),
    QT_TRANSLATE_NOOP("Card", "jack"),  QT_TRANSLATE_NOOP("Card", "queen"),
    QT_TRANSLATE_NOOP("Card", "king")};

constexpr std::array SuitPhrases = {
    QT_TRANSLATE_NOOP("Card", "%1 of clubs"), QT_TRANSLATE_NOOP("Card", "%1 of diamonds"),
    QT_TRANSLATE_NOOP("Card", "%1 of hearts"), QT_TRANSLATE_NOOP("Card", "%1 of spades")};

constexpr QStringView RankLetters = u"A23456789TJQK";
constexpr QStringView SuitLetters = u"CDHS";

} // namespace

QString Card::toText() const
{
    return QString(RankLetters[int(rank) - 1]) + SuitLetters[int(suit)];
}

std::optional<Card> Card::fromText(const QString& text)
{
    constexpr QStringView Suits = u"CDHS♣♦♥♠♧♢♡♤";
    const QString letters = text.toUpper().replace("10", "T");
    const qsizetype rank = letters.size() == 2 ? RankLetters.indexOf(letters[0]) : -1;
    const qsizetype suit = letters.size() == 2 ? Suits.indexOf(letters[1]) : -1;
    if (rank < 0 || suit < 0)
        return std::nullopt;
    return Card{Rank(rank + 1), Suit(suit % SuitCount)};
}

QString Card::name() const
{
    return QCoreApplication::translate("Card", SuitPhrases[int(suit)])
        .arg(QCoreApplication::translate("Card", RankNames[int(rank) - 1]));
}

} // namespace parlour::golf
