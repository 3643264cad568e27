// SPDX-License-Identifier: MIT
#include "model/golf/board_text.h"

#include "model/core/record.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace parlour::golf {
namespace {

struct BoardText {
    Q_DECLARE_TR_FUNCTIONS(BoardText)
};

struct TextLine {
    enum class Kind : std::uint8_t { Talon, Foundations, Other };

    int number = 0;
    Kind kind = Kind::Other;
    QStringList words; ///< less the label

    /// A title may mention a card, or begin with a label's word: "Stock runs out early".
    bool canStartBoard() const
    {
        const auto cards = std::ranges::count_if(
            words, [](const QString& word) { return Card::fromText(word).has_value(); });
        return kind == Kind::Other ? cards > 1 && cards == words.size() : 2 * cards > words.size();
    }
};

/// A board takes under 200. With a bound, a long text of another kind is refused at once.
constexpr qsizetype LongestText = 64 * 1024;

/// The lines that have words on them, from the board's first: a title may stand above it.
std::vector<TextLine> linesOf(QString text)
{
    static const QRegularExpression lineBreak(R"(\r\n|\v)");
    static const QRegularExpression separators(R"([\s\p{Cc},;:|"'`“”]+)",
                                               QRegularExpression::UseUnicodePropertiesOption);
    // Invisible, and common in pasted text: marks of byte order, and of a suit as an emoji.
    text.removeIf(
        [](QChar each) { return each.category() == QChar::Other_Format || each.isMark(); });

    std::vector<TextLine> lines;
    int number = 0;
    for (const QString& row : text.split(lineBreak)) {
        TextLine line{++number, TextLine::Kind::Other, row.split(separators, Qt::SkipEmptyParts)};
        if (line.words.isEmpty() || line.words[0].startsWith(u'#'))
            continue;
        const QString label = line.words[0].toLower();
        if (label == u"talon" || label == u"stock")
            line.kind = TextLine::Kind::Talon;
        else if (label == u"foundations" || label == u"foundation" || label == u"pile")
            line.kind = TextLine::Kind::Foundations;
        if (line.kind != TextLine::Kind::Other)
            line.words.removeFirst();
        if (!lines.empty() || line.canStartBoard())
            lines.push_back(line);
    }
    return lines;
}

BadRecord faultOn(const TextLine& line, const QString& reason)
{
    return BadRecord{reason}.at(BoardText::tr("line %1").arg(line.number));
}

/// Comes before any count, because the card's name is the more useful thing to be told.
void checkDeck(const std::vector<TextLine>& lines)
{
    std::array<int, DeckSize> firstLine = {};
    std::optional<BadRecord> doubled;
    for (const TextLine& line : lines) {
        for (const QString& word : line.words) {
            const std::optional<Card> card = Card::fromText(word);
            if (!card)
                throw faultOn(line, BoardText::tr("%1 is not a card").arg(field::quoted(word)));
            if (const int first = std::exchange(firstLine[card->index()], line.number);
                first != 0 && !doubled)
                doubled = faultOn(
                    line, BoardText::tr("%1 is already on line %2").arg(card->toText()).arg(first));
        }
    }
    QStringList missing;
    for (int index = 0; index < DeckSize; ++index) {
        if (firstLine[index] == 0)
            missing.append(Card::fromIndex(index).toText());
    }
    const QString lack = BoardText::tr("the board lacks %1").arg(missing.join(", "));
    if (doubled)
        throw BadRecord{doubled->reason + (missing.isEmpty() ? QString() : "; " + lack)};
    if (!missing.isEmpty())
        throw BadRecord{lack};
}

void fill(std::span<Card> cards, const TextLine& line)
{
    if (line.words.size() != std::ssize(cards)) {
        throw faultOn(line,
                      BoardText::tr("it should have %n card(s), not %1", nullptr, int(cards.size()))
                          .arg(line.words.size()));
    }
    std::ranges::transform(line.words, cards.begin(),
                           [](const QString& word) { return *Card::fromText(word); });
}

} // namespace

bool looksLikeBoard(const QString& text)
{
    return !linesOf(text.left(LongestText)).empty();
}

Board readBoard(const QString& text)
{
    if (text.size() > LongestText)
        throw BadRecord{
            BoardText::tr("too long: a board may have %1 characters at most").arg(LongestText)};
    const std::vector<TextLine> lines = linesOf(text);
    if (std::ranges::count(lines, TextLine::Kind::Talon, &TextLine::kind) != 1 ||
        std::ranges::count(lines, TextLine::Kind::Foundations, &TextLine::kind) != 1)
        throw BadRecord{
            BoardText::tr("a board needs one “Talon:” line and one “Foundations:” line")};
    checkDeck(lines);

    Board board;
    int columns = 0;
    for (const TextLine& line : lines) {
        if (line.kind == TextLine::Kind::Talon)
            fill(board.stock, line);
        else if (line.kind == TextLine::Kind::Foundations)
            fill({&board.pile, 1}, line);
        else if (columns < ColumnCount)
            fill(board.columns[columns++], line);
        else
            throw faultOn(line, BoardText::tr("a board has only seven columns"));
    }
    return board;
}

} // namespace parlour::golf
