// SPDX-License-Identifier: MIT
#include "model/golf/board_line.h"

#include "model/golf/card.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::golf {
namespace {

constexpr auto Unicode = QRegularExpression::UseUnicodePropertiesOption;

qsizetype cardsAmong(const QStringList& words)
{
    return std::ranges::count_if(
        words, [](const QString& word) { return Card::fromText(word).has_value(); });
}

QStringList wordsOf(const QString& text)
{
    // U+FFFD stands for a byte that is not UTF-8, such as an old editor's no-break space.
    static const QRegularExpression separators(R"([\s\p{Cc}\x{FFFD},;:|"'`“”„‘’>]+)", Unicode);
    return text.split(separators, Qt::SkipEmptyParts);
}

/// A title may use a label's word too, as in "Stock runs out early", so cards must follow it.
std::optional<BoardLine> labelled(int number, const QString& text)
{
    static const QRegularExpression label(
        R"((?:^\W*(talon|stock|foundations?|pile)\b(\s*:)?|\b((?1))\s*:)(.*))",
        Unicode | QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = label.match(text);
    const QStringList words = wordsOf(match.captured(4));
    // After a colon there may be no cards, or a mistyped one.
    const int allowance = match.capturedLength(2) > 0 ? 2 : 0;
    if (!match.hasMatch() || 2 * cardsAmong(words) + allowance <= words.size())
        return std::nullopt;
    const QString name = (match.captured(1) + match.captured(3)).toLower();
    const bool isTalon = name == u"talon" || name == u"stock";
    return BoardLine{number, isTalon ? BoardLine::Kind::Talon : BoardLine::Kind::Foundations,
                     words};
}

BoardLine unlabelled(int number, const QString& text)
{
    const QStringList words = wordsOf(text);
    if (words.isEmpty() && !text.contains(u':')) {
        const bool isFence = text.contains(u'`');
        return {number, isFence ? BoardLine::Kind::Other : BoardLine::Kind::Blank, {}};
    }
    const bool isColumn = cardsAmong(words) == words.size();
    return {number, isColumn ? BoardLine::Kind::Column : BoardLine::Kind::Other, words};
}

} // namespace

std::vector<BoardLine> BoardLine::split(QString text)
{
    static const QRegularExpression lineBreak(R"(\r*\n|\v)");
    // Invisible, and common in pasted text: marks of byte order, and of a suit as an emoji.
    // Surrogates go too, since half a pair would make every regular expression fail.
    text.removeIf([](QChar each) {
        return each.category() == QChar::Other_Format || each.isMark() || each.isSurrogate();
    });

    std::vector<BoardLine> lines;
    int number = 0;
    for (const QString& row : text.split(lineBreak)) {
        ++number;
        if (!wordsOf(row).value(0).startsWith(u'#'))
            lines.push_back(labelled(number, row).value_or(unlabelled(number, row)));
    }
    // What follows the last line break is a line only if something is written there.
    if (!lines.empty() && lines.back().number == number && lines.back().kind == Kind::Blank)
        lines.pop_back();
    return lines;
}

bool BoardLine::isMostlyCards() const
{
    const QStringList rest = words.mid(1);
    return kind == Kind::Column || 2 * cardsAmong(rest) > rest.size();
}

bool BoardLine::mayHaveCard() const
{
    return cardsAmong(words) > 0 || (words.size() == 1 && words[0][0].isDigit());
}

} // namespace parlour::golf
