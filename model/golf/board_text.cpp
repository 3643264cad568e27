// SPDX-License-Identifier: MIT
#include "model/golf/board_text.h"

#include "model/core/record.h"
#include "model/golf/board_line.h"
#include "model/golf/rules.h"

#include <algorithm>
#include <set>
#include <span>

namespace parlour::golf {
namespace {

struct BoardText {
    Q_DECLARE_TR_FUNCTIONS(BoardText)
};

using LineKind = BoardLine::Kind;
using BoardLines = std::span<const BoardLine>;

/// A board takes under 200. With a bound, a long text of another kind is refused at once.
constexpr qsizetype LongestText = 64 * 1024;

BadRecord faultOn(const BoardLine& line, const QString& reason)
{
    return BadRecord{reason}.at(BoardText::tr("line %1").arg(line.number));
}

void checkCards(const BoardLine& line)
{
    for (const QString& word : line.words) {
        if (!Card::fromText(word))
            throw faultOn(line, BoardText::tr("%1 is not a card").arg(field::quoted(word)));
    }
}

std::vector<Card> cardsOn(const BoardLine& line)
{
    checkCards(line);
    std::vector<Card> cards(line.words.size());
    std::ranges::transform(line.words, cards.begin(),
                           [](const QString& word) { return *Card::fromText(word); });
    return cards;
}

QString namesOf(const std::vector<Card>& cards)
{
    QStringList names;
    for (const Card card : cards)
        names.append(card.toText());
    return names.join(", ");
}

bool startsBoard(const BoardLine& line)
{
    return line.hasLabel() || (line.kind == LineKind::Column && line.words.size() > 1);
}

/// A board runs from its first label or line of cards to the first line of other words, and keeps
/// the blank lines at its end.
BoardLines boardAmong(BoardLines lines)
{
    const auto first = std::ranges::find_if(lines, startsBoard);
    auto end = std::find_if(first, lines.end(), [](const BoardLine& line) {
        return line.kind == LineKind::Other && !line.words.isEmpty();
    });
    while (end != first && !end[-1].isOfBoard())
        --end;
    while (end != lines.end() && end->kind == LineKind::Blank)
        ++end;
    return {first, end};
}

/// The cards that are not on the board. A card that is there twice is refused by name.
std::vector<Card> cardsGoneFrom(BoardLines board)
{
    std::array<int, DeckSize> firstLine = {};
    std::optional<BadRecord> doubled;
    int count = 0;
    for (const BoardLine& line : board) {
        for (const Card card : cardsOn(line)) {
            ++count;
            if (const int first = std::exchange(firstLine[card.index()], line.number);
                first != 0 && !doubled)
                doubled = faultOn(
                    line, BoardText::tr("%1 is already on line %2").arg(card.toText()).arg(first));
        }
    }
    std::vector<Card> gone;
    for (int index = 0; index < DeckSize; ++index) {
        if (firstLine[index] == 0)
            gone.push_back(Card::fromIndex(index));
    }
    // With 52 cards, what is missing is what was meant.
    if (doubled && count == DeckSize)
        doubled->reason += "; " + BoardText::tr("the board lacks %1").arg(namesOf(gone));
    if (doubled)
        throw BadRecord{*doubled};
    return gone;
}

/// Since a board may lack cards, a mistyped line of it must not pass for the words around it.
void checkSurroundings(BoardLines lines, BoardLines board, const std::vector<Card>& gone)
{
    const auto isGone = [&](const QString& word) {
        const std::optional<Card> card = Card::fromText(word);
        return card && std::ranges::count(gone, *card) > 0;
    };
    const BoardLines before(lines.begin(), board.begin());
    const BoardLines after(board.end(), lines.end());
    const bool isUnfinished = std::ranges::count(board, false, &BoardLine::hasLabel) < ColumnCount;
    if (isUnfinished && !after.empty() &&
        (after.front().mayHaveCard() || std::ranges::any_of(after, startsBoard)))
        checkCards(after.front());

    for (const BoardLines side : {before, after}) {
        for (const BoardLine& line : side) {
            if (line.hasLabel() && !line.words.isEmpty())
                throw faultOn(line, BoardText::tr("there is more after the first board"));
            if (line.isMostlyCards() && std::ranges::any_of(line.words, isGone)) {
                checkCards(line);
                throw faultOn(line, BoardText::tr("these cards stand apart from the board"));
            }
        }
    }
}

/// Whether seven lines with one empty column are followed by a gap and a lone card, such as "JD".
bool mayEndInInitials(BoardLines lines)
{
    if (std::ranges::count(lines.first(ColumnCount), LineKind::Column, &BoardLine::kind) !=
        ColumnCount - 1)
        return false;
    const BoardLines after = lines.subspan(ColumnCount);
    const auto last = std::ranges::find(after, LineKind::Column, &BoardLine::kind);
    return last != after.begin() && last->words.size() == 1;
}

/// Blank lines are empty columns only where there are not seven without them.
std::vector<BoardLine> columnsOf(BoardLines board)
{
    std::vector<BoardLine> columns;
    std::ranges::copy_if(board, std::back_inserter(columns),
                         [](const BoardLine& line) { return line.kind == LineKind::Column; });
    if (columns.size() > ColumnCount)
        throw faultOn(columns[ColumnCount], BoardText::tr("a board has only seven columns"));
    const BoardLines rest(std::ranges::find_if_not(board, &BoardLine::hasLabel), board.end());
    if (columns.size() == ColumnCount && !mayEndInInitials(rest))
        return columns;

    if (rest.size() < ColumnCount) {
        throw BadRecord{
            BoardText::tr("the board is cut short: it has %1 of its seven columns. An empty "
                          "column is a blank line or a lone colon")
                .arg(std::ranges::count(rest, false, &BoardLine::hasLabel))};
    }
    const BoardLines seven = rest.first(ColumnCount);
    if (std::ranges::any_of(rest, &BoardLine::hasLabel) ||
        std::ranges::count(seven, LineKind::Column, &BoardLine::kind) != std::ssize(columns)) {
        throw BadRecord{BoardText::tr("it is not clear which blank lines are empty columns; "
                                      "write each empty column as a lone colon")};
    }
    return {seven.begin(), seven.end()};
}

std::vector<Card> cardsOn(const BoardLine& line, int most)
{
    if (line.words.size() > most) {
        throw faultOn(line, BoardText::tr("it may have %n card(s) at most, not %1", nullptr, most)
                                .arg(line.words.size()));
    }
    return cardsOn(line);
}

/// Cards that have yet to be given a place in a run, and the rank that must come after them.
struct PartialRun {
    std::array<int, RankCount> left = {};
    Rank next = Rank::Ace;

    auto operator<=>(const PartialRun&) const = default;
};

bool canBePlayed(const PartialRun& run, std::set<PartialRun>& tried)
{
    if (run.left == PartialRun().left)
        return true;
    if (!tried.insert(run).second)
        return false;
    for (int index = 0; index < RankCount; ++index) {
        PartialRun earlier{run.left, Rank(index + 1)};
        if (earlier.left[index]-- > 0 && follows(RuleSet::Wrap, earlier.next, run.next) &&
            canBePlayed(earlier, tried))
            return true;
    }
    return false;
}

/// A whole deal that breaks off early looks like a game in which only the last columns have been
/// played. In a game, though, the cards that are gone make one run up to the pile's card.
void checkEnd(const Board& board, const std::vector<Card>& gone)
{
    int lackingAtEnd = 0;
    for (int column = ColumnCount - 1; column >= 0; --column) {
        lackingAtEnd += ColumnHeight - board.heights[column];
        if (board.heights[column] > 0)
            break;
    }
    if (std::ssize(gone) != lackingAtEnd)
        return;
    PartialRun run{.next = board.pile.rank};
    for (const Card card : gone)
        ++run.left[int(card.rank) - 1];
    if (std::set<PartialRun> tried; !canBePlayed(run, tried))
        throw BadRecord{BoardText::tr("the board is cut short: it lacks %1").arg(namesOf(gone))};
}

} // namespace

bool looksLikeBoard(const QString& text)
{
    return std::ranges::any_of(BoardLine::split(text.left(LongestText)), startsBoard);
}

Board readBoard(const QString& text)
{
    if (text.size() > LongestText)
        throw BadRecord{
            BoardText::tr("too long: a board may have %1 characters at most").arg(LongestText)};
    const std::vector<BoardLine> all = BoardLine::split(text);
    const BoardLines lines = boardAmong(all);
    const std::vector<Card> gone = cardsGoneFrom(lines);
    checkSurroundings(all, lines, gone);
    const auto pile = std::ranges::find(lines, LineKind::Foundations, &BoardLine::kind);
    if (std::ranges::count(lines, LineKind::Talon, &BoardLine::kind) > 1 ||
        std::ranges::count(lines, LineKind::Foundations, &BoardLine::kind) != 1 ||
        pile->words.size() != 1) {
        throw BadRecord{BoardText::tr("a board needs one “Foundations:” line with one card, and "
                                      "one “Talon:” line at most")};
    }

    Board board{.columns = {}, .pile = cardsOn(*pile).front(), .stock = {}, .stockSize = 0};
    if (const auto talon = std::ranges::find(lines, LineKind::Talon, &BoardLine::kind);
        talon != lines.end()) {
        std::ranges::copy_backward(cardsOn(*talon, StockSize), board.stock.end());
        board.stockSize = int(talon->words.size());
    }
    const std::vector<BoardLine> columns = columnsOf(lines);
    for (int column = 0; column < ColumnCount; ++column) {
        std::ranges::copy(cardsOn(columns[column], ColumnHeight), board.columns[column].begin());
        board.heights[column] = std::uint8_t(columns[column].words.size());
    }
    checkEnd(board, gone);
    return board;
}

} // namespace parlour::golf
